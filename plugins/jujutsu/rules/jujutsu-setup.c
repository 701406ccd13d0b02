#include "jujutsu-setup.h"

#include "jujutsu-fields.h"

#include <glib/gi18n-lib.h>

const char *
jujutsu_profile_get_name (const JujutsuProfile *profile)
{
  g_autofree char *numbered = NULL;

  if (profile->guest)
    return profile->name;
  if (profile->twin == 0)
    return _ (profile->name);

  /* There are only a handful of these, and interning them spares every caller a copy to free. */
  numbered = g_strdup_printf ("%s %d", _ (profile->name), profile->twin);
  return g_intern_string (numbered);
}

static JsonObject *
append_record (JsonArray *array, const JujutsuField *fields, gconstpointer record)
{
  JsonObject *object = json_object_new ();

  jujutsu_fields_write (fields, record, object);
  json_array_add_object_element (array, object);
  return object;
}

static JsonArray *
write_side (const JujutsuProfile *profiles, int n_profiles)
{
  JsonArray *side = json_array_new ();

  for (const JujutsuProfile *profile = profiles; profile < profiles + n_profiles; profile++)
    {
      JsonArray *spells = json_array_new ();

      for (int i = 0; i < profile->n_spells; i++)
        append_record (spells, jujutsu_spell_fields, &profile->spells[i]);
      json_object_set_array_member (append_record (side, jujutsu_profile_fields, profile), "spells", spells);
    }
  return side;
}

void
jujutsu_setup_write (const JujutsuSetup *setup, JsonObject *object)
{
  int n_sorcerers = setup->n_sorcerers;

  ludo_setup_set_seed (object, "seed", setup->seed);
  jujutsu_fields_write (jujutsu_mission_fields, setup, object);
  json_object_set_array_member (object, "sorcerers", write_side (setup->profiles, n_sorcerers));
  json_object_set_array_member (object, "curses",
                                write_side (setup->profiles + n_sorcerers, setup->n_fighters - n_sorcerers));
}

static gboolean
read_profile (JujutsuProfile *profile, gboolean is_curse, JsonObject *object, GError **error)
{
  JsonArray *spells = ludo_setup_get_array (object, "spells", JSON_TYPE_OBJECT, 0, JUJUTSU_MAX_SPELLS, error);

  if (spells == NULL || !jujutsu_fields_read (jujutsu_profile_fields, profile, object, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (spells); i++)
    {
      JujutsuSpell *spell = &profile->spells[i];

      if (!jujutsu_fields_read (jujutsu_spell_fields, spell, json_array_get_object_element (spells, i),
                                error))
        return FALSE;
      if (!jujutsu_profile_can_learn (profile, is_curse, spell))
        return ludo_setup_reject ("spells", error);
      profile->n_spells++;
    }
  return TRUE;
}

static gboolean
read_side (JujutsuSetup *setup, gboolean curses, JsonObject *object, GError **error)
{
  const char *key = curses ? "curses" : "sorcerers";
  JsonArray *side = ludo_setup_get_array (object, key, JSON_TYPE_OBJECT, 1, JUJUTSU_MAX_SIDE, error);

  if (side == NULL)
    return FALSE;

  for (guint i = 0; i < json_array_get_length (side); i++)
    {
      JujutsuProfile *profile = &setup->profiles[setup->n_fighters];

      if (!read_profile (profile, curses, json_array_get_object_element (side, i), error))
        return FALSE;
      if (jujutsu_setup_find (setup, profile->id) != JUJUTSU_NOBODY)
        return ludo_setup_reject (key, error);
      setup->n_fighters++;
    }
  return TRUE;
}

gboolean
jujutsu_setup_read (JujutsuSetup *setup, JsonObject *object, GError **error)
{
  *setup = (JujutsuSetup){ 0 };

  if (!ludo_setup_get_seed (object, "seed", &setup->seed, error) ||
      !jujutsu_fields_read (jujutsu_mission_fields, setup, object, error) ||
      !read_side (setup, FALSE, object, error))
    return FALSE;

  setup->n_sorcerers = setup->n_fighters;
  return read_side (setup, TRUE, object, error);
}

int
jujutsu_setup_find (const JujutsuSetup *setup, const char *id)
{
  for (int i = 0; i < setup->n_fighters; i++)
    if (g_str_equal (setup->profiles[i].id, id))
      return i;
  return JUJUTSU_NOBODY;
}

int
jujutsu_profile_find_spell (const JujutsuProfile *profile, const char *id)
{
  for (int i = 0; i < profile->n_spells; i++)
    if (g_str_equal (profile->spells[i].id, id))
      return i;
  return JUJUTSU_NO_SPELL;
}

gboolean
jujutsu_profile_can_learn (const JujutsuProfile *profile, gboolean is_curse, const JujutsuSpell *spell)
{
  gboolean is_friendly = spell->reach == JUJUTSU_REACH_FRIEND;
  gboolean helps = (spell->traits & (JUJUTSU_SHIELD | JUJUTSU_HEAL)) != 0;
  int on_intents = JUJUTSU_LURE | JUJUTSU_WEAKEN | JUJUTSU_INTERRUPT;

  /* Its id has to name one move. */
  if (g_str_equal (spell->id, "attack") || g_str_equal (spell->id, "guard") ||
      jujutsu_profile_find_spell (profile, spell->id) != JUJUTSU_NO_SPELL)
    return FALSE;

  /* A curse's target is drawn from the sorcerers, who announce nothing. */
  if (is_curse && (is_friendly || spell->traits & on_intents))
    return FALSE;

  return is_friendly == helps && (spell->splash == 0 || (spell->reach == JUJUTSU_REACH_FOE && !is_curse));
}
