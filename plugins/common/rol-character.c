#include "rol-character.h"

#include <glib/gi18n-lib.h>

/* The names are folded, and the first is the id. Files use them whatever the language of the interface. */
typedef struct
{
  const char *label;
  const char *names[5];
} Term;

static const Term species_terms[ROL_N_SPECIES] = {
  { NC_ ("species", "Human"), { "huma", "humano", "human" } },
  { NC_ ("species", "Elf"), { "elf", "elfo" } },
  { NC_ ("species", "Dwarf"), { "nan", "enano", "dwarf" } },
  { NC_ ("species", "Gnome"), { "gnom", "gnomo", "gnome" } },
};

static const Term stat_terms[ROL_N_STATS] = {
  { NC_ ("characteristic", "Strength"), { "strength", "0", "forca", "fuerza" } },
  { NC_ ("characteristic", "Intelligence"),
    { "intelligence", "1", "intel·ligencia", "inteligencia", "intelligencia" } },
  { NC_ ("characteristic", "Agility"), { "agility", "2", "agilitat", "agilidad" } },
  { NC_ ("characteristic", "Spirit"), { "spirit", "3", "esperit", "espiritu" } },
  { NC_ ("characteristic", "Endurance"), { "endurance", "4", "resistencia" } },
};

static int
find_exact (const Term *terms, int n_terms, const char *text)
{
  for (guint n = 0; n < G_N_ELEMENTS (terms->names); n++)
    for (int i = 0; i < n_terms; i++)
      if (terms[i].names[n] != NULL && g_ascii_strcasecmp (terms[i].names[n], text) == 0)
        return i;
  return -1;
}

static int
find_term (const Term *terms, int n_terms, const char *text)
{
  int found = find_exact (terms, n_terms, text);
  g_autofree char *folded = NULL;

  /* Folding allocates, and nearly every row of a large file is spared it. */
  if (found >= 0 || !g_utf8_validate (text, -1, NULL))
    return found;
  folded = ludo_text_fold (text);
  return find_exact (terms, n_terms, folded);
}

const char *
rol_species_get_id (RolSpecies species)
{
  return species_terms[species].names[0];
}

const char *
rol_species_get_label (RolSpecies species)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "species", species_terms[species].label);
}

gboolean
rol_species_parse (const char *text, RolSpecies *species, GError **error)
{
  int found = find_term (species_terms, ROL_N_SPECIES, text);

  if (found < 0)
    {
      /* Translators: a file may name the species in Catalan, Spanish or English only. */
      ludo_fail (error, LUDO_ERROR_INVALID, _ ("“%s” is not a species. Write huma, elf, nan or gnom."), text);
      return FALSE;
    }
  *species = found;
  return TRUE;
}

const char *
rol_stat_get_id (RolStat stat)
{
  return stat_terms[stat].names[0];
}

const char *
rol_stat_get_label (RolStat stat)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "characteristic", stat_terms[stat].label);
}

gboolean
rol_stat_parse (const char *text, RolStat *stat, GError **error)
{
  int found = find_term (stat_terms, ROL_N_STATS, text);

  if (found < 0)
    {
      ludo_fail (
          error, LUDO_ERROR_INVALID,
          _ ("“%s” is not a characteristic. Write strength, intelligence, agility, spirit or endurance, or a number from 0 to 4."),
          text);
      return FALSE;
    }
  *stat = found;
  return TRUE;
}

gboolean
rol_character_equal (const RolCharacter *a, const RolCharacter *b)
{
  return a->species == b->species && a->life == b->life &&
         memcmp (a->stats, b->stats, sizeof a->stats) == 0 && g_str_equal (a->name, b->name);
}

int
rol_character_compare (const RolCharacter *a, const RolCharacter *b)
{
  int lead = 0;

  for (int i = 0; i < ROL_N_STATS; i++)
    lead += (b->stats[i] > a->stats[i]) - (a->stats[i] > b->stats[i]);
  return lead / ROL_N_STATS;
}

char *
rol_character_describe (const RolCharacter *character)
{
  const int *stats = character->stats;

  /* Translators: a character's name, species and numbers. */
  return g_strdup_printf (
      _ ("%s (%s): life %d, strength %d, intelligence %d, agility %d, spirit %d, endurance %d"),
      character->name, rol_species_get_label (character->species), character->life, stats[0], stats[1],
      stats[2], stats[3], stats[4]);
}

JsonObject *
rol_character_to_json (const RolCharacter *character)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", character->name);
  json_object_set_string_member (object, "species", rol_species_get_id (character->species));
  json_object_set_int_member (object, "life", character->life);
  for (int i = 0; i < ROL_N_STATS; i++)
    json_object_set_int_member (object, rol_stat_get_id (i), character->stats[i]);
  return object;
}

gboolean
rol_character_from_json (JsonObject *object, RolCharacter *character, GError **error)
{
  const char *species = ludo_setup_get_string (object, "species", error);

  if (species == NULL)
    return FALSE;
  if (!rol_species_parse (species, &character->species, NULL))
    return ludo_setup_reject ("species", error);
  character->name = ludo_setup_get_string (object, "name", error);
  if (character->name == NULL)
    return FALSE;
  if (*character->name == '\0' || !g_utf8_validate (character->name, -1, NULL))
    return ludo_setup_reject ("name", error);
  for (int i = 0; i < ROL_N_STATS; i++)
    if (!ludo_setup_get_int (object, rol_stat_get_id (i), 0, ROL_MAX_NUMBER, &character->stats[i], error))
      return FALSE;
  return ludo_setup_get_int (object, "life", 0, ROL_MAX_NUMBER, &character->life, error);
}
