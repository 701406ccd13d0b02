#pragma once

#include "poke-duel.h"

G_BEGIN_DECLS

/* A rule set: the species with their types, and the chart that goes with them. Its dex owns it. */
typedef struct
{
  char *id;
  char *label; /* a message id */
  const PokeType *types[POKE_MAX_TYPES];
  guint n_types;
  guint8 chart[POKE_MAX_TYPES][POKE_MAX_TYPES]; /* in halves, by the attacking and defending types’ index */
  PokeSide *sides;                              /* number N is at N − 1 */
  guint n_sides;
} PokeRules;

void poke_rules_free (PokeRules *rules);
const PokeSide *poke_rules_get_side (const PokeRules *rules, guint number); /* NULL outside the set */
gboolean poke_rules_has_type (const PokeRules *rules, const PokeType *type);
/* Turns a side of another rule set into its counterpart here, or returns FALSE if it has none. */
gboolean poke_rules_adopt (const PokeRules *rules, PokeSide *side);

PokeDuel poke_rules_duel (const PokeRules *rules, const PokeSide *left, const PokeSide *right);
PokeVerdict poke_rules_judge (const PokeRules *rules, const PokeSide *left, const PokeSide *right);
/* What an attack of one type does to a side, in quarters. */
guint poke_rules_get_damage (const PokeRules *rules, const PokeType *attack, const PokeSide *defender);

G_END_DECLS
