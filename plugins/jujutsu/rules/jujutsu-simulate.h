#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

/* Adds the terminal command `simulate`. */
void jujutsu_simulate_register (LudoPlugin *plugin);

G_END_DECLS
