#include "poke-rules.h"

void
poke_rules_free (PokeRules *rules)
{
  g_free (rules->id);
  g_free (rules->label);
  g_free (rules->sides);
  g_free (rules);
}

const PokeSide *
poke_rules_get_side (const PokeRules *rules, guint number)
{
  return number >= 1 && number <= rules->n_sides ? &rules->sides[number - 1] : NULL;
}

gboolean
poke_rules_has_type (const PokeRules *rules, const PokeType *type)
{
  for (guint i = 0; i < rules->n_types; i++)
    if (rules->types[i] == type)
      return TRUE;

  return FALSE;
}

gboolean
poke_rules_adopt (const PokeRules *rules, PokeSide *side)
{
  const PokeSide *here;

  if (side->species == NULL)
    return poke_rules_has_type (rules, side->types[0]) &&
           poke_rules_has_type (rules, side->types[side->n_types - 1]);

  here = poke_rules_get_side (rules, side->species->number);
  if (here != NULL)
    *side = *here;

  return here != NULL;
}

PokeDuel
poke_rules_duel (const PokeRules *rules, const PokeSide *left, const PokeSide *right)
{
  PokeDuel duel = { { *left, *right } };

  for (guint l = 0; l < left->n_types; l++)
    for (guint r = 0; r < right->n_types; r++)
      {
        duel.effects[POKE_LEFT][l][r] = rules->chart[left->types[l]->index][right->types[r]->index];
        duel.effects[POKE_RIGHT][r][l] = rules->chart[right->types[r]->index][left->types[l]->index];
      }

  return duel;
}

PokeVerdict
poke_rules_judge (const PokeRules *rules, const PokeSide *left, const PokeSide *right)
{
  PokeDuel duel = poke_rules_duel (rules, left, right);

  return poke_duel_judge (&duel);
}

guint
poke_rules_get_damage (const PokeRules *rules, const PokeType *attack, const PokeSide *defender)
{
  PokeSide attacker = poke_side_make (NULL, attack, NULL);
  PokeDuel duel = poke_rules_duel (rules, &attacker, defender);

  return poke_duel_get_product (&duel, POKE_LEFT, 0);
}
