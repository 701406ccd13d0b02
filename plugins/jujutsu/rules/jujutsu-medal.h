#pragma once

#include "jujutsu-battle.h"

G_BEGIN_DECLS

typedef enum
{
  JUJUTSU_MEDAL_NONE,
  JUJUTSU_MEDAL_SILVER, /* a win */
  JUJUTSU_MEDAL_GOLD,   /* a win with nobody lost */
} JujutsuMedal;

JujutsuMedal jujutsu_medal_for_battle (const JujutsuBattle *battle);
/* 500 for each grade of medal, plus a percentage: of the party's life after a win, and otherwise of the
 * curses' life that is gone. */
int jujutsu_medal_get_score (const JujutsuBattle *battle);

/* The best one won in a mission. */
JujutsuMedal jujutsu_medal_look_up (LudoContext *context, const char *mission);
void jujutsu_medal_record (LudoContext *context, const JujutsuBattle *battle);

G_END_DECLS
