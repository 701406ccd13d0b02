#pragma once

#include "jujutsu-controller.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_GAME (jujutsu_game_get_type ())

/* The battle as a LudoGame: it owns the controller, and the two observers that need no window. The values of
 * Satoru's events are his bare words, as a string. */
G_DECLARE_FINAL_TYPE (JujutsuGame, jujutsu_game, JUJUTSU, GAME, GObject)

JujutsuController *jujutsu_game_get_controller (JujutsuGame *self);

G_END_DECLS
