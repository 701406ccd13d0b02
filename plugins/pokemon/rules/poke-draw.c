/* Chooses the pairs of a quiz. A seed must keep dealing the same ones: a golden test pins this file. */

#include "poke-paper.h"

#include <glib/gi18n-lib.h>

#define MAX_TIES 2

static gboolean
is_fresh (const PokeDuel *earlier, guint n_earlier, const PokeSide *left, const PokeSide *right)
{
  for (guint i = 0; i < n_earlier; i++)
    for (guint s = 0; s < 2; s++)
      {
        const PokeSide *side = &earlier[i].sides[s];

        if (side->species == left->species || side->species == right->species ||
            (poke_side_same_types (side, left) && poke_side_same_types (&earlier[i].sides[!s], right)))
          return FALSE;
      }

  return !poke_side_same_types (left, right);
}

/* Takes the first pair of a shuffled pool that fits, so it ends even when few pairs do. */
static gboolean
draw_pair (const PokeRules *rules, GPtrArray *pool, PokeVerdict wanted, PokeDuel *duels, guint round)
{
  for (guint l = 0; l < pool->len; l++)
    for (guint r = 0; r < pool->len; r++)
      {
        const PokeSide *left = g_ptr_array_index (pool, l);
        const PokeSide *right = g_ptr_array_index (pool, r);

        if (poke_rules_judge (rules, left, right) == wanted && is_fresh (duels, round, left, right))
          {
            duels[round] = poke_rules_duel (rules, left, right);
            return TRUE;
          }
      }

  return FALSE;
}

gboolean
poke_paper_draw (const PokeRules *rules, LudoRandom *random, PokeDuel duels[POKE_ROUNDS], GError **error)
{
  PokeVerdict answers[POKE_ROUNDS];
  guint n_ties = ludo_random_below (random, MAX_TIES + 1);

  /* The answers come first: left to chance, nearly half of all pairs would tie. */
  for (guint round = 0; round < POKE_ROUNDS; round++)
    answers[round] = round < n_ties ? POKE_TIE : ludo_random_below (random, 2);
  ludo_random_shuffle (random, answers, POKE_ROUNDS, sizeof *answers);

  for (guint round = 0; round < POKE_ROUNDS; round++)
    {
      g_autoptr (GPtrArray) pool = g_ptr_array_new ();
      guint n_types = round < POKE_ROUNDS / 2 ? 1 : 2;

      for (guint i = 0; i < rules->n_sides; i++)
        if (rules->sides[i].n_types == n_types)
          g_ptr_array_add (pool, &rules->sides[i]);
      ludo_random_shuffle (random, pool->pdata, pool->len, sizeof (gpointer));

      if (!draw_pair (rules, pool, answers[round], duels, round))
        return ludo_fail (error, LUDO_ERROR_INVALID, _ ("The rule set “%s” has too few Pokémon for a quiz."),
                          rules->id);
    }

  return TRUE;
}
