#include "counting-game.h"

static GPtrArray *
scores_after (const char *extra_keys, const char *moves)
{
  g_autoptr (LudoSession) session = counting_session_new (extra_keys);
  GPtrArray *scores;

  ludo_session_set_scoring (session, TRUE);
  play_all (session, moves);
  scores = ludo_context_list_scores (ludo_session_get_context (session), "long");
  assert_flushed ();
  return scores;
}

static void
test_come_best_first_without_the_computer (void)
{
  g_autoptr (GPtrArray) first = scores_after ("", "add:5 add:5");
  g_autoptr (GPtrArray) scores = scores_after ("", "add:1 add:5 add:5");
  const LudoScore *best = scores->pdata[0];

  g_assert_cmpuint (first->len, ==, 1);
  g_assert_cmpuint (scores->len, ==, 2);
  g_assert_cmpstr (best->name, ==, "Ada");
  g_assert_cmpint (best->score, ==, 11);
  g_assert_cmpint (best->result, ==, LUDO_RESULT_LOST);
}

static void
test_an_unranked_game_is_left_out (void)
{
  g_autoptr (GPtrArray) scores = scores_after ("", "add:1 undo add:5 add:5");

  g_assert_cmpuint (scores->len, ==, 0);
}

static void
test_a_game_counts_once_with_its_best_ending (void)
{
  g_autoptr (GPtrArray) scores =
      scores_after ("Undo=free", "add:5 add:1 add:5 undo undo add:5 undo redo undo add:1 add:5");

  g_assert_cmpuint (scores->len, ==, 1);
  g_assert_cmpint (((LudoScore *) scores->pdata[0])->result, ==, LUDO_RESULT_WON);
}

/* Plays two endings from copies of one unfinished game, as opening an exported file twice does. */
static LudoResult
recorded_after_two_copies (const char *extra_keys, const char *first, const char *second)
{
  g_autoptr (LudoSession) original = counting_session_new (extra_keys);
  LudoContext *context = ludo_session_get_context (original);
  const char *endings[] = { first, second };
  g_autoptr (GPtrArray) scores = NULL;

  play_all (original, "add:5");
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autoptr (LudoSession) copy = ludo_session_new (context, ludo_session_get_save (original), NULL);

      ludo_session_set_scoring (copy, TRUE);
      play_all (copy, endings[i]);
    }
  assert_flushed ();
  scores = ludo_context_list_scores (context, NULL);
  g_assert_cmpuint (scores->len, ==, 1);
  return ((LudoScore *) scores->pdata[0])->result;
}

static void
test_an_older_copy_never_spoils_a_record (void)
{
  g_assert_cmpint (recorded_after_two_copies ("Undo=free", "add:5", "add:1 add:5"), ==, LUDO_RESULT_WON);
}

static void
test_an_older_copy_betters_a_record_where_undo_is_free (void)
{
  g_assert_cmpint (recorded_after_two_copies ("Undo=free", "add:1 add:5", "add:5"), ==, LUDO_RESULT_WON);
}

static void
test_an_older_copy_is_no_second_chance_elsewhere (void)
{
  g_assert_cmpint (recorded_after_two_copies ("", "add:1 add:5", "add:5"), ==, LUDO_RESULT_LOST);
}

static void
test_a_crowd_is_cut_to_what_a_file_holds (void)
{
  g_autoptr (GPtrArray) scores = scores_after ("[Option rivals]\nType=number\nDefault=1000", "add:5 add:5");

  g_assert_cmpuint (scores->len, ==, 1000);
  g_assert_cmpstr (((LudoScore *) scores->pdata[0])->name, ==, "Ada");
}

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_an_unreadable_file_is_set_aside_alone (void)
{
  g_autoptr (GPtrArray) before = scores_after ("", "add:5 add:5");
  G_GNUC_UNUSED g_autofree char *damaged =
      write_data_file ("ludoteca/scores/counting/a.json", "{\"format\": 1, \"ti");
  g_autofree char *newer = write_data_file ("ludoteca/scores/counting/b.json", "{\"format\": 2}");
  g_autofree char *aside = g_strconcat (newer, ".set-aside-1", NULL);
  g_autoptr (LudoSession) session = counting_session_new ("");
  g_autoptr (GPtrArray) after = NULL;
  g_autofree char *kept = NULL;
  guint problems = 0;

  g_signal_connect_swapped (ludo_session_get_context (session), "problem", G_CALLBACK (count_call),
                            &problems);
  after = ludo_context_list_scores (ludo_session_get_context (session), NULL);
  g_assert_cmpuint (before->len, ==, 1);
  g_assert_cmpuint (after->len, ==, 1);
  g_assert_cmpuint (problems, ==, 2);
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "{\"format\": 2}");
}

static void
test_contexts_share_documents_and_preferences (void)
{
  g_autoptr (LudoPlugin) plugin = counting_plugin_new ("");
  g_autoptr (LudoContext) writer = ludo_context_new (plugin);
  g_autoptr (LudoContext) reader = ludo_context_new (plugin);
  g_autoptr (LudoContext) throwaway = ludo_context_new_throwaway (plugin);
  g_autoptr (GBytes) published = g_bytes_new_static ("text", 4);
  g_autoptr (GBytes) found = NULL;
  guint changes = 0;

  g_signal_connect_swapped (reader, "document-changed::notes", G_CALLBACK (count_call), &changes);
  g_signal_connect_swapped (reader, "preference-changed::chatty", G_CALLBACK (count_call), &changes);
  ludo_context_publish (writer, "notes", published);
  ludo_context_set_preference (writer, "chatty", "false");
  while (changes < 2)
    g_main_context_iteration (NULL, TRUE);

  found = ludo_context_read_document (reader, "notes");
  g_assert_true (g_bytes_equal (found, published));
  g_assert_false (ludo_context_get_boolean_preference (reader, "chatty"));
  g_assert_null (ludo_context_read_document (throwaway, "notes"));
  g_assert_true (ludo_context_get_boolean_preference (throwaway, "chatty"));
  assert_flushed ();
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/scores/come-best-first-without-the-computer", test_come_best_first_without_the_computer);
  core_test_add ("/scores/an-unranked-game-is-left-out", test_an_unranked_game_is_left_out);
  core_test_add ("/scores/a-game-counts-once-with-its-best-ending",
                 test_a_game_counts_once_with_its_best_ending);
  core_test_add ("/scores/an-older-copy-never-spoils-a-record", test_an_older_copy_never_spoils_a_record);
  core_test_add ("/scores/an-older-copy-betters-a-record-where-undo-is-free",
                 test_an_older_copy_betters_a_record_where_undo_is_free);
  core_test_add ("/scores/an-older-copy-is-no-second-chance-elsewhere",
                 test_an_older_copy_is_no_second_chance_elsewhere);
  core_test_add ("/scores/a-crowd-is-cut-to-what-a-file-holds", test_a_crowd_is_cut_to_what_a_file_holds);
  core_test_add ("/scores/an-unreadable-file-is-set-aside-alone", test_an_unreadable_file_is_set_aside_alone);
  core_test_add ("/scores/contexts-share-documents-and-preferences",
                 test_contexts_share_documents_and_preferences);
  return g_test_run ();
}
