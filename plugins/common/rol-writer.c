/* Writes a roster's file again, touching only the rows that changed. */

#include "rol-roster-private.h"

#include <glib/gi18n-lib.h>

#define BLANKS " \t"
#define NEW_FILE_HEADER "name\tspecies\tlife\tstrength\tintelligence\tagility\tspirit\tendurance\n"

typedef struct
{
  const RolRoster *roster;
  const char *source;
  GString *text;
  gsize copied;   /* how much of the source has been dealt with */
  guint next_row; /* the first row past that */
} Writer;

static int
get_number (const RolCharacter *character, RolField field)
{
  return field == ROL_FIELD_LIFE ? character->life : character->stats[field - ROL_FIELD_STATS];
}

static char *
format_field (const RolCharacter *character, RolField field)
{
  if (field == ROL_FIELD_NAME)
    return g_strdup (character->name);
  if (field == ROL_FIELD_SPECIES)
    return g_strdup (rol_species_get_id (character->species));
  return g_strdup_printf ("%d", get_number (character, field));
}

/* Where spaces separate and there are only the eight fields, a name's words go unquoted, as people write
 * them. */
static void
add_field (const RolRoster *roster, GStrvBuilder *cells, const RolCharacter *character, RolField field)
{
  g_autofree char *text = format_field (character, field);
  gboolean bare = ludo_table_get_separator (roster->table) == ' ' && roster->n_columns == ROL_N_FIELDS;
  g_auto (GStrv) words = g_strsplit (text, " ", bare ? -1 : 1);

  g_strv_builder_addv (cells, (const char **) words);
}

static void
append_cells (const RolRoster *roster, GString *text, GStrvBuilder *builder)
{
  g_auto (GStrv) cells = g_strv_builder_end (builder);

  ludo_table_append_row (roster->table, text, (const char *const *) cells);
}

static void
append_character (const RolRoster *roster, GString *text, const RolCharacter *character, const char *others)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_auto (GStrv) unknown = g_strsplit (others != NULL ? others : "", ROL_CELL_BREAK, -1);
  guint n_unknown = 0;

  for (guint column = 0; column < roster->n_columns; column++)
    {
      int field = rol_roster_get_field (roster, column);

      if (field >= 0)
        add_field (roster, cells, character, field);
      else
        g_strv_builder_add (cells, unknown[n_unknown] != NULL ? unknown[n_unknown++] : "");
    }
  append_cells (roster, text, cells);
}

/* A row's cells just as they are written, quotes and padding included. */
static GPtrArray *
split_source (const char *text, gsize length, char separator)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  gboolean quoted = FALSE;
  gsize start = 0;

  for (gsize i = 0; i <= length; i++)
    if (i == length || (text[i] == separator && !quoted))
      {
        g_ptr_array_add (cells, g_strndup (text + start, i - start));
        start = i + 1;
      }
    else if (text[i] == '"')
      quoted = !quoted;
  return cells;
}

static gboolean
cell_holds (const char *written, const RolCharacter *character, RolField field)
{
  g_autofree char *unquoted = g_strdelimit (g_strdup (written), "\"", ' ');
  g_autofree char *cell = ludo_cell_clean (unquoted);
  RolSpecies species;
  gint64 number;

  if (field == ROL_FIELD_NAME)
    return g_str_equal (cell, character->name);
  if (field == ROL_FIELD_SPECIES)
    return rol_species_parse (cell, &species, NULL) && species == character->species;
  return ludo_cell_scan_number (cell, -1, &number) == LUDO_NUMBER_OK &&
         number == get_number (character, field);
}

/* The blanks around @written stay: they line the columns up, and a dash separates only between them. */
static void
replace_cell (Writer *writer, const char *written, const RolCharacter *character, RolField field)
{
  g_autoptr (GStrvBuilder) edited = g_strv_builder_new ();
  gsize start = strspn (written, BLANKS);
  gsize end = strlen (written);

  while (end > start && strchr (BLANKS, written[end - 1]) != NULL)
    end--;
  add_field (writer->roster, edited, character, field);
  g_string_append_len (writer->text, written, start);
  append_cells (writer->roster, writer->text, edited);
  g_string_append (writer->text, written + end);
}

/* Reading cleans a cell, so writing it again could change a teacher's note or a negative number in an unknown
 * column. This copies every cell that was not edited; it fails if the row is not simply cells in a line. */
static gboolean
patch_row (Writer *writer, guint index, const RolCharacter *character)
{
  const RolRoster *roster = writer->roster;
  const RolRow *row = &g_array_index (roster->rows, RolRow, index);
  char separator = ludo_table_get_separator (roster->table);
  g_autoptr (GPtrArray) cells = split_source (writer->source + row->start, row->end - row->start, separator);

  for (int field = 0; field < ROL_N_FIELDS; field++)
    if (roster->columns[field] >= cells->len ||
        !cell_holds (cells->pdata[roster->columns[field]],
                     &g_array_index (roster->characters, RolCharacter, index), field))
      return FALSE;

  for (guint column = 0; column < cells->len; column++)
    {
      int field = rol_roster_get_field (roster, column);

      if (column > 0)
        g_string_append_c (writer->text, separator);
      if (field < 0 || cell_holds (cells->pdata[column], character, field))
        g_string_append (writer->text, cells->pdata[column]);
      else
        replace_cell (writer, cells->pdata[column], character, field);
    }
  return TRUE;
}

/* @index is the row that the character came from. */
static void
write_row (Writer *writer, guint index, const RolCharacter *character)
{
  if (index == ROL_NEW_ROW)
    append_character (writer->roster, writer->text, character, NULL);
  else if (!patch_row (writer, index, character))
    append_character (writer->roster, writer->text, character,
                      g_array_index (writer->roster->rows, RolRow, index).others);
}

static void
copy_until (Writer *writer, gsize offset)
{
  g_string_append_len (writer->text, writer->source + writer->copied, offset - writer->copied);
  writer->copied = offset;
}

/* The rows before @end that are still waiting were deleted. What lies between them stays. */
static void
drop_rows (Writer *writer, guint end)
{
  for (; writer->next_row < MIN (end, writer->roster->rows->len); writer->next_row++)
    {
      const RolRow *row = &g_array_index (writer->roster->rows, RolRow, writer->next_row);

      copy_until (writer, row->start);
      writer->copied = row->next;
    }
}

static void
replace_row (Writer *writer, const RolCharacter *character)
{
  const RolRoster *roster = writer->roster;
  const RolRow *row = &g_array_index (roster->rows, RolRow, writer->next_row);

  if (!rol_character_equal (character, &g_array_index (roster->characters, RolCharacter, writer->next_row)))
    {
      copy_until (writer, row->start);
      write_row (writer, writer->next_row, character);
      writer->copied = row->end;
    }
  copy_until (writer, row->next);
  writer->next_row++;
}

static void
add_row (Writer *writer, guint index, const RolCharacter *character)
{
  GString *text = writer->text;
  const char *line_end = ludo_table_get_line_end (writer->roster->table);

  if (text->len > 0 && strchr ("\r\n", text->str[text->len - 1]) == NULL)
    g_string_append (text, line_end);
  write_row (writer, index, character);
  g_string_append (text, line_end);
}

GBytes *
rol_roster_write (const RolRoster *roster, const RolCharacter *characters, const guint *rows, guint length)
{
  gsize size;
  const char *source = ludo_table_get_source (roster->table, &size);
  g_autoptr (GString) text = g_string_sized_new (size);
  Writer writer = { roster, source, text };
  guint i = 0;

  for (; rows != NULL && i < length && rows[i] != ROL_NEW_ROW; i++)
    {
      drop_rows (&writer, rows[i]);
      if (rows[i] == writer.next_row)
        replace_row (&writer, &characters[i]);
      else
        add_row (&writer, rows[i], &characters[i]);
    }
  drop_rows (&writer, ROL_NEW_ROW);
  copy_until (&writer, size);
  for (; i < length; i++)
    add_row (&writer, ROL_NEW_ROW, &characters[i]);
  return ludo_table_encode (roster->table, text->str, text->len);
}

GBytes *
rol_write_characters (const RolCharacter *characters, guint length)
{
  g_autoptr (GBytes) header = g_bytes_new_static (NEW_FILE_HEADER, strlen (NEW_FILE_HEADER));
  g_autoptr (RolRoster) empty = rol_roster_read (header, "", ROL_READ_DEFAULT, NULL, NULL, NULL);

  return rol_roster_write (empty, characters, NULL, length);
}

/* The surest test is to try. The name goes alone into this file's layout, which is the worst case: no other
 * row helps the reader to tell the separator, or to see that this one is not a header. */
static gboolean
survives (const RolRoster *roster, const char *name)
{
  const RolCharacter character = { .name = name };
  const char *const *header = ludo_table_get_header (roster->table);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (RolRoster) again = NULL;

  if (header != NULL)
    {
      ludo_table_append_row (roster->table, text, header);
      g_string_append_c (text, '\n');
    }
  append_character (roster, text, &character, NULL);
  bytes = ludo_table_encode (roster->table, text->str, text->len);
  again = rol_roster_read (bytes, "", roster->flags, NULL, NULL, NULL);
  return again != NULL && rol_roster_get_length (again) == 1 &&
         rol_character_equal (rol_roster_get_characters (again), &character);
}

gboolean
rol_roster_check_name (const RolRoster *roster, const char *name, GError **error)
{
  g_autofree char *clean = ludo_cell_clean (name);

  if (*name == '\0')
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("A character needs a name."));
  if (!g_str_equal (name, clean) || !survives (roster, name))
    return ludo_fail (
        error, LUDO_ERROR_INVALID,
        _ ("The file could not give this name back. Try it without signs, or without the names of columns."));
  return TRUE;
}
