#include "ludo-sheet-private.h"

#define LARGE_FILE ((gsize) 16 * 1024 * 1024)

/* Spreadsheets accept a first line of "sep=;", quoted or not, and pad it when they save it again. */
static void
read_separator_line (LudoTable *self)
{
  const char *end = self->source + self->length;
  const char *line_end = text_find_line_end (self->source, end);
  g_autofree char *line = g_strndup (self->source, line_end - self->source);
  const char *p = line + (line[0] == '"');

  if (g_ascii_strncasecmp (p, "sep=", 4) != 0 || p[4] == '\0' ||
      strchr (LUDO_TABLE_SEPARATORS, p[4]) == NULL ||
      p[5 + strspn (p + 5, LUDO_TABLE_SEPARATORS "\" ")] != '\0')
    return;

  self->declared_separator = p[4];
  self->top = (TablePosition){ text_skip_line_end (line_end, end) - self->source, 1 };
}

static gboolean
decode_text (LudoTable *self, const char *name, LudoProblems *problems, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (self->original, &size);

  /* Decoding is the slow part, so a large file is first measured as it is, unless it may be UTF-16. */
  if (!document_check_is_text (self->original, name, error) ||
      (size > LARGE_FILE && memchr (data, '\0', size) == NULL &&
       !text_check_limits (data, size, name, &self->n_lines, error)))
    return FALSE;
  return text_decode (self->original, name, &self->decoded, problems, error) &&
         document_check_is_text (self->decoded.text, name, error);
}

static gboolean
decode (LudoTable *self, const char *name, LudoProblems *problems, GError **error)
{
  gboolean has_columns = FALSE;

  if (g_bytes_get_size (self->original) > (gsize) LUDO_TABLE_MAX_BYTES)
    return document_fail_size (error, name);

  self->is_spreadsheet = sheet_sniff (self->original);
  if (!self->is_spreadsheet)
    return decode_text (self, name, problems, error);

  self->decoded.text = sheet_read (self->original, name, &has_columns, self->cancellable, error);
  self->decoded.encoding = "UTF-8";
  self->declared_separator = has_columns ? '\t' : '\0';
  return self->decoded.text != NULL;
}

/**
 * ludo_table_new:
 * @bytes: a text file or a spreadsheet
 * @name: its name, for messages; the content alone decides how it is read
 * @problems: (nullable): where doubts about the encoding go
 * @cancellable: (nullable): stops this call, and every later pass over the rows
 * @error: where the cause goes, after @name
 *
 * Decodes or unpacks a file and checks every limit. An empty file is a table with no rows. The separator
 * starts as the declared one, or else as none.
 *
 * Returns: (transfer full) (nullable): the table
 */
LudoTable *
ludo_table_new (GBytes *bytes, const char *name, LudoProblems *problems, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (LudoTable) self = NULL;

  g_return_val_if_fail (bytes != NULL && name != NULL, NULL);

  self = g_new0 (LudoTable, 1);
  self->original = g_bytes_ref (bytes);
  self->columns = g_array_new (FALSE, FALSE, sizeof (int));
  self->row_text = g_string_new (NULL);
  self->cell_text = g_string_new (NULL);
  self->cells = g_ptr_array_new ();
  g_set_object (&self->cancellable, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !decode (self, name, problems, error))
    return NULL;
  self->source = g_bytes_get_data (self->decoded.text, &self->length);
  if (!text_check_limits (self->source, self->length, name, &self->n_lines, error))
    return NULL;

  if (self->declared_separator == '\0')
    read_separator_line (self);
  self->first = self->top;
  ludo_table_set_separator (self, self->declared_separator);
  return g_steal_pointer (&self);
}

/**
 * ludo_table_free:
 * @self: (transfer full): a table
 *
 * Frees a table and its current row.
 */
void
ludo_table_free (LudoTable *self)
{
  g_return_if_fail (self != NULL);

  g_bytes_unref (self->original);
  g_clear_pointer (&self->decoded.text, g_bytes_unref);
  g_clear_object (&self->cancellable);
  g_strfreev (self->header);
  g_free (self->title);
  g_array_unref (self->columns);
  g_string_free (self->row_text, TRUE);
  g_string_free (self->cell_text, TRUE);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

/**
 * ludo_table_set_progress:
 * @self: a table
 * @progress: (nullable) (scope forever) (closure user_data): told how far each pass has got
 * @user_data: passed to @progress
 *
 * Follows the reading. Every pass starts again from 0, so set it just before the one that does the work.
 */
void
ludo_table_set_progress (LudoTable *self, LudoTableProgress progress, gpointer user_data)
{
  g_return_if_fail (self != NULL);

  self->progress = progress;
  self->progress_data = user_data;
}

/**
 * ludo_table_rewind:
 * @self: a table
 *
 * Goes back to the first row, below any header.
 */
void
ludo_table_rewind (LudoTable *self)
{
  g_return_if_fail (self != NULL);

  self->position = self->first;
}

/**
 * ludo_table_count_lines:
 * @self: a table
 *
 * Counts the lines that are not empty, to size a container before reading.
 *
 * Returns: at least the number of rows
 */
guint
ludo_table_count_lines (LudoTable *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_lines;
}

/**
 * ludo_table_get_source:
 * @self: a table
 * @length: (out): the length in bytes
 *
 * Gets the whole file as UTF-8, with nothing cleaned and no byte-order mark. A row's offsets point into it.
 *
 * Returns: (transfer none) (array length=length) (element-type guint8): the text, not NUL-terminated
 */
const char *
ludo_table_get_source (LudoTable *self, gsize *length)
{
  g_return_val_if_fail (self != NULL && length != NULL, NULL);

  *length = self->length;
  return self->source;
}

/**
 * ludo_table_is_spreadsheet:
 * @self: a table
 *
 * Tells whether the source is a sheet turned into tab-separated text, which must be saved under a new name.
 *
 * Returns: whether the file is a spreadsheet
 */
gboolean
ludo_table_is_spreadsheet (LudoTable *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->is_spreadsheet;
}

/**
 * ludo_table_get_line_end:
 * @self: a table
 *
 * Gets the line end to use for a new row.
 *
 * Returns: the first line's, or a line feed
 */
const char *
ludo_table_get_line_end (LudoTable *self)
{
  const char *end, *found;

  g_return_val_if_fail (self != NULL, NULL);

  end = self->source + self->length;
  found = text_find_line_end (self->source, end);
  if (found == end || *found == '\n')
    return "\n";
  return text_skip_line_end (found, end) == found + 2 ? "\r\n" : "\r";
}
