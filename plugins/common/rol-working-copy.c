/* A key file, an empty line, and then the roster's own bytes, which may be in any encoding. */

#include "rol-working-copy.h"

#include <glib/gi18n-lib.h>

#define GROUP "Ludoteca Roster"
#define FORMAT_VERSION 1

GBytes *
rol_working_copy_encode (const RolWorkingCopy *copy)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *head = NULL;
  gsize size;
  const char *content = g_bytes_get_data (copy->content, &size);
  GString *text;

  g_key_file_set_integer (keys, GROUP, "Version", FORMAT_VERSION);
  if (copy->path != NULL)
    {
      /* A path need not be UTF-8. */
      g_autofree char *escaped = g_uri_escape_string (copy->path, "/", FALSE);

      g_key_file_set_string (keys, GROUP, "Path", escaped);
    }
  if (copy->checksum != NULL)
    g_key_file_set_string (keys, GROUP, "Checksum", copy->checksum);
  g_key_file_set_boolean (keys, GROUP, "LifeLast", (copy->flags & ROL_READ_LIFE_LAST) != 0);
  g_key_file_set_boolean (keys, GROUP, "Modified", copy->modified);
  g_key_file_set_uint64 (keys, GROUP, "Size", size);
  head = g_key_file_to_data (keys, NULL, NULL);
  text = g_string_append_c (g_string_new (head), '\n');
  return g_string_free_to_bytes (g_string_append_len (text, content, size));
}

gboolean
rol_working_copy_decode (RolWorkingCopy *copy, GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *escaped = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *gap = size > 0 ? memmem (data, size, "\n\n", 2) : NULL;
  gsize start = gap != NULL ? gap + 2 - data : 0;
  int version = 0;

  if (gap != NULL && g_key_file_load_from_data (keys, data, start, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (keys, GROUP, "Version", NULL);
  if (version > FORMAT_VERSION)
    return ludo_fail (error, LUDO_ERROR_NEWER, _ ("The roster’s working copy comes from a newer Ludoteca."));
  if (version < 1 || g_key_file_get_uint64 (keys, GROUP, "Size", NULL) != size - start)
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("The roster’s working copy is damaged."));
  escaped = g_key_file_get_string (keys, GROUP, "Path", NULL);
  *copy = (RolWorkingCopy){
    .content = g_bytes_new_from_bytes (bytes, start, size - start),
    .path = g_uri_unescape_string (escaped, NULL),
    .checksum = g_key_file_get_string (keys, GROUP, "Checksum", NULL),
    .flags = g_key_file_get_boolean (keys, GROUP, "LifeLast", NULL) ? ROL_READ_LIFE_LAST : ROL_READ_DEFAULT,
    .modified = g_key_file_get_boolean (keys, GROUP, "Modified", NULL),
  };
  return TRUE;
}

void
rol_working_copy_clear (RolWorkingCopy *copy)
{
  g_clear_pointer (&copy->content, g_bytes_unref);
  g_clear_pointer (&copy->path, g_free);
  g_clear_pointer (&copy->checksum, g_free);
}

RolRoster *
rol_roster_new_shared (LudoContext *context)
{
  g_autoptr (GBytes) bytes = ludo_context_read_document (context, ROL_DOCUMENT);
  g_autoptr (LudoProblems) ignored = ludo_problems_new (ROL_DOCUMENT);
  g_auto (RolWorkingCopy) copy = { 0 };
  RolRoster *roster = NULL;

  if (bytes != NULL && rol_working_copy_decode (&copy, bytes, NULL))
    roster = rol_roster_read (copy.content, ROL_DOCUMENT, copy.flags, ignored, NULL, NULL);
  return roster != NULL ? roster : rol_roster_new_bundled ();
}
