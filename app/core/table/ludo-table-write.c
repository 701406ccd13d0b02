/* Writing in the dialect that a file was read in. */

#include "ludo-table-private.h"

static gboolean
needs_quotes (LudoTable *self, const char *cell, gboolean is_first)
{
  char separator = self->separator;

  if (separator == '\0')
    return cell[0] == '"';
  if (cell[0] == '\0')
    return separator == ' ' || self->is_aligned;
  if (is_first && cell[0] == '#')
    return TRUE;

  /* Any other separator is quoted too, or it might be taken for the file's own the next time. */
  return strpbrk (cell, LUDO_TABLE_SEPARATORS "\"\r\n") != NULL || strchr (cell, separator) != NULL;
}

/**
 * ludo_table_append_row:
 * @self: a table
 * @text: where the row goes
 * @cells: (array zero-terminated=1): its cells
 *
 * Writes a row with the table's separator, and no line end. Cells are quoted where they need it, and one
 * that a spreadsheet would take for a formula gets an apostrophe, which reading removes.
 */
void
ludo_table_append_row (LudoTable *self, GString *text, const char *const *cells)
{
  char plain[2] = "";
  const char *separator;

  g_return_if_fail (self != NULL && text != NULL && cells != NULL);

  plain[0] = self->separator != '\0' ? self->separator : ' ';
  separator = self->separator == '-' ? " - " : plain;
  for (guint i = 0; i < self->margin; i++)
    g_string_append (text, separator);

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *defused = starts_formula (cells[i][0]) ? g_strconcat ("'", cells[i], NULL) : NULL;
      const char *cell = defused != NULL ? defused : cells[i];

      if (i > 0)
        g_string_append (text, separator);
      if (needs_quotes (self, cell, i == 0))
        cell_append_quoted (text, cell);
      else
        g_string_append (text, cell);
    }
}

static GBytes *
convert (const char *text, gsize length, const char *encoding, gboolean with_mark)
{
  g_autoptr (GString) marked = g_string_new (with_mark ? "\357\273\277" : "");
  gsize size = 0;
  char *data;

  g_string_append_len (marked, text, length);
  data = g_convert (marked->str, marked->len, encoding, "UTF-8", NULL, &size, NULL);
  return data != NULL ? g_bytes_new_take (data, size) : NULL;
}

/**
 * ludo_table_encode:
 * @self: a table
 * @text: (array length=length) (element-type guint8): the new content of the whole file, as UTF-8
 * @length: its length in bytes
 *
 * Converts text to the file's encoding, with its byte-order mark if it had one. What Windows-1252 cannot
 * hold becomes UTF-8 with a mark. The unchanged source of a text file gives back the very same bytes.
 *
 * Returns: (transfer full): the bytes to save
 */
GBytes *
ludo_table_encode (LudoTable *self, const char *text, gsize length)
{
  GBytes *bytes;

  g_return_val_if_fail (self != NULL && text != NULL && g_utf8_validate_len (text, length, NULL), NULL);

  if (!self->is_spreadsheet && length == self->length && memcmp (text, self->source, length) == 0)
    return g_bytes_ref (self->original);

  bytes = convert (text, length, self->decoded.encoding, self->decoded.has_mark);
  return bytes != NULL ? bytes : convert (text, length, "UTF-8", TRUE);
}
