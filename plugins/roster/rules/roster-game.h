#pragma once

#include "roster-opponent.h"

G_BEGIN_DECLS

#define ROSTER_TYPE_GAME (roster_game_get_type ())

/* The tournament. Side 0 is a person; side 1 is the computer or another person. Tricks are numbered from 0
 * through both halves. */
G_DECLARE_FINAL_TYPE (RosterGame, roster_game, ROSTER, GAME, GObject)

typedef enum
{
  ROSTER_TRICK_TO_LEAD,
  ROSTER_TRICK_TO_ANSWER,
  ROSTER_TRICK_DONE,
} RosterTrickStage;

typedef struct
{
  RosterTrickStage stage;
  RosterHalf before;
  gboolean second_half;
  guint leader; /* a side */
  RosterLead lead;
  guint answer;
  int points[2]; /* by side */
} RosterTrick;

guint roster_game_get_n_tricks (RosterGame *self);
/* The trick being played, which is the number of tricks once the game is over. */
guint roster_game_get_current (RosterGame *self);
const RosterTrick *roster_game_get_trick (RosterGame *self, guint index); /* up to the current one */
int roster_game_get_score (RosterGame *self, guint side, guint n_tricks); /* after that many tricks */
int roster_game_get_scale (RosterGame *self);                             /* for the charts of its cards */
RosterLevel roster_game_get_level (RosterGame *self);
const char *roster_game_get_side_name (RosterGame *self, guint side);
LudoResult roster_game_get_result (RosterGame *self);

guint roster_trick_get_hand (const RosterTrick *trick, guint side);
/* The side's card in this trick, as a position in its hand or as a character; -1 or NULL until it is played.
 */
int roster_trick_get_card (const RosterTrick *trick, guint side);
const RolCharacter *roster_trick_get_character (const RosterTrick *trick, guint side);
int roster_trick_get_winner (const RosterTrick *trick); /* a side, or -1 */
guint roster_trick_get_turn (const RosterTrick *trick); /* the side to move */

G_END_DECLS
