/* Loading a file, and saying why one cannot be read at all. */

#include "ludo-table-private.h"

#define READ_SIZE (256 * 1024)

gboolean
document_fail (GError **error, LudoError code, const char *name, guint line, const char *format, ...)
{
  g_autoptr (LudoProblems) problems = ludo_problems_new (name);
  g_autofree char *cause = NULL;
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  ludo_problems_error (problems, line, "%s", cause);
  message = ludo_problems_format (problems, 0);
  g_set_error_literal (error, LUDO_ERROR, code, message);
  return FALSE;
}

gboolean
document_fail_size (GError **error, const char *name)
{
  return document_fail (error, LUDO_ERROR_LIMIT, name, 0, _("The file holds more than the limit of 64 MiB"));
}

gboolean
document_fail_rows (GError **error, const char *name)
{
  return document_fail (error, LUDO_ERROR_LIMIT, name, 0,
                        _("The file has more than the limit of 2,000,000 rows"));
}

gboolean
document_fail_line (GError **error, const char *name, guint line)
{
  return document_fail (error, LUDO_ERROR_LIMIT, name, line,
                        _("The line is longer than the limit of 64 KiB"));
}

gboolean
document_fail_kind (GError **error, const char *name, const char *kind)
{
  return document_fail (error, LUDO_ERROR_INVALID, name, 0,
                        /* Translators: %s is a kind of document, such as PDF or Word. */
                        _("This kind of document (%s) cannot be read. Paste its words, or save it as text."),
                           kind);
}

gboolean
document_check_is_text (GBytes *bytes, const char *name, GError **error)
{
  static const struct
  {
    const char *start;
    const char *kind;
  } signatures[] = {
    { "%PDF-", "PDF" },   { "\320\317\021\340", ".xls, .doc" },
    { "{\\rtf", "RTF" },  { "<!DOCTYPE html", "HTML" },
    { "<html", "HTML" },  { "<?xml", "XML" },
    { "\211PNG", "PNG" }, { "\377\330\377", "JPEG" },
  };
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    {
      gsize needed = strlen (signatures[i].start);

      if (length >= needed && g_ascii_strncasecmp (data, signatures[i].start, needed) == 0)
        return document_fail_kind (error, name, signatures[i].kind);
    }
  return TRUE;
}

/* GIO's own messages follow the system's language, which may not be the player's. */
static void
explain_failure (const GError *cause, const char *name, GError **error)
{
  const char *text = cause->message;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED) || cause->domain == LUDO_ERROR)
    {
      g_propagate_error (error, g_error_copy (cause));
      return;
    }
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    text = _("There is no such file");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    text = _("This is a folder, not a file");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    text = _("You do not have permission to read this file");
  document_fail (error, LUDO_ERROR_INVALID, name, 0, "%s", text);
}

/* A pipe has no size to ask for, so the limit is also checked while reading. */
static GBytes *
read_within_limit (GFile *file, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;
  g_autofree guint8 *buffer = g_malloc (READ_SIZE);
  guint64 size = 0;

  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL)
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  while (size <= (guint64) LUDO_TABLE_MAX_BYTES)
    {
      gssize n_read = g_input_stream_read (G_INPUT_STREAM (stream), buffer, READ_SIZE, cancellable, error);

      if (n_read < 0)
        return NULL;
      if (n_read == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&data));
      size = data->len + n_read;
      g_byte_array_append (data, buffer, n_read);
    }
  document_fail_size (error, name);
  return NULL;
}

/**
 * ludo_table_load:
 * @file: a file
 * @cancellable: (nullable): stops the reading
 * @error: where the cause goes, after the file's name
 *
 * Reads a whole file, unless it is larger than [const@Ludo.TABLE_MAX_BYTES].
 *
 * Returns: (transfer full) (nullable): its bytes
 */
GBytes *
ludo_table_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = NULL;
  GBytes *bytes;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  name = g_file_get_parse_name (file);
  bytes = read_within_limit (file, name, cancellable, &cause);
  if (bytes == NULL)
    explain_failure (cause, name, error);
  return bytes;
}
