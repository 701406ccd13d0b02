#include "roster-questions.h"

#include <glib/gi18n-lib.h>

#define USUAL_SCALE 10

void
roster_count_species (const RolCharacter *characters, guint length, guint counts[ROL_N_SPECIES])
{
  memset (counts, 0, ROL_N_SPECIES * sizeof *counts);
  for (guint i = 0; i < length; i++)
    counts[characters[i].species]++;
}

gint64
roster_sum_life (const RolCharacter *characters, guint length, RolSpecies species)
{
  gint64 life = 0;

  for (guint i = 0; i < length; i++)
    if (characters[i].species == species)
      life += characters[i].life;
  return life;
}

const RolCharacter *
roster_find_best (const RolCharacter *characters, guint length, RolStat stat)
{
  const RolCharacter *best = NULL;

  for (guint i = 0; i < length; i++)
    if (i == 0 || characters[i].stats[stat] > best->stats[stat])
      best = &characters[i];
  return best;
}

const RolCharacter *
roster_find_healthiest (const RolCharacter *characters, guint length)
{
  const RolCharacter *best = NULL;

  for (guint i = 0; i < length; i++)
    if (i == 0 || characters[i].life > best->life)
      best = &characters[i];
  return best;
}

static int
compare_species (gconstpointer a, gconstpointer b, gpointer user_data)
{
  char *const *keys = user_data;

  return strcmp (keys[*(const RolSpecies *) a], keys[*(const RolSpecies *) b]);
}

void
roster_sort_species (RolSpecies order[ROL_N_SPECIES], const char *(*get_name) (RolSpecies))
{
  g_auto (GStrv) keys = g_new0 (char *, ROL_N_SPECIES + 1);

  for (int i = 0; i < ROL_N_SPECIES; i++)
    {
      order[i] = i;
      keys[i] = ludo_text_fold (get_name (i));
    }
  qsort_r (order, ROL_N_SPECIES, sizeof *order, compare_species, keys);
}

int
roster_find_scale (const RolCharacter *characters, guint length)
{
  int scale = USUAL_SCALE;

  for (guint i = 0; i < length; i++)
    for (int stat = 0; stat < ROL_N_STATS; stat++)
      scale = MAX (scale, characters[i].stats[stat]);
  return scale;
}

char *
roster_state_verdict (const RolCharacter *a, const RolCharacter *b)
{
  int verdict = rol_character_compare (a, b);

  if (verdict == 0)
    return g_strdup (_ ("Neither is more powerful"));
  /* Translators: a character's name. Do not make an adjective agree with it. */
  return g_strdup_printf (_ ("%s is more powerful"), verdict < 0 ? a->name : b->name);
}

/* Lists the characteristics where @a has more than @b, or else those where they are level. */
static char *
list_stats (const RolCharacter *a, const RolCharacter *b, gboolean level)
{
  g_auto (GStrv) labels = g_new0 (char *, ROL_N_STATS + 1);
  guint count = 0;

  for (int stat = 0; stat < ROL_N_STATS; stat++)
    if (level ? a->stats[stat] == b->stats[stat] : a->stats[stat] > b->stats[stat])
      labels[count++] = g_utf8_strdown (rol_stat_get_label (stat), -1);
  return count > 0 ? ludo_text_join ((const char *const *) labels) : NULL;
}

static void
append_advantage (GString *text, const RolCharacter *a, const RolCharacter *b)
{
  g_autofree char *stats = list_stats (a, b, FALSE);

  if (stats == NULL)
    return;
  /* Translators: a name and a list of characteristics: "Karen has more agility and spirit." */
  g_string_append_printf (text, _ ("%s has more %s."), a->name, stats);
  g_string_append_c (text, ' ');
}

char *
roster_explain_verdict (const RolCharacter *a, const RolCharacter *b)
{
  int verdict = rol_character_compare (a, b);
  g_autofree char *level = list_stats (a, b, TRUE);
  GString *text;

  if (verdict != 0)
    return g_strdup_printf (_ ("%s has more in all five characteristics."), verdict < 0 ? a->name : b->name);
  text = g_string_new (NULL);
  append_advantage (text, a, b);
  append_advantage (text, b, a);
  if (level != NULL)
    {
      /* Translators: a list of characteristics. */
      g_string_append_printf (text, _ ("They have the same %s."), level);
      g_string_append_c (text, ' ');
    }
  g_string_append (text, _ ("It takes more in all five."));
  return g_string_free (text, FALSE);
}
