#include "jujutsu-move.h"
#include "jujutsu-policy.h"
#include "jujutsu-testing.h"

#include <time.h>

#define N_BATTLES 100000
#define FRAME_MS 16

/* Processor time, which other programs do not disturb. */
static double
now_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static double
count_battles_a_second (void)
{
  JujutsuSetup setup = testing_make_setup ("normal", 1);
  double start = now_ms ();

  jujutsu_policy_simulate (jujutsu_policy_random, &setup, N_BATTLES);
  return N_BATTLES / (now_ms () - start) * 1000;
}

static double slowest_hint;

static JujutsuAction
time_hint (const JujutsuBattle *battle, LudoRandom *random)
{
  double start = now_ms ();
  JujutsuAction action = jujutsu_policy_lookahead (battle, random);
  double elapsed = now_ms () - start;

  slowest_hint = MAX (slowest_hint, elapsed);
  return action;
}

static LudoSession *
play_at_random (guint64 seed)
{
  LudoSession *session = testing_new_session ((const char *[]){ "mission", "normal", NULL }, seed, NULL);
  LudoRandom random = { seed };

  while (ludo_session_get_result (session) == LUDO_RESULT_PLAYING)
    {
      JujutsuAction action = jujutsu_policy_random (testing_get_battle (session), &random);
      g_autofree char *move = jujutsu_move_format (testing_get_battle (session), &action);

      if (!ludo_session_play (session, move, NULL))
        g_error ("%s was refused", move);
    }
  return session;
}

static double
time_slowest_undo (void)
{
  double slowest = 0;

  for (guint64 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (LudoSession) session = play_at_random (seed);
      double start = now_ms ();
      double elapsed;

      ludo_session_undo (session, NULL);
      elapsed = now_ms () - start;
      slowest = MAX (slowest, elapsed);
    }
  return slowest;
}

static const char *
judge (gboolean is_met, int *status)
{
  *status |= !is_met;
  return is_met ? "ok" : "MISSED";
}

int
main (void)
{
  JujutsuSetup hard = testing_make_setup ("hard", 1);
  double battles = count_battles_a_second ();
  double undo = time_slowest_undo ();
  int status = 0;

  jujutsu_policy_simulate (time_hint, &hard, 200);

  g_print ("random normal battles a second: %.0f (at least 50000) %s\n", battles,
           judge (battles >= 50000, &status));
  g_print ("slowest hint in 200 hard battles: %.2f ms (under 16 ms) %s\n", slowest_hint,
           judge (slowest_hint < FRAME_MS, &status));
  g_print ("slowest undo at the end of 200 battles: %.2f ms (under 16 ms) %s\n", undo,
           judge (undo < FRAME_MS, &status));
  return status;
}
