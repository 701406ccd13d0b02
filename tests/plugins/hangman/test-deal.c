#include "hangman-deal.h"
#include "hangman-recent.h"
#include "hangman-table.h"

/* Also checks that no word comes twice. */
static void
assert_levels (const char *list, const char *settings, const char *expected)
{
  g_autoptr (LudoSession) session = table_start (list, settings);
  const HangmanState *state = hangman_get_state (session);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) levels = g_string_new (NULL);

  for (guint turn = 0; turn < state->words->len; turn++)
    {
      g_string_append_printf (levels, "%d", hangman_state_get_word (state, turn)->level);
      g_assert_true (g_hash_table_add (seen, hangman_state_get_word (state, turn)->text));
    }
  g_assert_cmpstr (levels->str, ==, expected);
}

static char *
dup_words (LudoSession *session)
{
  const HangmanState *state = hangman_get_state (session);
  GString *words = g_string_new (NULL);

  for (guint turn = 0; turn < state->words->len; turn++)
    g_string_append_printf (words, "%s ", hangman_state_get_word (state, turn)->text);
  return g_strchomp (g_string_free (words, FALSE));
}

static void
test_levels_rise_and_fill_in (void)
{
  static const struct
  {
    guint easy, intermediate, hard;
    const char *settings, *levels;
  } deals[] = {
    { 9, 9, 9, "", "111222333" },
    { 9, 9, 9, "rounds=1", "123" },
    { 0, 9, 9, "", "222222333" },
    { 9, 1, 9, "", "111112333" },
    { 20, 0, 0, "", "111111111" },
    { 1, 2, 1, "", "1223" },
    { 9, 9, 9, "mode=teams", "112233" },
    { 9, 9, 9, "mode=teams teams=,,,,, rounds=2", "111111222222" },
    { 3, 3, 2, "mode=teams teams=,,", "111222" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (deals); i++)
    {
      g_autofree char *list = table_make_list (deals[i].easy, deals[i].intermediate, deals[i].hard);

      assert_levels (list, deals[i].settings, deals[i].levels);
    }
}

static void
test_all_the_words_once (void)
{
  const char *list = "zebra\nós\ngat\nelefant\nbou\nruc\nmico\n";
  g_autoptr (LudoSession) ordered = table_start (list, "draw=ordered");
  g_autoptr (LudoSession) shuffled = table_start (list, "draw=shuffled");
  g_autofree char *in_order = dup_words (ordered);
  g_autofree char *mixed = dup_words (shuffled);
  g_auto (GStrv) words = g_strsplit (in_order, " ", -1);

  g_assert_cmpstr (in_order, ==, "zebra ós gat elefant bou ruc mico");
  g_assert_cmpstr (mixed, !=, in_order);
  g_assert_cmpuint (strlen (mixed), ==, strlen (in_order));
  for (guint i = 0; words[i] != NULL; i++)
    g_assert_nonnull (strstr (mixed, words[i]));
}

static void
test_one_theme (void)
{
  g_autoptr (LudoSession) session =
      table_start ("paraula;tema\ngat;Animals\nflauta;Música\npiano;Música\n", "theme=musica draw=ordered");
  g_autofree char *words = dup_words (session);

  g_assert_cmpstr (words, ==, "flauta piano");
}

static void
test_impossible_games_say_why (void)
{
  g_autofree char *long_list = table_make_list (501, 0, 0);
  const char *deals[][3] = {
    { "gat", "theme=Roba", "no theme called “Roba”" },
    { "gat", "mode=teams", "not enough words" },
    { NULL, "mode=teams teams=a,b,c,d,e,f,g", "up to 6 teams" },
    { NULL, "words=no-such-list.txt", "no-such-list.txt" },
    { long_list, "draw=ordered", "up to 500 words" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (deals); i++)
    {
      g_autoptr (LudoOptions) options = table_options (deals[i][0], deals[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ludo_session_new_game (table_get_context (), options, &error));
      g_assert_nonnull (strstr (error->message, deals[i][2]));
    }
}

static void
test_team_names_keep_their_commas (void)
{
  const char *names[] = { "Pa, oli", "a\\", "", NULL };
  g_autofree char *value = hangman_teams_join (names);
  g_auto (GStrv) split = hangman_teams_split (value);

  g_assert_cmpstrv (split, names);
}

/* Deals as the front page does, and remembers the words as the view does. */
static char *
play_remembering (const char *list)
{
  g_autoptr (LudoOptions) options = table_options (list, "");
  g_autoptr (HangmanRecent) recent = hangman_recent_open (table_get_context (), options);
  g_autoptr (LudoSession) session = NULL;

  hangman_recent_pass (table_get_context (), options);
  session = table_deal (options);
  for (guint turn = 0; turn < 9; turn++)
    hangman_recent_add (recent, hangman_state_get_word (hangman_get_state (session), turn)->text);
  return dup_words (session);
}

static void
test_consecutive_games_share_no_word (void)
{
  g_autofree char *list = table_make_list (6, 6, 6);
  g_autofree char *previous = play_remembering (list);

  for (guint game = 0; game < 5; game++)
    {
      char *current = play_remembering (list);
      g_auto (GStrv) words = g_strsplit (current, " ", -1);

      for (guint i = 0; words[i] != NULL; i++)
        g_assert_null (strstr (previous, words[i]));
      g_free (previous);
      previous = current;
    }
}

static void
test_seed_ignores_recent_words (void)
{
  g_autofree char *list = table_make_list (6, 6, 6);
  g_autoptr (LudoSession) plain = table_start (list, "");
  g_autofree char *expected = dup_words (plain);
  g_autofree char *recent = g_strconcat ("ludoteca-recent-words 1\n", table_word (plain)->text, "\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (recent, strlen (recent));
  g_autoptr (LudoOptions) options = table_options (list, "");
  g_autoptr (LudoSession) seeded = NULL;
  g_autofree char *words = NULL;

  ludo_options_set_bytes (options, "recent", "recent", bytes);
  ludo_options_set_seed (options, 7);
  seeded = table_deal (options);
  words = dup_words (seeded);
  g_assert_cmpstr (words, ==, expected);
}

int
main (int argc, char **argv)
{
  table_init (&argc, &argv);
  g_test_add_func ("/hangman/deal/levels-rise-and-fill-in", test_levels_rise_and_fill_in);
  g_test_add_func ("/hangman/deal/all-the-words-once", test_all_the_words_once);
  g_test_add_func ("/hangman/deal/one-theme", test_one_theme);
  g_test_add_func ("/hangman/deal/impossible-games-say-why", test_impossible_games_say_why);
  g_test_add_func ("/hangman/deal/team-names-keep-their-commas", test_team_names_keep_their_commas);
  g_test_add_func ("/hangman/deal/consecutive-games-share-no-word", test_consecutive_games_share_no_word);
  g_test_add_func ("/hangman/deal/seed-ignores-recent-words", test_seed_ignores_recent_words);
  return g_test_run ();
}
