#pragma once

#include <adwaita.h>

/* Makes @color, as #rrggbb, the accent of every window. NULL goes back to the system's. */
void shell_accent_set (const char *color);
