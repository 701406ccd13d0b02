#include "jujutsu-medal.h"

#define POINTS_PER_GRADE 500

static const char *const medal_ids[] = { "", "silver", "gold" };

JujutsuMedal
jujutsu_medal_for_battle (const JujutsuBattle *battle)
{
  if (jujutsu_battle_get_result (battle) != LUDO_RESULT_WON)
    return JUJUTSU_MEDAL_NONE;
  return jujutsu_battle_count_fallen (battle) == 0 ? JUJUTSU_MEDAL_GOLD : JUJUTSU_MEDAL_SILVER;
}

static int
get_life_percentage (const JujutsuBattle *battle, gboolean of_curses)
{
  int left = 0;
  int full = 0;

  for (const JujutsuFighter *fighter = battle->fighters; fighter < battle->fighters + battle->n_fighters;
       fighter++)
    if (fighter->is_curse == of_curses)
      {
        left += fighter->life;
        full += fighter->profile->life;
      }
  return 100 * left / MAX (full, 1);
}

int
jujutsu_medal_get_score (const JujutsuBattle *battle)
{
  JujutsuMedal medal = jujutsu_medal_for_battle (battle);

  if (medal == JUJUTSU_MEDAL_NONE)
    return 100 - get_life_percentage (battle, TRUE);
  return POINTS_PER_GRADE * (int) medal + get_life_percentage (battle, FALSE);
}

/* The score table has the wins of the terminal too. But it takes only a game's first ending, so a medal won
 * by undoing a defeat is kept as a preference. */
JujutsuMedal
jujutsu_medal_look_up (LudoContext *context, const char *mission)
{
  g_autoptr (GPtrArray) scores = ludo_context_list_scores (context, mission);
  g_autofree char *key = g_strconcat ("medal-", mission, NULL);
  g_autofree char *kept = ludo_context_dup_preference (context, key);
  int best_score = scores->len > 0 ? ((LudoScore *) scores->pdata[0])->score : 0;
  JujutsuMedal medal = JUJUTSU_MEDAL_GOLD;

  while (medal > JUJUTSU_MEDAL_NONE && best_score < POINTS_PER_GRADE * (int) medal &&
         !g_str_equal (kept, medal_ids[medal]))
    medal--;
  return medal;
}

void
jujutsu_medal_record (LudoContext *context, const JujutsuBattle *battle)
{
  g_autofree char *key = g_strconcat ("medal-", battle->setup->id, NULL);
  JujutsuMedal medal = jujutsu_medal_for_battle (battle);

  if (medal != JUJUTSU_MEDAL_NONE && medal >= jujutsu_medal_look_up (context, battle->setup->id))
    ludo_context_set_preference (context, key, medal_ids[medal]);
}
