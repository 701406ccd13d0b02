#include "poke-file.h"

#include "poke-side.h"

#include <glib/gi18n-lib.h>

#define FORMAT_VERSION 1

static gboolean
check_version (PokeFile *file, GError **error)
{
  int version = g_key_file_get_integer (file->keys, "Format", "Version", NULL);

  if (version > FORMAT_VERSION)
    return ludo_fail (error, LUDO_ERROR_NEWER, _ ("The data file %s needs a newer Ludoteca."), file->path);

  return version == FORMAT_VERSION || poke_file_reject (file, "Format", "Version", error);
}

PokeFile *
poke_file_open (const char *plugin_dir, const char *name, GError **error)
{
  g_autoptr (PokeFile) file = g_new0 (PokeFile, 1);
  g_autoptr (GError) cause = NULL;

  file->path = g_build_filename (plugin_dir, "data", name, NULL);
  file->keys = g_key_file_new ();

  if (!g_key_file_load_from_file (file->keys, file->path, G_KEY_FILE_NONE, &cause))
    {
      ludo_fail (error, LUDO_ERROR_INVALID, _ ("The data file %s cannot be read: %s"), file->path,
                 cause->message);
      return NULL;
    }

  if (!check_version (file, error))
    return NULL;

  g_key_file_remove_group (file->keys, "Format", NULL);
  file->groups = g_key_file_get_groups (file->keys, NULL);
  return g_steal_pointer (&file);
}

void
poke_file_free (PokeFile *file)
{
  g_free (file->path);
  g_key_file_unref (file->keys);
  g_strfreev (file->groups);
  g_free (file);
}

gboolean
poke_file_reject_group (PokeFile *file, const char *group, GError **error)
{
  ludo_fail (error, LUDO_ERROR_INVALID, _ ("In the data file %s, the group [%s] is wrong or missing."),
             file->path, group);
  return FALSE;
}

gboolean
poke_file_reject (PokeFile *file, const char *group, const char *key, GError **error)
{
  ludo_fail (error, LUDO_ERROR_INVALID,
             _ ("In the data file %s, “%s” in the group [%s] is wrong or missing."), file->path, key, group);
  return FALSE;
}

gboolean
poke_file_check_keys (PokeFile *file, const char *group, const char *const *known, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file->keys, group, NULL, NULL);

  for (guint i = 0; keys[i] != NULL; i++)
    if (!g_strv_contains (known, keys[i]))
      return poke_file_reject (file, group, keys[i], error);

  return TRUE;
}

char *
poke_file_get_name (PokeFile *file, const char *group, const char *key, GError **error)
{
  g_autofree char *name = g_key_file_get_value (file->keys, group, key, NULL);

  if (name != NULL && poke_is_name (name))
    return g_steal_pointer (&name);

  poke_file_reject (file, group, key, error);
  return NULL;
}

gboolean
poke_file_get_number (PokeFile *file, const char *group, const char *key, guint max, guint *value,
                      GError **error)
{
  g_autofree char *text = g_key_file_get_value (file->keys, group, key, NULL);

  if (text == NULL)
    return TRUE;

  *value = poke_parse_number (text, max);
  return *value != 0 || poke_file_reject (file, group, key, error);
}

guint
poke_parse_number (const char *text, guint max)
{
  guint64 number;

  return max > 0 && g_ascii_string_to_unsigned (text, 10, 1, max, &number, NULL) ? number : 0;
}
