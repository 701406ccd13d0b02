#include "roster-dice.h"

static int
roll (LudoRandom *random, guint n_dice, guint n_faces)
{
  int sum = 0;

  for (guint i = 0; i < n_dice; i++)
    sum += 1 + ludo_random_below (random, n_faces);
  return sum;
}

void
roster_roll_numbers (RolCharacter *character, LudoRandom *random)
{
  /* Several dice make middling numbers likelier than extreme ones: life from 4 to 28, the rest from 1 to 10.
   */
  character->life = roll (random, 4, 7);
  for (int stat = 0; stat < ROL_N_STATS; stat++)
    character->stats[stat] = roll (random, 3, 4) - 2;
}

static char *
pick_syllable (GKeyFile *names, RolSpecies species, const char *key, LudoRandom *random)
{
  gsize length = 0;
  g_auto (GStrv) syllables =
      g_key_file_get_string_list (names, rol_species_get_id (species), key, &length, NULL);

  return length > 0 ? g_strdup (syllables[ludo_random_below (random, length)]) : NULL;
}

char *
roster_roll_character (RolCharacter *character, const char *plugin_dir, LudoRandom *random)
{
  g_autofree char *path = g_build_filename (plugin_dir, "names.ini", NULL);
  g_autoptr (GKeyFile) names = g_key_file_new ();
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;
  char *name;

  character->species = ludo_random_below (random, ROL_N_SPECIES);
  roster_roll_numbers (character, random);
  g_key_file_load_from_file (names, path, G_KEY_FILE_NONE, NULL);
  start = pick_syllable (names, character->species, "Starts", random);
  end = pick_syllable (names, character->species, "Ends", random);
  name = g_strconcat (start != NULL ? start : rol_species_get_label (character->species), end, NULL);
  character->name = name;
  return name;
}
