#pragma once

#include "poke-rules.h"

G_BEGIN_DECLS

#define POKE_ROUNDS 10

/* The questions of one quiz, as read from a setup. It owns all that they refer to, and needs no dex. */
typedef struct
{
  char *rules_id;
  char *rules_label;
  char *player;
  PokeDuel duels[POKE_ROUNDS];
  GHashTable *types;  /* of PokeType, by id */
  GPtrArray *species; /* of PokeSpecies */
} PokePaper;

/* Draws the pairs of a quiz. Fails if the rule set has too few species. */
gboolean poke_paper_draw (const PokeRules *rules, LudoRandom *random, PokeDuel duels[POKE_ROUNDS],
                          GError **error);
void poke_paper_write (JsonObject *setup, const PokeRules *rules, const char *player,
                       const PokeDuel duels[POKE_ROUNDS]);
PokePaper *poke_paper_read (JsonObject *setup, GError **error);
void poke_paper_free (PokePaper *paper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PokePaper, poke_paper_free)

G_END_DECLS
