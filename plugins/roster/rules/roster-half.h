#pragma once

#include "rol-character.h"

G_BEGIN_DECLS

#define ROSTER_MAX_HAND 6
#define ROSTER_MIN_HAND 2

/* One half of a tournament: all that the rules and the computer need. A plain value, cheap to copy.
 * Cards are positions in a dealt hand. Hand 0 leads the first trick of both halves; it is the sides that
 * swap. */
typedef struct
{
  const RolCharacter (*cards)[ROSTER_MAX_HAND];
  guint hand_size;
  guint trick;
  guint held[2]; /* a bit for each card */
  guint named;   /* a bit for each characteristic */
} RosterHalf;

typedef struct
{
  guint card;
  RolStat stat;
} RosterLead;

void roster_half_init (RosterHalf *half, const RolCharacter cards[2][ROSTER_MAX_HAND], guint hand_size);
guint roster_half_get_leader (const RosterHalf *half); /* a hand */
gboolean roster_half_holds (const RosterHalf *half, guint hand, guint card);
gboolean roster_half_is_free (const RosterHalf *half, RolStat stat);
gboolean roster_half_is_over (const RosterHalf *half);
/* What the trick is worth to its leader: negative if the answer wins it. */
int roster_half_get_margin (const RosterHalf *half, RosterLead lead, guint answer);
void roster_half_play (RosterHalf *half, RosterLead lead, guint answer);

G_END_DECLS
