#pragma once

#include "rol-character.h"

G_BEGIN_DECLS

/* Four of the five questions. The other, who is more powerful, is rol_character_compare(). */
void roster_count_species (const RolCharacter *characters, guint length, guint counts[ROL_N_SPECIES]);
gint64 roster_sum_life (const RolCharacter *characters, guint length, RolSpecies species);
/* The first on a tie; NULL if there is nobody. */
const RolCharacter *roster_find_best (const RolCharacter *characters, guint length, RolStat stat);
const RolCharacter *roster_find_healthiest (const RolCharacter *characters, guint length);

/* The species in the alphabetical order of what @get_name calls them. */
void roster_sort_species (RolSpecies order[ROL_N_SPECIES], const char *(*get_name) (RolSpecies));
/* The value at the rim of a chart that fits them all. */
int roster_find_scale (const RolCharacter *characters, guint length);

/* A comparison in words: who is more powerful, and why. */
char *roster_state_verdict (const RolCharacter *a, const RolCharacter *b);
char *roster_explain_verdict (const RolCharacter *a, const RolCharacter *b);

G_END_DECLS
