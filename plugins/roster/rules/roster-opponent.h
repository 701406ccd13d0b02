#pragma once

#include "roster-half.h"

G_BEGIN_DECLS

typedef enum
{
  ROSTER_LEVEL_EASY,
  ROSTER_LEVEL_NORMAL,
  ROSTER_LEVEL_PERFECT,
  ROSTER_LEVEL_HUMAN,
  ROSTER_N_LEVELS,
} RosterLevel;

/* The computer, for one deal. Saves replay its choices, so they must never change: among equally good moves
 * it takes the lowest card, then the lowest characteristic. */
typedef struct _RosterOpponent RosterOpponent;

RosterOpponent *roster_opponent_new (RosterLevel level, guint64 seed, const RosterHalf *first);
void roster_opponent_free (RosterOpponent *opponent);
RosterLead roster_opponent_lead (RosterOpponent *opponent, const RosterHalf *half);
guint roster_opponent_answer (RosterOpponent *opponent, const RosterHalf *half, RosterLead lead);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RosterOpponent, roster_opponent_free)

G_END_DECLS
