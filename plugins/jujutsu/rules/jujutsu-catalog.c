#include "jujutsu-catalog.h"

#include "jujutsu-fields.h"

#include <glib/gi18n-lib.h>

/* A party that is short of a full side meets curses with this percentage of their life. */
#define SHORT_PARTY_LIFE 70

typedef enum
{
  SPELLS,
  SORCERERS,
  CURSES,
  SPECIES,
  MISSIONS,
  N_FILES
} File;

static const char *const file_names[N_FILES] = { "spells.ini", "sorcerers.ini", "curses.ini", "species.ini",
                                                 "missions.ini" };

struct _JujutsuCatalog
{
  GKeyFile *files[N_FILES];
  GStrv missions;
};

/* A group of a file: one spell, fighter, species or mission, whose id is the group's name. */
typedef struct
{
  JujutsuCatalog *catalog;
  File file;
  const char *id;
} Entry;

static gboolean
blame (Entry entry, const char *key, GError **error)
{
  g_prefix_error (error, "%s: [%s] %s: ", file_names[entry.file], entry.id, key);
  return FALSE;
}

static gboolean
read_field (Entry entry, const JujutsuField *field, gpointer record, GError **error)
{
  g_autofree char *text =
      g_key_file_get_string (entry.catalog->files[entry.file], entry.id, field->key, NULL);

  if (text != NULL)
    g_strstrip (text);
  return jujutsu_field_parse (field, record, g_str_equal (field->key, "Id") ? entry.id : text, error) ||
         blame (entry, field->key, error);
}

/* Any key but the fields and @others is a slip of the pen, which a fallback would hide. */
static gboolean
read_record (Entry entry, const JujutsuField *fields, const char *const *others, gpointer record,
             GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (entry.catalog->files[entry.file], entry.id, NULL, NULL);

  for (GStrv key = keys; *key != NULL; key++)
    {
      const JujutsuField *field = fields;

      while (field->key != NULL && !g_str_equal (field->key, *key))
        field++;
      if (field->key == NULL && !g_strv_contains (others, *key))
        return ludo_fail (error, LUDO_ERROR_INVALID, _ ("there is no such key")) ||
               blame (entry, *key, error);
    }

  for (const JujutsuField *field = fields; field->key != NULL; field++)
    if (!read_field (entry, field, record, error))
      return FALSE;
  return TRUE;
}

/* A list of ids, each of which is in @file. */
static GStrv
read_ids (Entry entry, const char *key, File file, guint min, guint max, GError **error)
{
  g_auto (GStrv) ids =
      g_key_file_get_string_list (entry.catalog->files[entry.file], entry.id, key, NULL, NULL);

  if (ids == NULL)
    ids = g_new0 (char *, 1);

  if (g_strv_length (ids) < min || g_strv_length (ids) > max)
    {
      ludo_fail (error, LUDO_ERROR_INVALID, _ ("it must list from %u to %u ids"), min, max);
      blame (entry, key, error);
      return NULL;
    }

  for (GStrv id = ids; *id != NULL; id++)
    if (!g_key_file_has_group (entry.catalog->files[file], g_strstrip (*id)))
      {
        ludo_fail (error, LUDO_ERROR_INVALID, _ ("“%s” is not in %s"), *id, file_names[file]);
        blame (entry, key, error);
        return NULL;
      }
  return g_steal_pointer (&ids);
}

static gboolean
read_spell (Entry entry, int intelligence, JujutsuSpell *spell, GError **error)
{
  static const JujutsuField growth_field = { "PowerPerIntelligence", JUJUTSU_FIELD_NUMBER, 0, 0, 99, "0" };
  const char *const others[] = { growth_field.key, NULL };
  int growth = 0;

  if (!read_record (entry, jujutsu_spell_fields, others, spell, error) ||
      !read_field (entry, &growth_field, &growth, error))
    return FALSE;

  spell->power = MIN (spell->power + growth * intelligence, 999);
  return TRUE;
}

static gboolean
read_spells (Entry owner, int intelligence, JujutsuProfile *profile, GError **error)
{
  g_auto (GStrv) ids = read_ids (owner, "Spells", SPELLS, 0, JUJUTSU_MAX_SPELLS, error);

  for (GStrv id = ids; id != NULL && *id != NULL; id++)
    {
      JujutsuSpell *spell = &profile->spells[profile->n_spells];

      if (!read_spell ((Entry){ owner.catalog, SPELLS, *id }, intelligence, spell, error))
        return FALSE;
      if (!jujutsu_profile_can_learn (profile, owner.file == CURSES, spell))
        return ludo_fail (error, LUDO_ERROR_INVALID,
                          _ ("“%s” is repeated, or its reach and traits do not suit this fighter"), *id) ||
               blame (owner, "Spells", error);
      profile->n_spells++;
    }
  return ids != NULL;
}

static gboolean
read_profile (Entry entry, JujutsuProfile *profile, GError **error)
{
  static const char *const others[] = { "Spells", NULL };

  return read_record (entry, jujutsu_profile_fields, others, profile, error) &&
         read_spells (entry, 0, profile, error);
}

/* The second of a kind is flyhead2. */
static gboolean
add_fighter (Entry entry, JujutsuSetup *setup, GError **error)
{
  JujutsuProfile *profile = &setup->profiles[setup->n_fighters];

  if (!read_profile (entry, profile, error))
    return FALSE;

  for (int twin = 2; jujutsu_setup_find (setup, profile->id) != JUJUTSU_NOBODY; twin++)
    {
      profile->twin = twin;
      g_snprintf (profile->id, sizeof profile->id, "%.30s%d", entry.id, twin);
    }
  setup->n_fighters++;
  return TRUE;
}

static gboolean
add_side (Entry mission, const char *key, File file, JujutsuSetup *setup, GError **error)
{
  g_auto (GStrv) ids = read_ids (mission, key, file, 1, JUJUTSU_MAX_SIDE, error);

  for (GStrv id = ids; id != NULL && *id != NULL; id++)
    if (!add_fighter ((Entry){ mission.catalog, file, *id }, setup, error))
      return FALSE;
  return ids != NULL;
}

static gboolean
add_guests (JujutsuCatalog *catalog, const JujutsuProfile *guests, int n_guests, JujutsuSetup *setup,
            GError **error)
{
  Entry host = { catalog, SORCERERS, "satoru" };

  if (!g_key_file_has_group (catalog->files[host.file], host.id))
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("“%s” is not in %s"), host.id, file_names[host.file]);
  if (!add_fighter (host, setup, error))
    return FALSE;

  for (int i = 0; i < n_guests; i++)
    {
      JujutsuProfile *guest = &setup->profiles[setup->n_fighters++];

      *guest = guests[i];
      g_snprintf (guest->id, sizeof guest->id, "ally%d", i + 1);
    }

  /* The lesson is about sorcerers who may have stayed at home. */
  setup->lesson[0] = '\0';
  return TRUE;
}

gboolean
jujutsu_catalog_make_setup (JujutsuCatalog *catalog, const char *mission, const JujutsuProfile *guests,
                            int n_guests, JujutsuSetup *setup, GError **error)
{
  static const char *const others[] = { "Party", "Curses", NULL };
  Entry entry = { catalog, MISSIONS, mission };

  g_return_val_if_fail (n_guests <= JUJUTSU_MAX_GUESTS, FALSE);

  if (!g_key_file_has_group (catalog->files[MISSIONS], mission))
    {
      g_autofree char *known = g_strjoinv (", ", catalog->missions);

      return ludo_fail (error, LUDO_ERROR_INVALID, _ ("There is no mission “%s”. The missions are: %s."),
                        mission, known);
    }

  *setup = (JujutsuSetup){ 0 };
  if (!read_record (entry, jujutsu_mission_fields, others, setup, error) ||
      !(n_guests > 0 ? add_guests (catalog, guests, n_guests, setup, error)
                     : add_side (entry, "Party", SORCERERS, setup, error)))
    return FALSE;

  setup->n_sorcerers = setup->n_fighters;
  if (!add_side (entry, "Curses", CURSES, setup, error))
    return FALSE;

  if (setup->n_sorcerers < JUJUTSU_MAX_SIDE)
    for (int i = setup->n_sorcerers; i < setup->n_fighters; i++)
      setup->profiles[i].life = MAX (1, setup->profiles[i].life * SHORT_PARTY_LIFE / 100);
  return TRUE;
}

gboolean
jujutsu_catalog_equip_guest (JujutsuCatalog *catalog, const char *species, int intelligence,
                             JujutsuProfile *guest, GError **error)
{
  static const JujutsuField fields[] = {
    { "Figure", JUJUTSU_FIELD_ID, G_STRUCT_OFFSET (JujutsuProfile, figure), 1, JUJUTSU_ID_SIZE - 1 },
    { NULL },
  };
  static const char *const others[] = { "Spells", NULL };
  Entry entry = { catalog, SPECIES, species };

  if (!g_key_file_has_group (catalog->files[SPECIES], species))
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("“%s” is not in %s"), species, file_names[SPECIES]);
  return read_record (entry, fields, others, guest, error) && read_spells (entry, intelligence, guest, error);
}

static gboolean
check_entry (Entry entry, GError **error)
{
  g_autofree JujutsuSetup *scratch = g_new0 (JujutsuSetup, 1);

  switch (entry.file)
    {
    case SPELLS:
      return read_spell (entry, 0, scratch->profiles->spells, error);
    case SPECIES:
      return jujutsu_catalog_equip_guest (entry.catalog, entry.id, 0, scratch->profiles, error);
    case MISSIONS:
      return jujutsu_catalog_make_setup (entry.catalog, entry.id, NULL, 0, scratch, error);
    default:
      return read_profile (entry, scratch->profiles, error);
    }
}

/* A file refers only to earlier ones. Checking all of it shows a fault at once, and not on the day that
 * somebody reaches that mission. */
static gboolean
load_file (JujutsuCatalog *catalog, File file, const char *dir, GError **error)
{
  g_autofree char *path = g_build_filename (dir, file_names[file], NULL);
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) ids = NULL;

  catalog->files[file] = g_key_file_new ();
  if (!g_key_file_load_from_file (catalog->files[file], path, G_KEY_FILE_NONE, &cause))
    return ludo_fail (error, LUDO_ERROR_INVALID, "%s: %s", file_names[file], cause->message);

  ids = g_key_file_get_groups (catalog->files[file], NULL);
  for (GStrv id = ids; *id != NULL; id++)
    if (!check_entry ((Entry){ catalog, file, *id }, error))
      return FALSE;
  return TRUE;
}

JujutsuCatalog *
jujutsu_catalog_load (const char *dir, GError **error)
{
  g_autoptr (JujutsuCatalog) catalog = g_new0 (JujutsuCatalog, 1);

  for (File file = 0; file < N_FILES; file++)
    if (!load_file (catalog, file, dir, error))
      return NULL;

  catalog->missions = g_key_file_get_groups (catalog->files[MISSIONS], NULL);
  if (catalog->missions[0] == NULL)
    {
      ludo_fail (error, LUDO_ERROR_INVALID, _ ("%s has no missions"), file_names[MISSIONS]);
      return NULL;
    }
  return g_steal_pointer (&catalog);
}

void
jujutsu_catalog_free (JujutsuCatalog *catalog)
{
  for (File file = 0; file < N_FILES; file++)
    g_clear_pointer (&catalog->files[file], g_key_file_unref);
  g_strfreev (catalog->missions);
  g_free (catalog);
}

const char *const *
jujutsu_catalog_list_missions (JujutsuCatalog *catalog)
{
  return (const char *const *) catalog->missions;
}
