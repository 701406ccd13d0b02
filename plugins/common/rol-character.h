#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

#define ROL_MAX_NUMBER 1000000

typedef enum
{
  ROL_SPECIES_HUMA,
  ROL_SPECIES_ELF,
  ROL_SPECIES_NAN,
  ROL_SPECIES_GNOM,
  ROL_N_SPECIES,
} RolSpecies;

typedef enum
{
  ROL_STAT_STRENGTH,
  ROL_STAT_INTELLIGENCE,
  ROL_STAT_AGILITY,
  ROL_STAT_SPIRIT,
  ROL_STAT_ENDURANCE,
  ROL_N_STATS,
} RolStat;

/* A plain value. Its name belongs to whatever it came from: a roster, a setup or an entry. */
typedef struct
{
  const char *name;
  RolSpecies species;
  int life;
  int stats[ROL_N_STATS];
} RolCharacter;

const char *rol_species_get_id (RolSpecies species);
const char *rol_species_get_label (RolSpecies species); /* translated and capitalised */
/* Takes an id or a name in Catalan, Spanish or English, in any case. */
gboolean rol_species_parse (const char *text, RolSpecies *species, GError **error);

const char *rol_stat_get_id (RolStat stat);
const char *rol_stat_get_label (RolStat stat); /* translated and capitalised */
/* Takes a number from 0 to 4, or a name in Catalan, Spanish or English. */
gboolean rol_stat_parse (const char *text, RolStat *stat, GError **error);

gboolean rol_character_equal (const RolCharacter *a, const RolCharacter *b);
/* -1 if @a has strictly more in all five characteristics, 1 if @b has, and otherwise 0. */
int rol_character_compare (const RolCharacter *a, const RolCharacter *b);
/* "Karen (Elf): life 12, strength 4, …", for screen readers and the terminal. */
char *rol_character_describe (const RolCharacter *character);

/* For setups. Reading checks every member, and the name stays in @object. */
JsonObject *rol_character_to_json (const RolCharacter *character);
gboolean rol_character_from_json (JsonObject *object, RolCharacter *character, GError **error);

G_END_DECLS
