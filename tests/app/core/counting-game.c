#include "counting-game.h"

#include <ftw.h>
#include <stdio.h>

typedef struct
{
  GObject parent;
  int target;
  int total;
  int rivals;
} Counting;

static gboolean
start (LudoGame *game, JsonObject *setup, guint rules_version, GError **error)
{
  ludo_setup_get_int (setup, "rivals", 0, G_MAXINT, &((Counting *) game)->rivals, NULL);
  return ludo_setup_get_int (setup, "target", 1, 99, &((Counting *) game)->target, error);
}

static void
list_moves (LudoGame *game, LudoMoves *moves)
{
  ludo_moves_add (moves, "add:1", "One");
  ludo_moves_add (moves, "add:5", "Five");
  ludo_moves_add_secret (moves, "whisper", "A word");
  ludo_moves_add_sample (moves, "hush");
}

static gboolean
play (LudoGame *game, const char *move, GError **error)
{
  int amount = g_str_equal (move, "add:5") ? 5 : 1;

  if (amount == 1 && !g_str_equal (move, "add:1") && !g_str_has_prefix (move, "whisper:"))
    return ludo_refuse (error, "No such move");

  ((Counting *) game)->total += amount;
  ludo_game_emit (game, "added", "move", "+%d", amount);
  return TRUE;
}

static char *
describe (LudoGame *game)
{
  return g_strdup_printf ("%d", ((Counting *) game)->total);
}

static LudoResult
outcome (LudoGame *game, LudoOutcome *result)
{
  const Counting *counting = (Counting *) game;

  ludo_outcome_set_mode (result, counting->target < 10 ? "short" : "long", "A mode");
  ludo_outcome_add_player (result, "Ada", counting->total);
  ludo_outcome_add_computer (result, 0);
  for (int i = 0; i < counting->rivals; i++)
    ludo_outcome_add_player (result, "Bo", 0);
  if (counting->total < counting->target)
    return LUDO_RESULT_PLAYING;
  return counting->total == counting->target ? LUDO_RESULT_WON : LUDO_RESULT_LOST;
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74 and would hide real leaks. */
void
core_test_init (int *argc, char ***argv)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *dir = g_strdup_printf ("%s/ludoteca-test-%s", g_get_tmp_dir (), uuid);

  g_setenv ("XDG_DATA_HOME", dir, TRUE);
  g_setenv ("XDG_CACHE_HOME", dir, TRUE);
  g_test_init (argc, argv, NULL);
  ludo_language_init ();
}

static int
remove_entry (const char *path, const struct stat *info, int type, struct FTW *position)
{
  return remove (path);
}

static void
run_and_clean (gconstpointer test)
{
  ((GTestFunc) test) ();
  nftw (g_getenv ("XDG_DATA_HOME"), remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void
core_test_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_and_clean);
}

char *
write_data_file (const char *relative_path, const char *content)
{
  char *path = g_build_filename (g_get_user_data_dir (), relative_path, NULL);
  g_autofree char *dir = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (dir, 0700), ==, 0);
  g_assert_true (g_file_set_contents_full (path, content, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return path;
}

LudoPlugin *
counting_plugin_new (const char *extra_keys)
{
  static const LudoGameInterface rules = {
    .start = start, .list_moves = list_moves, .play = play, .describe = describe, .outcome = outcome
  };
  g_autofree char *manifest =
      g_strconcat ("[Plugin]\nId=counting\nABI=1\nModule=none.so\nName=Counting\n", extra_keys,
                   "\n[Option target]\nType=number\nMin=1\nMax=99\nDefault=10\n"
                   "[Option recent]\nType=text\nHidden=true\n"
                   "[Preference chatty]\nType=boolean\nDefault=true\n",
                   NULL);
  g_autofree char *path = write_data_file ("counting/plugin.ini", manifest);
  g_autofree char *dir = g_path_get_dirname (path);
  LudoPlugin *plugin = ludo_plugin_new (dir);

  ludo_plugin_set_rules (plugin, &rules, Counting);
  return plugin;
}

LudoSession *
counting_session_new (const char *extra_keys)
{
  g_autoptr (LudoPlugin) plugin = counting_plugin_new (extra_keys);
  g_autoptr (LudoContext) context = ludo_context_new (plugin);
  g_autoptr (GError) error = NULL;
  LudoSession *session = ludo_session_new_game (context, NULL, &error);

  g_assert_no_error (error);
  return session;
}

void
play_all (LudoSession *session, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;

      if (g_str_equal (each[i], "undo"))
        ludo_session_undo (session, &error);
      else if (g_str_equal (each[i], "redo"))
        ludo_session_redo (session, &error);
      else
        ludo_session_play (session, each[i], &error);
      g_assert_no_error (error);
    }
}

void
assert_total (LudoSession *session, int total)
{
  g_autofree char *text = ludo_session_describe (session);

  g_assert_cmpint (g_ascii_strtoll (text, NULL, 10), ==, total);
}

void
assert_flushed (void)
{
  g_autoptr (GError) error = NULL;

  ludo_storage_flush (ludo_storage_get_default (), &error);
  g_assert_no_error (error);
}
