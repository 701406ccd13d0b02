#include "counting-game.h"

static void
test_a_refused_move_changes_nothing (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");
  g_autoptr (GError) error = NULL;

  play_all (session, "add:1 add:5 undo");
  g_assert_false (ludo_session_play (session, "add:7", &error));
  g_assert_error (error, LUDO_ERROR, LUDO_ERROR_REFUSED);
  g_assert_false (ludo_session_play (session, "whisper:\xff", NULL));
  assert_total (session, 1);
  g_assert_true (ludo_session_can_redo (session));
}

static void
test_a_new_move_forgets_the_undone_ones (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");

  g_assert_false (ludo_session_undo (session, NULL));
  play_all (session, "add:1 add:5 undo redo");
  assert_total (session, 6);
  play_all (session, "undo add:1");
  assert_total (session, 2);
  g_assert_false (ludo_session_redo (session, NULL));
}

static void
test_nothing_is_played_after_the_end (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");
  g_autoptr (LudoMoves) moves = NULL;

  play_all (session, "add:5 add:5");
  moves = ludo_session_list_moves (session);
  g_assert_cmpuint (ludo_moves_get_length (moves), ==, 0);
  g_assert_false (ludo_session_play (session, "add:1", NULL));
  g_assert_true (ludo_save_is_finished (ludo_session_get_save (session)));
}

static void
note_replaced (LudoSession *session, LudoGame *game, GString *heard)
{
  g_string_append (heard, "fresh ");
}

static void
note_event (LudoSession *session, LudoEvent *event, GString *heard)
{
  g_string_append_printf (heard, ludo_session_is_replaying (session) ? "(%s) " : "%s ", event->text);
}

static void
test_undo_announces_the_instance_and_then_replays (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");
  g_autoptr (GString) heard = g_string_new (NULL);

  g_signal_connect (session, "game-replaced", G_CALLBACK (note_replaced), heard);
  g_signal_connect (session, "event", G_CALLBACK (note_event), heard);
  play_all (session, "add:1 add:5 undo redo");
  g_assert_cmpstr (heard->str, ==, "+1 +5 fresh (+1) +5 ");
}

static void
test_undo_costs_the_rank_unless_free (void)
{
  g_autoptr (LudoSession) costly = counting_session_new ("");
  g_autoptr (LudoSession) gratis = counting_session_new ("Undo=free");

  play_all (costly, "add:1");
  ludo_session_seek (costly, 1);
  g_assert_true (ludo_session_is_ranked (costly));
  play_all (costly, "undo redo");
  g_assert_false (ludo_session_is_ranked (costly));
  play_all (gratis, "add:1 undo");
  g_assert_true (ludo_session_is_ranked (gratis));
}

static void
test_a_spectator_only_steps (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");

  play_all (session, "add:1 add:5");
  ludo_session_set_watching (session, TRUE);
  play_all (session, "undo undo redo");
  g_assert_false (ludo_session_play (session, "add:1", NULL));
  assert_total (session, 1);
  g_assert_true (ludo_session_is_ranked (session));
}

static void
test_wrong_options_are_named (void)
{
  static const char *const cases[][3] = { { "speed", "3", "Its options are: target." },
                                          { "target", "100", "from 1 to 99" } };
  g_autoptr (LudoPlugin) plugin = counting_plugin_new ("");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LudoOptions) options = ludo_options_new ();
      g_autoptr (GError) error = NULL;

      ludo_options_set (options, cases[i][0], cases[i][1]);
      g_assert_null (ludo_plugin_deal (plugin, options, NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_a_hidden_option_hides_the_seed (void)
{
  g_autoptr (LudoPlugin) plugin = counting_plugin_new ("");
  g_autoptr (LudoOptions) options = ludo_options_new ();
  g_autoptr (LudoSave) plain = NULL;
  g_autoptr (LudoSave) steered = NULL;
  guint64 seed;

  ludo_options_set_seed (options, G_MAXUINT64);
  plain = ludo_plugin_deal (plugin, options, NULL, NULL);
  g_assert_true (ludo_save_get_seed (plain, &seed));
  g_assert_cmpuint (seed, ==, G_MAXUINT64);

  ludo_options_set (options, "recent", "gat");
  steered = ludo_plugin_deal (plugin, options, NULL, NULL);
  g_assert_false (ludo_save_get_seed (steered, NULL));
  g_assert_null (ludo_options_get (ludo_save_get_options (steered), "recent"));
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/session/a-refused-move-changes-nothing", test_a_refused_move_changes_nothing);
  core_test_add ("/session/a-new-move-forgets-the-undone-ones", test_a_new_move_forgets_the_undone_ones);
  core_test_add ("/session/nothing-is-played-after-the-end", test_nothing_is_played_after_the_end);
  core_test_add ("/session/undo-announces-the-instance-and-then-replays",
                 test_undo_announces_the_instance_and_then_replays);
  core_test_add ("/session/undo-costs-the-rank-unless-free", test_undo_costs_the_rank_unless_free);
  core_test_add ("/session/a-spectator-only-steps", test_a_spectator_only_steps);
  core_test_add ("/session/wrong-options-are-named", test_wrong_options_are_named);
  core_test_add ("/session/a-hidden-option-hides-the-seed", test_a_hidden_option_hides_the_seed);
  return g_test_run ();
}
