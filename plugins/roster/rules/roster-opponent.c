#include "roster-opponent.h"

#define N_POSITIONS (1 << (2 * ROSTER_MAX_HAND + ROL_N_STATS))

struct _RosterOpponent
{
  RosterLevel level;
  LudoRandom random;
  /* By the hand that leads, its card, the characteristic and the answer. */
  int margins[2][ROSTER_MAX_HAND][ROL_N_STATS][ROSTER_MAX_HAND];
  /* The memo. A position's value is stored as 2 × value + 1, which leaves 0 for "not solved yet". Both halves
   * are the same game with the sides swapped, so one memo serves them. */
  int *solved;
};

static int find_lead (RosterOpponent *self, const RosterHalf *half, RosterLead *best);

/* The margin that the leader gets from the rest of the half, if both sides play their best. */
static int
solve (RosterOpponent *self, const RosterHalf *half)
{
  int *memo =
      &self->solved[((half->named << ROSTER_MAX_HAND | half->held[0]) << ROSTER_MAX_HAND) | half->held[1]];
  RosterLead lead;

  if (*memo == 0)
    *memo = 2 * (roster_half_is_over (half) ? 0 : find_lead (self, half, &lead)) + 1;
  return (*memo - 1) / 2;
}

static int
rate_trick (RosterOpponent *self, const RosterHalf *half, RosterLead lead, guint answer)
{
  int margin = self->margins[roster_half_get_leader (half)][lead.card][lead.stat][answer];
  RosterHalf next = *half;

  if (self->level != ROSTER_LEVEL_PERFECT)
    return margin;
  roster_half_play (&next, lead, answer);
  return margin - solve (self, &next);
}

/* Returns the least that the leader can be held to, and stops looking once that is down to @enough. */
static int
find_answer (RosterOpponent *self, const RosterHalf *half, RosterLead lead, int enough, guint *best)
{
  guint held = half->held[!roster_half_get_leader (half)];
  int least = G_MAXINT;

  for (guint card = 0; card < half->hand_size && least > enough; card++)
    {
      int value = held >> card & 1 ? rate_trick (self, half, lead, card) : G_MAXINT;

      if (value < least)
        {
          least = value;
          *best = card;
        }
    }
  return least;
}

static guint
list_leads (const RosterHalf *half, RosterLead leads[ROSTER_MAX_HAND * ROL_N_STATS])
{
  guint n_leads = 0;

  for (guint card = 0; card < half->hand_size; card++)
    if (roster_half_holds (half, roster_half_get_leader (half), card))
      for (int stat = 0; stat < ROL_N_STATS; stat++)
        if (roster_half_is_free (half, stat))
          leads[n_leads++] = (RosterLead){ card, stat };
  return n_leads;
}

static int
find_lead (RosterOpponent *self, const RosterHalf *half, RosterLead *best)
{
  RosterLead leads[ROSTER_MAX_HAND * ROL_N_STATS];
  guint n_leads = list_leads (half, leads);
  int most = G_MININT;

  for (guint i = 0; i < n_leads; i++)
    {
      guint answer;
      int value = find_answer (self, half, leads[i], most, &answer);

      if (value > most)
        {
          most = value;
          *best = leads[i];
        }
    }
  return most;
}

RosterOpponent *
roster_opponent_new (RosterLevel level, guint64 seed, const RosterHalf *first)
{
  RosterOpponent *self = g_new0 (RosterOpponent, 1);
  RosterHalf half = *first;

  self->level = level;
  self->random.state = seed;
  if (level == ROSTER_LEVEL_PERFECT)
    self->solved = g_new0 (int, N_POSITIONS);
  for (half.trick = 0; half.trick < 2; half.trick++)
    for (guint card = 0; card < half.hand_size; card++)
      for (int stat = 0; stat < ROL_N_STATS; stat++)
        for (guint answer = 0; answer < half.hand_size; answer++)
          self->margins[half.trick][card][stat][answer] =
              roster_half_get_margin (&half, (RosterLead){ card, stat }, answer);
  return self;
}

void
roster_opponent_free (RosterOpponent *self)
{
  g_free (self->solved);
  g_free (self);
}

RosterLead
roster_opponent_lead (RosterOpponent *self, const RosterHalf *half)
{
  RosterLead leads[ROSTER_MAX_HAND * ROL_N_STATS] = { 0 };

  if (self->level == ROSTER_LEVEL_EASY)
    return leads[ludo_random_below (&self->random, list_leads (half, leads))];
  find_lead (self, half, &leads[0]);
  return leads[0];
}

guint
roster_opponent_answer (RosterOpponent *self, const RosterHalf *half, RosterLead lead)
{
  guint cards[ROSTER_MAX_HAND] = { 0 };
  guint n_cards = 0;

  if (self->level != ROSTER_LEVEL_EASY)
    {
      find_answer (self, half, lead, G_MININT, &cards[0]);
      return cards[0];
    }
  for (guint card = 0; card < half->hand_size; card++)
    if (roster_half_holds (half, !roster_half_get_leader (half), card))
      cards[n_cards++] = card;
  return cards[ludo_random_below (&self->random, n_cards)];
}
