#pragma once

#include "poke-rules.h"

G_BEGIN_DECLS

/* How one species does against every other. */
typedef struct
{
  const PokeSide *side;
  guint wins;
  guint ties;
  guint losses;
  guint rank; /* from 1; shared by equal wins */
} PokeStanding;

/* Of PokeStanding: most wins first, then by number. */
GArray *poke_league_compute (const PokeRules *rules);
/* How many share the first rank. */
guint poke_league_count_champions (GArray *league);
/* “Slowpoke and Slowbro beat the most opponents.” */
char *poke_league_describe_champions (GArray *league);
/* “55 wins, 25 ties and 19 losses” */
char *poke_standing_describe (const PokeStanding *standing);
GBytes *poke_league_to_csv (GArray *league);

G_END_DECLS
