#pragma once

#include "roster-game.h"

G_BEGIN_DECLS

/* A tournament in words, for the terminal, the table and screen readers alike. */
char *roster_tell_progress (const RosterTrick *trick);
char *roster_tell_turn (RosterGame *game, const RosterTrick *trick);
char *roster_tell_lead (RosterGame *game, const RosterTrick *trick);
/* A finished trick: who beat whom, what that scores, and the two together. */
char *roster_tell_clash (const RosterTrick *trick);
char *roster_tell_prize (RosterGame *game, const RosterTrick *trick);
char *roster_tell_trick (RosterGame *game, const RosterTrick *trick);
char *roster_tell_score (RosterGame *game);
char *roster_tell_table (RosterGame *game);
char *roster_tell_ending (RosterGame *game);
/* How the ending should feel: a draw against the perfect opponent is a win, and so is either person's. */
LudoResult roster_tell_mood (RosterGame *game);

G_END_DECLS
