/* Saying why a file cannot be read at all. */

#include "ludo-table-private.h"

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
  return document_fail (error, LUDO_ERROR_LIMIT, name, 0, _ ("The file holds more than the limit of 64 MiB"));
}

gboolean
document_fail_rows (GError **error, const char *name)
{
  return document_fail (error, LUDO_ERROR_LIMIT, name, 0,
                        _ ("The file has more than the limit of 2,000,000 rows"));
}

gboolean
document_fail_line (GError **error, const char *name, guint line)
{
  return document_fail (error, LUDO_ERROR_LIMIT, name, line,
                        _ ("The line is longer than the limit of 64 KiB"));
}

gboolean
document_fail_kind (GError **error, const char *name, const char *kind)
{
  return document_fail (error, LUDO_ERROR_INVALID, name, 0,
                        /* Translators: %s is a kind of document, such as PDF or Word. */
                        _ ("This kind of document (%s) cannot be read. Paste its words, or save it as text."),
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
