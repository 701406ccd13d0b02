#pragma once

#include "jujutsu-art.h"
#include "jujutsu-timeline.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_STAGE (jujutsu_stage_get_type ())

/* The battle scene. It shows what it is told to, and decides nothing. Property: in-rows, for a narrow screen.
 */
G_DECLARE_FINAL_TYPE (JujutsuStage, jujutsu_stage, JUJUTSU, STAGE, GtkWidget)

/* Puts a battle on the stage, whose setup has to last until the next one. A poster has only scenery and
 * figures. */
void jujutsu_stage_set_up (JujutsuStage *self, const JujutsuBattle *battle, gboolean is_poster);
/* Ends any beat, and shows the battle as it stands. */
void jujutsu_stage_rest (JujutsuStage *self, const JujutsuBattle *battle);
/* Lights up to two fighters, and previews @action unless it is NULL. */
void jujutsu_stage_point (JujutsuStage *self, int chosen, int pointed, const JujutsuAction *action);
void jujutsu_stage_begin_beat (JujutsuStage *self, const JujutsuBeat *beat, guint milliseconds);
void jujutsu_stage_land_beat (JujutsuStage *self);
/* Fills Satoru's speech bubble, or hides it if there are no words. */
void jujutsu_stage_say (JujutsuStage *self, const char *words);
int jujutsu_stage_find_fighter (JujutsuStage *self, double x, double y); /* or JUJUTSU_NOBODY */

G_END_DECLS
