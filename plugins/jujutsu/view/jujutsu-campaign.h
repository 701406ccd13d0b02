#pragma once

#include "jujutsu-catalog.h"
#include "rol-roster.h"

G_BEGIN_DECLS

/* What the front page and the ending share: the party that was picked, and the way into a mission. */

/* NULL for each mission's own party. */
RolRoster *jujutsu_campaign_dup_party (LudoContext *context);
void jujutsu_campaign_set_party (LudoContext *context, const RolCharacter *characters, guint length);
/* Brings a party that was picked from the editor's roster up to date with it. */
void jujutsu_campaign_follow_edits (LudoContext *context);
void jujutsu_campaign_start (LudoContext *context, const char *mission);
char *jujutsu_campaign_dup_next (LudoContext *context, const char *mission); /* NULL after the last */

G_END_DECLS
