#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

void poke_commands_register (LudoPlugin *plugin);

G_END_DECLS
