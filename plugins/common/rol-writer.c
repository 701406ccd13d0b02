/* Writes a roster's file again, touching only the rows that changed. */

#include "rol-roster-private.h"

#include <glib/gi18n-lib.h>

#define NEW_FILE_HEADER "name\tspecies\tlife\tstrength\tintelligence\tagility\tspirit\tendurance\n"

typedef struct
{
  const RolRoster *roster;
  const char *source;
  GString *text;
  gsize copied;   /* how much of the source has been dealt with */
  guint next_row; /* the first row past that */
} Writer;

static char *
format_field (const RolCharacter *character, RolField field)
{
  if (field == ROL_FIELD_NAME)
    return g_strdup (character->name);
  if (field == ROL_FIELD_SPECIES)
    return g_strdup (rol_species_get_id (character->species));
  return g_strdup_printf ("%d", field == ROL_FIELD_LIFE ? character->life
                                                        : character->stats[field - ROL_FIELD_STATS]);
}

GStrv
rol_roster_dup_fields (const RolRoster *roster, const RolCharacter *character)
{
  GStrv fields = g_new0 (char *, ROL_N_FIELDS + 1);

  for (int field = 0; field < ROL_N_FIELDS; field++)
    {
      guint rank = 0;

      for (int other = 0; other < ROL_N_FIELDS; other++)
        rank += roster->columns[other] < roster->columns[field];
      fields[rank] = format_field (character, field);
    }
  return fields;
}

static void
append_character (const RolRoster *roster, GString *text, const RolCharacter *character, const char *others)
{
  g_auto (GStrv) cells = g_new0 (char *, roster->n_columns + 1);

  for (guint column = 0; column < roster->n_columns; column++)
    {
      int field = rol_roster_get_field (roster, column);

      if (field >= 0)
        cells[column] = format_field (character, field);
      else if (others == NULL)
        cells[column] = g_strdup ("");
      else
        {
          gsize length = strcspn (others, ROL_CELL_BREAK);

          cells[column] = g_strndup (others, length);
          others += length + 1;
        }
    }
  ludo_table_append_row (roster->table, text, (const char *const *) cells);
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
      append_character (roster, writer->text, character, row->others);
      writer->copied = row->end;
    }
  copy_until (writer, row->next);
  writer->next_row++;
}

static void
add_row (Writer *writer, const RolCharacter *character, const char *others)
{
  GString *text = writer->text;
  const char *line_end = ludo_table_get_line_end (writer->roster->table);

  if (text->len > 0 && strchr ("\r\n", text->str[text->len - 1]) == NULL)
    g_string_append (text, line_end);
  append_character (writer->roster, text, character, others);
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
        add_row (&writer, &characters[i], g_array_index (roster->rows, RolRow, rows[i]).others);
    }
  drop_rows (&writer, ROL_NEW_ROW);
  copy_until (&writer, size);
  for (; i < length; i++)
    add_row (&writer, &characters[i], NULL);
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
  if (*name == '\0')
    return ludo_fail (error, LUDO_ERROR_INVALID, _("A character needs a name."));
  if (!survives (roster, name))
    return ludo_fail (
        error, LUDO_ERROR_INVALID,
        _("The file could not give this name back. Try it without signs, or without the names of columns."));
  return TRUE;
}
