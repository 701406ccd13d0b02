#pragma once

#include "jujutsu-battle.h"

G_BEGIN_DECLS

/* Each checks one more part of an action, whose earlier parts have passed, and refuses it with the reason. */
gboolean jujutsu_referee_check_actor (const JujutsuBattle *battle, int actor, gboolean curses_turn,
                                      GError **error);
gboolean jujutsu_referee_check_kind (const JujutsuBattle *battle, const JujutsuAction *action,
                                     GError **error);
gboolean jujutsu_referee_check_spell (const JujutsuBattle *battle, const JujutsuAction *action,
                                      GError **error);
gboolean jujutsu_referee_check_target (const JujutsuBattle *battle, const JujutsuAction *action,
                                       GError **error);

G_END_DECLS
