#include "roster-half.h"

void
roster_half_init (RosterHalf *half, const RolCharacter cards[2][ROSTER_MAX_HAND], guint hand_size)
{
  guint all = (1U << hand_size) - 1;

  *half = (RosterHalf){ .cards = cards, .hand_size = hand_size, .held = { all, all } };
}

guint
roster_half_get_leader (const RosterHalf *half)
{
  return half->trick % 2;
}

gboolean
roster_half_holds (const RosterHalf *half, guint hand, guint card)
{
  return card < half->hand_size && (half->held[hand] >> card & 1);
}

gboolean
roster_half_is_free (const RosterHalf *half, RolStat stat)
{
  return !(half->named >> stat & 1);
}

gboolean
roster_half_is_over (const RosterHalf *half)
{
  return half->trick == half->hand_size;
}

static int
get_prize (const RolCharacter *winner, const RolCharacter *loser)
{
  return rol_character_compare (winner, loser) < 0 ? 2 * loser->life : loser->life;
}

int
roster_half_get_margin (const RosterHalf *half, RosterLead lead, guint answer)
{
  guint leader = roster_half_get_leader (half);
  const RolCharacter *a = &half->cards[leader][lead.card];
  const RolCharacter *b = &half->cards[!leader][answer];

  if (a->stats[lead.stat] == b->stats[lead.stat])
    return 0;
  return a->stats[lead.stat] > b->stats[lead.stat] ? get_prize (a, b) : -get_prize (b, a);
}

void
roster_half_play (RosterHalf *half, RosterLead lead, guint answer)
{
  guint leader = roster_half_get_leader (half);

  half->held[leader] &= ~(1U << lead.card);
  half->held[!leader] &= ~(1U << answer);
  half->named |= 1U << lead.stat;
  /* Five tricks use up the five characteristics, so all are free again for the sixth. */
  if (++half->trick == ROL_N_STATS)
    half->named = 0;
}
