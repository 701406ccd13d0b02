/* What .xlsx and .ods share: the ZIP archive that they come in, and the text that they become. */

#include "ludo-sheet-private.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static gboolean
is_zip (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 4 && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0;
}

static gboolean
contains (GBytes *bytes, const char *text)
{
  return bytes != NULL && g_bytes_get_size (bytes) > 0 &&
         memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text)) != NULL;
}

gboolean
sheet_sniff (GBytes *bytes)
{
  g_autofree char *root = NULL;

  if (is_zip (bytes))
    return TRUE;

  /* A flat .fods is the XML alone. */
  root = ludo_xml_sniff_root (bytes);
  return g_strcmp0 (root, "office:document") == 0 && contains (bytes, "opendocument.spreadsheet");
}

gboolean
sheet_name_is (const char *name, const char *local)
{
  const char *colon = strchr (name, ':');

  return strcmp (colon != NULL ? colon + 1 : name, local) == 0;
}

/* Returns "" for an attribute that is not there. */
const char *
sheet_attribute (const char **names, const char **values, const char *local)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (sheet_name_is (names[i], local))
      return values[i];
  return "";
}

/* Clamped, so that no sum or product of counts overflows. */
guint64
sheet_count (const char *text, guint64 fallback)
{
  guint64 count = g_ascii_strtoull (text, NULL, 10);

  return g_ascii_isdigit (*text) ? MIN (count, G_MAXINT32) : fallback;
}

/* From the stored value, since the one on show may be rounded, or have a thousands separator. */
void
sheet_format_number (GString *cell, const char *value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_assign (cell, g_ascii_formatd (buffer, sizeof buffer, "%.15g", g_ascii_strtod (value, NULL)));
}

gboolean
sheet_fail_damaged (const char *name, GError **error)
{
  return document_fail (error, LUDO_ERROR_INVALID, name, 0, _ ("The spreadsheet is damaged or cut short"));
}

/* The parser would add a line of the XML to this error, so it is kept aside, and another one stops it. */
static gboolean
stop_at_limit (GError **error)
{
  return ludo_fail (error, LUDO_ERROR_LIMIT, "%s", "");
}

static void
pad (GString *text, char c, gsize count)
{
  gsize length = text->len;

  g_string_set_size (text, length + count);
  memset (text->str + length, c, count);
}

static gboolean
check_limits (Sheet *sheet, guint64 row, guint64 line_length, guint64 size)
{
  if (row >= LUDO_TABLE_MAX_ROWS)
    return document_fail_rows (&sheet->past_limit, sheet->name);
  if (line_length > (guint64) LUDO_TABLE_MAX_LINE)
    return document_fail_line (&sheet->past_limit, sheet->name, row + 1);
  if (size > (guint64) LUDO_TABLE_MAX_BYTES)
    return document_fail_size (&sheet->past_limit, sheet->name);
  return TRUE;
}

/* It changes `text`, to one line with no tabs or outer spaces. */
gboolean
sheet_put (Sheet *sheet, guint64 row, guint64 column, char *text, GError **error)
{
  GString *out = sheet->text;

  if (*g_strstrip (g_strdelimit (text, "\t\r\n", ' ')) == '\0')
    return TRUE;
  if (out->len > 0 && (row < sheet->row || (row == sheet->row && column <= sheet->column)))
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("The spreadsheet is damaged or cut short"));
  if (!check_limits (sheet, row, column, 0))
    return stop_at_limit (error);

  if (row > sheet->row)
    {
      pad (out, '\n', row - sheet->row);
      sheet->line_start = out->len;
      sheet->column = 0;
    }
  pad (out, '\t', column - sheet->column);
  if (text[0] == '"')
    cell_append_quoted (out, text);
  else
    g_string_append (out, text);

  sheet->row = row;
  sheet->column = column;
  sheet->first_column = MIN (sheet->first_column, column);
  sheet->last_column = MAX (sheet->last_column, column);
  return check_limits (sheet, row, out->len - sheet->line_start, out->len) || stop_at_limit (error);
}

gboolean
sheet_repeat_row (Sheet *sheet, guint64 times, GError **error)
{
  g_autofree char *line = g_strdup (sheet->text->str + sheet->line_start);

  if (!check_limits (sheet, sheet->row + times, 0, sheet->text->len + times * (strlen (line) + 1)))
    return stop_at_limit (error);
  for (guint64 i = 0; i < times; i++)
    {
      g_string_append_c (sheet->text, '\n');
      sheet->line_start = sheet->text->len;
      g_string_append (sheet->text, line);
    }
  sheet->row += times;
  return TRUE;
}

gboolean
sheet_parse (Sheet *sheet, const char *path, const GMarkupParser *parser, gpointer data, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GBytes *part = g_hash_table_lookup (sheet->parts, path);
  gboolean is_parsed;

  if (part == NULL)
    return sheet_fail_damaged (sheet->name, error);
  is_parsed = ludo_xml_parse (part, sheet->name, parser, data, sheet->cancellable, &cause);
  g_hash_table_remove (sheet->parts, path);
  if (is_parsed)
    return TRUE;

  /* What is wrong with XML that the person never saw is of no use to them. */
  if (g_error_matches (cause, LUDO_ERROR, LUDO_ERROR_INVALID))
    return sheet_fail_damaged (sheet->name, error);
  g_propagate_error (error, sheet->past_limit != NULL ? g_steal_pointer (&sheet->past_limit)
                                                      : g_steal_pointer (&cause));
  return FALSE;
}

/* An entry's stated size may be a lie, so `budget` also counts what really comes out. */
static GBytes *
unpack_entry (Sheet *sheet, Archive *archive, gint64 stated_size, gint64 *budget, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 buffer[16 * 1024];

  while (stated_size <= *budget && data->len <= *budget)
    {
      la_ssize_t n_read = archive_read_data (archive, buffer, sizeof buffer);

      if (g_cancellable_set_error_if_cancelled (sheet->cancellable, error))
        return NULL;
      if (n_read < 0)
        {
          sheet_fail_damaged (sheet->name, error);
          return NULL;
        }
      if (n_read == 0)
        {
          *budget -= data->len;
          return g_byte_array_free_to_bytes (g_steal_pointer (&data));
        }
      g_byte_array_append (data, buffer, n_read);
    }
  document_fail_size (error, sheet->name);
  return NULL;
}

static gboolean
unpack (Sheet *sheet, GBytes *bytes, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  gint64 budget = (gint64) LUDO_TABLE_MAX_BYTES;
  struct archive_entry *entry;
  int status;

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) !=
      ARCHIVE_OK)
    return sheet_fail_damaged (sheet->name, error);

  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK || status == ARCHIVE_WARN)
    {
      const char *path = archive_entry_pathname (entry);
      GBytes *part;

      if (path == NULL || !(g_str_has_suffix (path, ".xml") || g_str_has_suffix (path, ".rels") ||
                            g_str_equal (path, "mimetype")))
        continue;
      part = unpack_entry (sheet, archive, archive_entry_size (entry), &budget, error);
      if (part == NULL)
        return FALSE;
      g_hash_table_insert (sheet->parts, g_strdup (path), part);
    }
  return status == ARCHIVE_EOF || sheet_fail_damaged (sheet->name, error);
}

static gboolean
read_archive (Sheet *sheet, GError **error)
{
  GBytes *type = g_hash_table_lookup (sheet->parts, "mimetype");

  if (g_hash_table_contains (sheet->parts, "xl/workbook.xml"))
    return sheet_read_xlsx (sheet, error);
  if (contains (g_hash_table_lookup (sheet->parts, "META-INF/manifest.xml"), "encryption-data"))
    return document_fail (error, LUDO_ERROR_INVALID, sheet->name, 0,
                          _ ("The document has a password. Save a copy without one."));
  if (contains (type, "opendocument.spreadsheet"))
    return sheet_read_ods (sheet, error);

  if (contains (type, "opendocument"))
    return document_fail_kind (error, sheet->name, contains (type, ".text") ? ".odt" : "OpenDocument");
  if (g_hash_table_contains (sheet->parts, "word/document.xml"))
    return document_fail_kind (error, sheet->name, ".docx");
  return document_fail_kind (error, sheet->name, "ZIP");
}

/* A sheet of one column is read as a text file would be, since whole lines are often pasted into it. */
static void
remove_tabs (GString *text)
{
  gsize length = 0;

  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != '\t')
      text->str[length++] = text->str[i];
  g_string_truncate (text, length);
}

GBytes *
sheet_read (GBytes *bytes, const char *name, gboolean *has_columns, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GString) text = g_string_new (NULL);
  Sheet sheet = { name, cancellable, parts, text, .first_column = G_MAXUINT64 };

  if (!is_zip (bytes))
    g_hash_table_insert (parts, g_strdup ("content.xml"), g_bytes_ref (bytes));
  if (is_zip (bytes) ? !unpack (&sheet, bytes, error) || !read_archive (&sheet, error)
                     : !sheet_read_ods (&sheet, error))
    return NULL;

  *has_columns = sheet.first_column < sheet.last_column;
  if (!*has_columns)
    remove_tabs (text);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
