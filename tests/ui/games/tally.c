/* A game for the window's tests: count to a goal. Its options make it slow, refuse to deal or ask for a
 * secret. */

#include "notes-page.h"

typedef struct
{
  GObject parent;
  int goal;
  int total;
  int turns;
  gboolean is_locked;
} Tally;

static gboolean
deal (LudoDeal *deal, JsonObject *setup, GError **error)
{
  g_autoptr (GBytes) file = NULL;

  while (ludo_deal_get_boolean (deal, "slow"))
    {
      if (g_cancellable_set_error_if_cancelled (ludo_deal_get_cancellable (deal), error))
        return FALSE;
      g_usleep (10000);
    }
  if (*ludo_deal_get_string (deal, "file") != '\0' &&
      (file = ludo_deal_read_file (deal, "file", error)) == NULL)
    return FALSE;

  json_object_set_int_member (setup, "goal",
                              file ? (gint64) g_bytes_get_size (file) : ludo_deal_get_int (deal, "goal"));
  json_object_set_boolean_member (setup, "locked", ludo_deal_get_boolean (deal, "locked"));
  return TRUE;
}

static gboolean
start (LudoGame *game, JsonObject *setup, guint rules_version, GError **error)
{
  Tally *tally = (Tally *) game;

  return ludo_setup_get_int (setup, "goal", 1, 99, &tally->goal, error) &&
         ludo_setup_get_boolean (setup, "locked", &tally->is_locked, error);
}

static void
list_moves (LudoGame *game, LudoMoves *moves)
{
  if (((Tally *) game)->is_locked)
    {
      ludo_moves_add_secret (moves, "word", "Password");
      ludo_moves_add_sample (moves, "sesame");
      return;
    }
  ludo_moves_add (moves, "1", "Add One");
  ludo_moves_add (moves, "2", "Add Two");
}

static gboolean
play (LudoGame *game, const char *move, GError **error)
{
  Tally *tally = (Tally *) game;

  if (tally->is_locked)
    {
      tally->is_locked = !g_str_equal (move, "word:sesame");
      return !tally->is_locked || ludo_refuse (error, "Wrong <b>password</b> & all");
    }
  if (!g_str_equal (move, "1") && !g_str_equal (move, "2"))
    return ludo_refuse (error, "Add one or two");

  tally->total += *move - '0';
  tally->turns++;
  ludo_game_emit (game, "add", "move", "Added %s on turn %d", move, tally->turns);
  return TRUE;
}

static char *
describe (LudoGame *game)
{
  return g_strdup_printf ("Total %d of %d", ((Tally *) game)->total, ((Tally *) game)->goal);
}

static LudoResult
outcome (LudoGame *game, LudoOutcome *outcome)
{
  Tally *tally = (Tally *) game;

  ludo_outcome_add_player (outcome, "<Ona & Pau>", tally->turns * 11);
  ludo_outcome_set_mode (outcome, tally->goal < 5 ? "short" : "long",
                         tally->goal < 5 ? "Short & Sweet" : "Long");
  if (tally->total < tally->goal)
    return LUDO_RESULT_PLAYING;
  return tally->total == tally->goal ? LUDO_RESULT_WON : LUDO_RESULT_LOST;
}

/* A file that starts with the plugin's id is its own, and any other is anybody's. */
static guint
rate (const char *name, GBytes *head)
{
  gsize size;
  const char *text = g_bytes_get_data (head, &size);

  return size >= strlen (PLUGIN_ID) && memcmp (text, PLUGIN_ID, strlen (PLUGIN_ID)) == 0 ? 100 : 50;
}

void
ludo_plugin_register (LudoPlugin *plugin)
{
  static const LudoGameInterface rules = {
    .deal = deal,
    .start = start,
    .list_moves = list_moves,
    .play = play,
    .describe = describe,
    .outcome = outcome,
  };

  ludo_plugin_set_rules (plugin, &rules, Tally);
  ludo_plugin_set_file_rater (plugin, rate);
#ifdef HAS_PAGE
  ludo_plugin_set_page_type (plugin, notes_page_get_type ());
#endif
}
