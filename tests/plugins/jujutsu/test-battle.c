/* The rules: worked battles, single rules, and what holds in any battle. */

#include "jujutsu-forecast.h"
#include "jujutsu-policy.h"
#include "jujutsu-satoru.h"
#include "jujutsu-testing.h"

static void
assert_state (const JujutsuBattle *battle, GStrv words)
{
  g_assert_cmpint (g_strv_length (words), ==, 1 + battle->n_fighters);
  g_assert_cmpint (battle->round, ==, g_ascii_strtoll (words[0], NULL, 10));

  for (int i = 0; i < battle->n_fighters; i++)
    {
      g_autofree char *state =
          g_strdup_printf ("%d,%d", battle->fighters[i].life, battle->fighters[i].energy);

      g_assert_cmpstr (battle->fighters[i].life == 0 ? "-" : state, ==, words[1 + i]);
    }
}

static void
test_worked_battles_replay_exactly (void)
{
  g_autoptr (LudoSession) session = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int endings = 0;

  g_assert_true (g_file_get_contents (SOURCE_DIR "/battles.txt", &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = NULL;

      if (**line == '#' || !g_shell_parse_argv (*line, NULL, &words, NULL))
        continue;

      if (g_str_equal (words[0], "battle"))
        {
          g_clear_object (&session);
          session = testing_new_session ((const char *[]){ "mission", words[1], NULL },
                                         g_ascii_strtoull (words[2], NULL, 10), NULL);
        }
      else if (g_str_equal (words[0], "end"))
        {
          g_assert_cmpstr (ludo_result_to_string (ludo_session_get_result (session)), ==, words[1]);
          endings++;
        }
      else
        {
          g_assert_true (g_str_equal (words[0], "start") || ludo_session_play (session, words[0], NULL));
          assert_state (testing_get_battle (session), words + 1);
        }
    }
  g_assert_cmpint (endings, ==, 3);
}

static JujutsuForecast
perform (JujutsuBattle *battle, const char *move)
{
  JujutsuAction action = testing_parse (battle, move);
  JujutsuForecast forecast;

  jujutsu_forecast_action (battle, &action, &forecast, battle);
  return forecast;
}

static void
test_purple_splashes_and_ignores_armour (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  JujutsuBattle *battle = testing_rig (controller);
  static const int expected[][2] = { { MAHITO, 80 }, { JOGO, 30 }, { HANAMI, 20 }, { FLYHEAD, 20 } };
  JujutsuForecast forecast;

  battle->fighters[SATORU].energy = 100;
  battle->fighters[JOGO].marked = TRUE;
  forecast = perform (battle, "satoru:purple:mahito");

  g_assert_cmpint (forecast.n_effects, ==, 4);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (forecast.effects[i].target, ==, expected[i][0]);
      g_assert_cmpint (forecast.effects[i].damage, ==, expected[i][1]);
    }
}

static void
test_transfiguration_minds_only_guard (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  JujutsuBattle *battle = testing_rig (controller);

  perform (battle, "megumi:rabbits:satoru");
  perform (battle, "satoru:guard");
  g_assert_cmpint (perform (battle, "mahito:transfiguration:satoru").effects[0].damage, ==,
                   50 * 140 / 100 / 2);
  g_assert_cmpint (battle->fighters[SATORU].shield, ==, 40);
}

static void
test_blue_leaves_a_spell_on_all_alone (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  JujutsuBattle *battle = testing_rig (controller);

  testing_plan (battle, "jogo:flames");
  g_assert_cmpint (perform (battle, "satoru:blue:jogo").effects[0].applied, ==, 0);
  g_assert_cmpint (perform (battle, "yuji:punch:jogo").effects[0].applied, ==, JUJUTSU_INTERRUPT);
  g_assert_cmpint (battle->fighters[JOGO].energy, ==, 50 - 20);
  g_assert_cmpint (jujutsu_battle_get_intent (battle, JOGO).target, ==, NOBARA);
}

static void
test_a_change_of_target_is_announced (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  JujutsuBattle *battle = testing_rig (controller);
  JujutsuForecast forecasts[JUJUTSU_MAX_SIDE];

  testing_plan (battle, "jogo:attack:megumi");
  battle->fighters[SATORU].life = battle->fighters[MEGUMI].life = 0;
  g_assert_cmpint (jujutsu_forecast_curses (battle, forecasts), ==, 4);
  g_assert_cmpint (forecasts[0].action.target, ==, YUJI);
  g_assert_cmpint (jujutsu_forecast_get_missed (&forecasts[0], battle), ==, MEGUMI);
}

/* What was foretold of the next action, and how much of it the signals have borne out. */
static JujutsuForecast foretold;
static int n_signals;

static void
check_attack (JujutsuController *controller, const JujutsuFighter *source, const JujutsuFighter *target,
              int damage, gpointer observer)
{
  g_assert_cmpint (foretold.action.kind, ==, JUJUTSU_ACTION_ATTACK);
  g_assert_cmpint (source->index, ==, foretold.action.actor);
  g_assert_cmpint (target->index, ==, foretold.effects[n_signals].target);
  g_assert_cmpint (damage, ==, foretold.effects[n_signals].damage);
  n_signals++;
}

static void
check_spell (JujutsuController *controller, const JujutsuFighter *source, const JujutsuFighter *target,
             const JujutsuSpell *spell, const JujutsuEffect *effect, gpointer observer)
{
  g_assert_true (spell == &source->profile->spells[foretold.action.spell]);
  g_assert_cmpint (source->index, ==, foretold.action.actor);
  g_assert_cmpint (target->index, ==, effect->target);
  g_assert_cmpmem (effect, sizeof *effect, &foretold.effects[n_signals], sizeof *effect);
  n_signals++;
}

/* The curses' announcement as of the last sorcerer's action or the round's start, and their place in it. */
static JujutsuForecast announced[JUJUTSU_MAX_SIDE];
static int n_heard;

static void
check_performed (JujutsuController *controller, const JujutsuAction *action)
{
  const JujutsuBattle *battle = jujutsu_controller_get_battle (controller);

  g_assert_cmpmem (action, sizeof *action, &foretold.action, sizeof *action);
  g_assert_cmpint (n_signals, ==, foretold.n_effects);
  g_assert_cmpint (n_signals == 0, ==, action->kind == JUJUTSU_ACTION_GUARD);
  g_assert_cmpint (battle->round, <, 40);

  for (const JujutsuFighter *fighter = battle->fighters; fighter < battle->fighters + battle->n_fighters;
       fighter++)
    {
      g_assert_true (fighter->life >= 0 && fighter->life <= fighter->profile->life);
      g_assert_true (fighter->energy >= 0 && fighter->energy <= fighter->profile->energy);
    }

  if (!battle->fighters[action->actor].is_curse)
    {
      jujutsu_forecast_curses (battle, announced);
      n_heard = 0;
    }
  foretold = announced[n_heard++ % JUJUTSU_MAX_SIDE];
  n_signals = 0;
}

static JujutsuAction
play_at_random_with_preview (const JujutsuBattle *battle, LudoRandom *random)
{
  JujutsuAction action = jujutsu_policy_random (battle, random);

  jujutsu_forecast_action (battle, &action, &foretold, NULL);
  return action;
}

static void
test_random_battles_go_as_foretold (void)
{
  for (const char *const *mission = jujutsu_catalog_list_missions (testing_get_catalog ()); *mission != NULL;
       mission++)
    {
      JujutsuSetup setup = testing_make_setup (*mission, 0);

      for (; setup.seed < 400; setup.seed++)
        {
          g_autoptr (JujutsuController) watched = jujutsu_controller_new (&setup);
          g_autoptr (JujutsuController) alone = jujutsu_controller_new (&setup);
          g_autoptr (JujutsuSatoru) satoru = jujutsu_satoru_new ();
          LudoResult result;

          jujutsu_satoru_observe (satoru, watched);
          jujutsu_controller_add_attack_observer (watched, check_attack, satoru);
          jujutsu_controller_add_spell_observer (watched, check_spell, satoru);
          g_signal_connect (watched, "performed", G_CALLBACK (check_performed), NULL);

          result = jujutsu_controller_run (watched, play_at_random_with_preview, &(LudoRandom){ setup.seed });
          g_assert_true (result == LUDO_RESULT_WON || result == LUDO_RESULT_LOST);
          g_assert_cmpint (jujutsu_controller_run (alone, jujutsu_policy_random, &(LudoRandom){ setup.seed }),
                           ==, result);
          testing_assert_same_fighters (testing_rig (watched), testing_rig (alone));
        }
    }
}

static double
get_win_rate (const char *mission, JujutsuPolicy policy, guint n_battles)
{
  JujutsuSetup setup = testing_make_setup (mission, 1);

  return 100.0 * jujutsu_policy_simulate (policy, &setup, n_battles) / n_battles;
}

static void
test_random_play_wins_at_the_known_rates (void)
{
  g_assert_cmpfloat_with_epsilon (get_win_rate ("easy", jujutsu_policy_random, 10000), 96, 1);
  g_assert_cmpfloat_with_epsilon (get_win_rate ("normal", jujutsu_policy_random, 10000), 2.4, 1);
  g_assert_cmpfloat_with_epsilon (get_win_rate ("hard", jujutsu_policy_random, 10000), 0, 1);
}

/* The known rates come from 500 battles, hence the margin. */
static void
test_greedy_play_wins_at_the_known_rates (void)
{
  g_assert_cmpfloat_with_epsilon (get_win_rate ("easy", jujutsu_policy_greedy, 1000), 100, 1);
  g_assert_cmpfloat_with_epsilon (get_win_rate ("normal", jujutsu_policy_greedy, 1000), 84, 4);
  g_assert_cmpfloat_with_epsilon (get_win_rate ("hard", jujutsu_policy_greedy, 1000), 11, 4);
}

static void
test_the_campaign_rewards_thought (void)
{
  const char *const *missions = jujutsu_catalog_list_missions (testing_get_catalog ());

  g_assert_cmpuint (g_strv_length ((GStrv) missions), >=, 8);
  for (int i = 0; missions[i] != NULL; i++)
    {
      g_assert_cmpint (get_win_rate (missions[i], jujutsu_policy_random, 500) > 50, ==, i < 2);
      g_assert_cmpfloat (get_win_rate (missions[i], jujutsu_policy_lookahead, 100), >=, 80);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle/worked-battles-replay-exactly", test_worked_battles_replay_exactly);
  g_test_add_func ("/battle/purple-splashes-and-ignores-armour", test_purple_splashes_and_ignores_armour);
  g_test_add_func ("/battle/transfiguration-minds-only-guard", test_transfiguration_minds_only_guard);
  g_test_add_func ("/battle/blue-leaves-a-spell-on-all-alone", test_blue_leaves_a_spell_on_all_alone);
  g_test_add_func ("/battle/a-change-of-target-is-announced", test_a_change_of_target_is_announced);
  g_test_add_func ("/battle/random-battles-go-as-foretold", test_random_battles_go_as_foretold);
  g_test_add_func ("/battle/random-play-wins-at-the-known-rates", test_random_play_wins_at_the_known_rates);
  g_test_add_func ("/battle/greedy-play-wins-at-the-known-rates", test_greedy_play_wins_at_the_known_rates);
  g_test_add_func ("/battle/the-campaign-rewards-thought", test_the_campaign_rewards_thought);
  return g_test_run ();
}
