#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

void roster_add_commands (LudoPlugin *plugin);

G_END_DECLS
