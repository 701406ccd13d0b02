#pragma once

#include "ludo-deal.h"
#include "ludo-event.h"
#include "ludo-moves.h"
#include "ludo-outcome.h"

G_BEGIN_DECLS

#define LUDO_TYPE_GAME (ludo_game_get_type ())

G_DECLARE_INTERFACE (LudoGame, ludo_game, LUDO, GAME, GObject)

/**
 * LudoGameInterface:
 * @deal: turns options and a seed into a self-contained setup. It may run on any thread, is the only step
 *   that reads files, and writes none. Optional: without it the setup holds every option, and `seed`.
 * @start: checks a setup, which may be damaged or foreign, and builds the state of a fresh instance
 * @list_moves: lists what can be played now
 * @play: plays a move and the computer's replies, deterministically; or refuses it and changes nothing
 * @describe: returns the visible state as translated text, with no secrets
 * @outcome: adds the sides and returns how the game stands
 *
 * The rules of a game. Methods are only ever appended, and every new one is optional.
 */
struct _LudoGameInterface
{
  /*< private >*/
  GTypeInterface parent;

  /*< public >*/
  gboolean (*deal) (LudoDeal *deal, JsonObject *setup, GError **error);
  gboolean (*start) (LudoGame *game, JsonObject *setup, guint rules_version, GError **error);
  void (*list_moves) (LudoGame *game, LudoMoves *moves);
  gboolean (*play) (LudoGame *game, const char *move, GError **error);
  char *(*describe) (LudoGame *game);
  LudoResult (*outcome) (LudoGame *game, LudoOutcome *outcome);
};

/* Signal: event (LudoEvent *) */

void ludo_game_emit (LudoGame *game, const char *name, const char *sound, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void ludo_game_emit_event (LudoGame *game, LudoEvent *event);
LudoContext *ludo_game_get_context (LudoGame *game); /* available from start on */

G_END_DECLS
