#pragma once

#include "jujutsu-battle.h"

G_BEGIN_DECLS

/* An action as a move of the host's log: satoru:attack:jogo, nobara:hairpin, yuji:guard. */
char *jujutsu_move_format (const JujutsuBattle *battle, const JujutsuAction *action);
/* Only looks its names up; whether it is legal is the controller's to say. */
gboolean jujutsu_move_parse (const JujutsuBattle *battle, const char *move, JujutsuAction *action,
                             GError **error);

G_END_DECLS
