/* OpenDocument spreadsheets: every sheet is in content.xml, with equal neighbours stored once and counted. */

#include "ludo-sheet-private.h"

typedef struct
{
  Sheet *sheet;
  GHashTable *hidden_styles;
  char *style;
  guint skipped_depth; /* inside a comment, a drawing or a sheet that is not wanted */

  guint64 row, column;
  guint64 n_rows, n_columns; /* how many times the current one repeats */
  GString *cell;
  guint paragraph_depth;
  gboolean has_value; /* the cell's text is settled, whatever it shows */
} Reader;

static gboolean
is_cell (const char *element)
{
  return sheet_name_is (element, "table-cell") || sheet_name_is (element, "covered-table-cell");
}

static gboolean
is_skipped (Reader *reader, const char *element, const char **names, const char **values)
{
  if (sheet_name_is (element, "table"))
    return reader->sheet->text->len > 0 ||
           g_hash_table_contains (reader->hidden_styles, sheet_attribute (names, values, "style-name"));
  return sheet_name_is (element, "annotation") || g_str_has_prefix (element, "draw:");
}

static void
start_cell (Reader *reader, const char **names, const char **values)
{
  const char *value = sheet_attribute (names, values, "value");

  reader->n_columns = sheet_count (sheet_attribute (names, values, "number-columns-repeated"), 1);
  reader->has_value = *value != '\0' && g_str_equal (sheet_attribute (names, values, "value-type"), "float");
  g_string_truncate (reader->cell, 0);
  if (g_strcmp0 (ludo_xml_attribute (names, values, "calcext:value-type"), "error") == 0)
    {
      g_string_assign (reader->cell, REPLACEMENT_CHARACTER);
      reader->has_value = FALSE;
    }
  else if (reader->has_value)
    sheet_format_number (reader->cell, value);
}

static void
append (Reader *reader, const char *text, gsize length)
{
  if (reader->paragraph_depth > 0 && !reader->has_value)
    g_string_append_len (reader->cell, text, length);
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
          gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->skipped_depth > 0 || is_skipped (reader, element, names, values))
    reader->skipped_depth++;
  else if (is_cell (element))
    start_cell (reader, names, values);
  else if (sheet_name_is (element, "p"))
    {
      reader->paragraph_depth++;
      append (reader, " ", 1);
    }
  else if (sheet_name_is (element, "s") || sheet_name_is (element, "tab") ||
           sheet_name_is (element, "line-break"))
    append (reader, " ", 1);
  else if (sheet_name_is (element, "table-row"))
    {
      reader->column = 0;
      reader->n_rows = sheet_count (sheet_attribute (names, values, "number-rows-repeated"), 1);
    }
  else if (sheet_name_is (element, "table"))
    reader->row = 0;
  else if (sheet_name_is (element, "style"))
    {
      g_free (reader->style);
      reader->style = g_strdup (sheet_attribute (names, values, "name"));
    }
  else if (sheet_name_is (element, "table-properties") && reader->style != NULL &&
           g_str_equal (sheet_attribute (names, values, "display"), "false"))
    g_hash_table_add (reader->hidden_styles, g_steal_pointer (&reader->style));
}

static void
end_cell (Reader *reader, GError **error)
{
  char *text = g_strstrip (reader->cell->str);

  for (guint64 i = 0; i < reader->n_columns && *text != '\0'; i++)
    if (!sheet_put (reader->sheet, reader->row, reader->column + i, text, error))
      return;
  reader->column += reader->n_columns;
  g_string_truncate (reader->cell, 0);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;
  Sheet *sheet = reader->sheet;

  if (reader->skipped_depth > 0)
    reader->skipped_depth--;
  else if (sheet_name_is (element, "p"))
    reader->paragraph_depth--;
  else if (is_cell (element))
    end_cell (reader, error);
  else if (sheet_name_is (element, "table-row"))
    {
      if (reader->n_rows > 1 && sheet->text->len > 0 && sheet->row == reader->row)
        sheet_repeat_row (sheet, reader->n_rows - 1, error);
      reader->row += reader->n_rows;
    }
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->skipped_depth == 0)
    append (reader, text, length);
}

gboolean
sheet_read_ods (Sheet *sheet, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (GHashTable) hidden_styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { .sheet = sheet, .hidden_styles = hidden_styles, .cell = cell };
  gboolean is_read = sheet_parse (sheet, "content.xml", &parser, &reader, error);

  g_free (reader.style);
  return is_read;
}
