/* Office Open XML workbooks: a list of sheets, a part for each, and their strings and formats kept apart. */

#include "ludo-sheet-private.h"

/* Day 0 of a workbook's dates as a GDate's Julian day, and how much later old Macs start. */
#define EPOCH_1900 693594
#define DAYS_TO_1904 1462
#define LAST_DAY 2958465

typedef struct
{
  Sheet *sheet;
  GHashTable *paths;    /* from a relationship's id to its part */
  GPtrArray *sheet_ids; /* the visible sheets, in order */
  GPtrArray *strings;   /* the shared ones */
  GHashTable *date_formats;
  GByteArray *is_date; /* for each style of cell */
  gboolean in_cell_styles;
  guint epoch;

  guint64 row, column; /* from 1 */
  char type[16];
  guint64 style;
  GString *cell;
  gboolean in_text, in_phonetics;
} Reader;

static void
on_workbook_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
                   gpointer data, GError **error)
{
  Reader *reader = data;

  if (sheet_name_is (element, "Relationship"))
    {
      const char *target = sheet_attribute (names, values, "Target");

      g_hash_table_insert (reader->paths, g_strdup (sheet_attribute (names, values, "Id")),
                           *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL));
    }
  else if (sheet_name_is (element, "sheet") &&
           strstr (sheet_attribute (names, values, "state"), "idden") == NULL)
    g_ptr_array_add (reader->sheet_ids, g_strdup (sheet_attribute (names, values, "id")));
  else if (sheet_name_is (element, "workbookPr") &&
           strpbrk (sheet_attribute (names, values, "date1904"), "1t"))
    reader->epoch = EPOCH_1900 + DAYS_TO_1904;
}

/* A format shows a date when it has days or years outside its quoted text and [brackets]. */
static gboolean
is_date_format (const char *code)
{
  char closing = '\0';

  for (const char *p = code; *p != '\0'; p++)
    if (closing != '\0')
      closing = *p == closing ? '\0' : closing;
    else if (*p == '"' || *p == '[')
      closing = *p == '[' ? ']' : '"';
    else if (*p == '\\' && p[1] != '\0')
      p++;
    else if (strchr ("dDyY", *p) != NULL)
      return TRUE;
  return FALSE;
}

static void
on_styles_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
                 gpointer data, GError **error)
{
  Reader *reader = data;
  guint format = sheet_count (sheet_attribute (names, values, "numFmtId"), 0);

  if (sheet_name_is (element, "numFmt") && is_date_format (sheet_attribute (names, values, "formatCode")))
    g_hash_table_add (reader->date_formats, GUINT_TO_POINTER (format));
  else if (sheet_name_is (element, "cellXfs"))
    reader->in_cell_styles = TRUE;
  else if (sheet_name_is (element, "xf") && reader->in_cell_styles)
    {
      /* 14 to 17 and 22 are the standard's own date formats. */
      guint8 is_date = (format >= 14 && format <= 17) || format == 22 ||
                       g_hash_table_contains (reader->date_formats, GUINT_TO_POINTER (format));

      g_byte_array_append (reader->is_date, &is_date, 1);
    }
}

/* "C7" is column 3. */
static guint64
parse_column (const char *reference, guint64 fallback)
{
  guint64 column = 0;

  for (const char *p = reference; g_ascii_isupper (*p) && column < G_MAXINT32; p++)
    column = column * 26 + (*p - 'A' + 1);
  return column > 0 ? column : fallback;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
          gpointer data, GError **error)
{
  Reader *reader = data;

  if (sheet_name_is (element, "c"))
    {
      reader->column = parse_column (sheet_attribute (names, values, "r"), reader->column + 1);
      reader->style = sheet_count (sheet_attribute (names, values, "s"), 0);
      g_strlcpy (reader->type, sheet_attribute (names, values, "t"), sizeof reader->type);
      g_string_truncate (reader->cell, 0);
    }
  else if (sheet_name_is (element, "v") || sheet_name_is (element, "t"))
    reader->in_text = !reader->in_phonetics;
  else if (sheet_name_is (element, "si"))
    g_string_truncate (reader->cell, 0);
  else if (sheet_name_is (element, "rPh"))
    reader->in_phonetics = TRUE;
  else if (sheet_name_is (element, "row"))
    {
      reader->row = sheet_count (sheet_attribute (names, values, "r"), reader->row + 1);
      reader->column = 0;
    }
}

/* What XML cannot hold is written as _x000D_, and an underscore that would look like that as _x005F_. */
static char *
unescape (const GString *text)
{
  GString *out = g_string_sized_new (text->len);

  for (const char *p = text->str; *p != '\0'; p++)
    if (p[0] == '_' && p[1] == 'x' && strspn (p + 2, "0123456789ABCDEFabcdef") == 4 && p[6] == '_')
      {
        gunichar c = g_ascii_strtoull (p + 2, NULL, 16);

        if (c != 0 && g_unichar_validate (c))
          g_string_append_unichar (out, c);
        p += 6;
      }
    else
      g_string_append_c (out, *p);
  return g_strstrip (g_string_free (out, FALSE));
}

/* A date is stored as a count of days, which nobody typed. */
static void
format_number (Reader *reader)
{
  double days = g_ascii_strtod (reader->cell->str, NULL);
  GDate date;

  if (reader->style >= reader->is_date->len || !reader->is_date->data[reader->style] ||
      !(days > -EPOCH_1900 && days <= LAST_DAY))
    {
      sheet_format_number (reader->cell, reader->cell->str);
      return;
    }
  g_date_clear (&date, 1);
  g_date_set_julian (&date, reader->epoch + (int) days);
  g_string_printf (reader->cell, "%04u-%02u-%02u", g_date_get_year (&date), g_date_get_month (&date),
                   g_date_get_day (&date));
}

static void
end_cell (Reader *reader, GError **error)
{
  g_autofree char *text = NULL;
  gboolean is_shared = g_str_equal (reader->type, "s");
  guint64 index = is_shared ? sheet_count (reader->cell->str, G_MAXUINT64) : 0;

  if (reader->cell->len == 0)
    return;
  if (reader->row == 0 || reader->column == 0 || (is_shared && index >= reader->strings->len))
    {
      sheet_fail_damaged (reader->sheet->name, error);
      return;
    }

  if (g_str_equal (reader->type, "e"))
    g_string_prepend (reader->cell, REPLACEMENT_CHARACTER " ");
  else if (g_str_equal (reader->type, "b"))
    g_string_assign (reader->cell, reader->cell->str[0] == '0' ? "FALSE" : "TRUE");
  else if (g_str_equal (reader->type, "n") || reader->type[0] == '\0')
    format_number (reader);

  text = is_shared ? g_strdup (reader->strings->pdata[index]) : unescape (reader->cell);
  sheet_put (reader->sheet, reader->row - 1, reader->column - 1, text, error);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  reader->in_text = FALSE;
  if (sheet_name_is (element, "c"))
    end_cell (reader, error);
  else if (sheet_name_is (element, "si"))
    g_ptr_array_add (reader->strings, unescape (reader->cell));
  else if (sheet_name_is (element, "rPh"))
    reader->in_phonetics = FALSE;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->in_text)
    g_string_append_len (reader->cell, text, length);
}

static gboolean
parse_if_there (Reader *reader, const char *path, const GMarkupParser *parser, GError **error)
{
  return !g_hash_table_contains (reader->sheet->parts, path) ||
         sheet_parse (reader->sheet, path, parser, reader, error);
}

static gboolean
read_workbook (Reader *reader, GError **error)
{
  static const GMarkupParser workbook = { on_workbook_start };
  static const GMarkupParser styles = { on_styles_start };
  static const GMarkupParser cells = { on_start, on_end, on_text };
  Sheet *sheet = reader->sheet;

  if (!sheet_parse (sheet, "xl/workbook.xml", &workbook, reader, error) ||
      !sheet_parse (sheet, "xl/_rels/workbook.xml.rels", &workbook, reader, error) ||
      !parse_if_there (reader, "xl/styles.xml", &styles, error) ||
      !parse_if_there (reader, "xl/sharedStrings.xml", &cells, error))
    return FALSE;

  for (guint i = 0; i < reader->sheet_ids->len && sheet->text->len == 0; i++)
    {
      const char *path = g_hash_table_lookup (reader->paths, reader->sheet_ids->pdata[i]);

      reader->row = 0;
      if (!sheet_parse (sheet, path != NULL ? path : "", &cells, reader, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
sheet_read_xlsx (Sheet *sheet, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheet_ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) date_formats = g_hash_table_new (NULL, NULL);
  g_autoptr (GByteArray) is_date = g_byte_array_new ();
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = {
    sheet, paths, sheet_ids, strings, date_formats, is_date, .epoch = EPOCH_1900, .cell = cell
  };

  return read_workbook (&reader, error);
}
