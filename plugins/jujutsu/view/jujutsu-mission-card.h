#pragma once

#include "jujutsu-art.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_MISSION_CARD (jujutsu_mission_card_get_type ())

/* A mission of the campaign, with its curses and its medal. It activates campaign.start. */
G_DECLARE_FINAL_TYPE (JujutsuMissionCard, jujutsu_mission_card, JUJUTSU, MISSION_CARD, GtkButton)

GtkWidget *jujutsu_mission_card_new (const JujutsuSetup *setup, int number, JujutsuMedal medal);

G_END_DECLS
