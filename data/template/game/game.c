/* Nim: take one, two or three stones in turn. Whoever takes the last one wins. */

#include "game.h"

static const char *const move_ids[] = { NULL, "take-1", "take-2", "take-3" };

/* The setup holds the options of plugin.ini and a seed. It may come from a damaged file. */
static gboolean
start (LudoGame *self, JsonObject *setup, guint rules_version, GError **error)
{
  Game *game = (Game *) self;

  return ludo_setup_get_int (setup, "stones", 5, 30, &game->stones, error) &&
         ludo_setup_get_seed (setup, "seed", &game->random.state, error);
}

static void
list_moves (LudoGame *self, LudoMoves *moves)
{
  for (int n = 1; n <= MIN (3, ((Game *) self)->stones); n++)
    ludo_moves_add (moves, move_ids[n], _ ("Take %d"), n);
}

static void
reply (Game *game)
{
  /* The computer plays well only near the end. */
  int best = game->stones < 8 ? game->stones % 4 : 0;
  int n = best > 0 ? best : 1 + (int) ludo_random_below (&game->random, 3);

  game->stones -= n;
  game->result = game->stones == 0 ? LUDO_RESULT_LOST : LUDO_RESULT_PLAYING;
  ludo_game_emit (LUDO_GAME (game), "reply", NULL, _ ("The computer takes %d."), n);
}

static gboolean
play (LudoGame *self, const char *move, GError **error)
{
  Game *game = (Game *) self;

  for (int n = 1; n <= MIN (3, game->stones); n++)
    if (g_str_equal (move, move_ids[n]))
      {
        game->stones -= n;
        game->score += n;
        ludo_game_emit (self, "take", "move", _ ("You take %d."), n);
        if (game->stones == 0)
          game->result = LUDO_RESULT_WON;
        else
          reply (game);
        return TRUE;
      }
  return ludo_refuse (error, _ ("You cannot take that many stones."));
}

static char *
describe (LudoGame *self)
{
  int n = ((Game *) self)->stones;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d stone is left.", "%d stones are left.", n), n);
}

static LudoResult
outcome (LudoGame *self, LudoOutcome *sides)
{
  Game *game = (Game *) self;

  ludo_outcome_add_player (sides, NULL, game->result == LUDO_RESULT_LOST ? 0 : game->score);
  return game->result;
}

static const LudoGameInterface rules = {
  .start = start, .list_moves = list_moves, .play = play, .describe = describe, .outcome = outcome
};

void
ludo_plugin_register (LudoPlugin *plugin)
{
  ludo_plugin_set_rules (plugin, &rules, Game);
#ifdef WITH_VIEW
  ludo_plugin_set_view_type (plugin, view_get_type ());
#endif
}
