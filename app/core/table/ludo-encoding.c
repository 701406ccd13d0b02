/* From a text file's bytes to UTF-8, with nothing else changed. */

#include "ludo-table-private.h"

#define UTF8_MARK "\357\273\277"
#define SAMPLE_SIZE 4096

const char *
text_find_line_end (const char *text, const char *end)
{
  while (text < end && *text != '\n' && *text != '\r')
    text++;
  return text;
}

const char *
text_skip_line_end (const char *line_end, const char *end)
{
  if (line_end == end)
    return end;
  return line_end + (line_end[0] == '\r' && line_end + 1 < end && line_end[1] == '\n' ? 2 : 1);
}

/* One pass checks both limits, so that reading rows cannot fail half way. Empty lines are not counted. */
gboolean
text_check_limits (const char *text, gsize length, const char *name, guint *n_lines, GError **error)
{
  const char *end = text + length;
  guint line = 1;

  *n_lines = 0;
  for (const char *p = text; p < end; line++)
    {
      const char *line_end = text_find_line_end (p, p + MIN (end - p, LUDO_TABLE_MAX_LINE + 1));

      if (line_end - p > (gssize) LUDO_TABLE_MAX_LINE)
        return document_fail_line (error, name, line);
      if (line_end > p && ++*n_lines > LUDO_TABLE_MAX_ROWS)
        return document_fail_rows (error, name);
      p = text_skip_line_end (line_end, end);
    }
  return TRUE;
}

static guint
line_of (const char *text, const char *place)
{
  guint line = 1;

  for (const char *p = text; p < place; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');
  return line;
}

/* With no mark, UTF-16 shows in the zero half of each Latin letter. */
static const char *
detect_utf16 (const guchar *data, gsize length, gboolean *has_mark)
{
  gsize sample = MIN (length, SAMPLE_SIZE);
  gsize zeros[2] = { 0, 0 };

  *has_mark = length >= 2 && ((data[0] == 0xff && data[1] == 0xfe) || (data[0] == 0xfe && data[1] == 0xff));
  if (*has_mark)
    return data[0] == 0xff ? "UTF-16LE" : "UTF-16BE";

  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == 0;
  if (zeros[1] > sample / 4 && zeros[0] <= zeros[1] / 4)
    return "UTF-16LE";
  if (zeros[0] > sample / 4 && zeros[1] <= zeros[0] / 4)
    return "UTF-16BE";
  return NULL;
}

static gboolean
fail_binary (const char *name, GError **error)
{
  return document_fail (error, LUDO_ERROR_INVALID, name, 0,
                        _ ("This is neither a text file nor a spreadsheet"));
}

static gboolean
decode_utf16 (const char *data, gsize length, const char *name, DecodedText *out, GError **error)
{
  gsize size = 0;
  g_autofree char *text = g_convert (data, length, "UTF-8", out->encoding, NULL, &size, NULL);

  if (text == NULL)
    return document_fail (error, LUDO_ERROR_INVALID, name, 0, _ ("The UTF-16 text is damaged or cut short"));
  if (!g_utf8_validate_len (text, size, NULL))
    return fail_binary (name, error);
  out->text = g_bytes_new_take (g_steal_pointer (&text), size);
  return TRUE;
}

/* Being valid is not enough: “AIXÒ…” in Windows-1252 is valid UTF-8 too, for a Cyrillic sign. */
static gboolean
is_latin_utf8 (const char *line, gsize length)
{
  return (memchr (line, 0xc3, length) != NULL || memchr (line, 0xc2, length) != NULL ||
          memchr (line, 0xe2, length) != NULL) &&
         g_utf8_validate_len (line, length, NULL);
}

/* Old Mac and DOS accents decode as Windows-1252 too, into signs that never follow a small letter. */
static gboolean
has_foreign_accent (const char *line, const char *end)
{
  for (const char *p = line + 1; p < end; p++)
    if ((guchar) *p >= 0x80 && g_ascii_islower (p[-1]) &&
        strchr ("\202\207\210\212\216\230\242\244", *p) != NULL)
      return TRUE;
  return FALSE;
}

/* Returns FALSE at one of the five bytes that Windows-1252 leaves unused. */
static gboolean
append_windows_1252 (GString *out, const char *line, const char *end, char table[128][4])
{
  for (const char *p = line; p < end; p++)
    if ((guchar) *p < 0x80)
      g_string_append_c (out, *p);
    else if (table[*p & 0x7f][0] != '\0')
      g_string_append (out, table[*p & 0x7f]);
    else
      return FALSE;
  return TRUE;
}

static void
fill_windows_1252_table (char table[128][4])
{
  for (guint i = 0; i < 128; i++)
    {
      char byte = (char) (0x80 + i);
      g_autofree char *text = g_convert (&byte, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

      g_strlcpy (table[i], text != NULL ? text : "", sizeof table[i]);
    }
}

/* Line by line, since a file that two people added to may be half UTF-8. */
static gboolean
decode_windows_1252 (const char *data, gsize length, const char *name, DecodedText *out,
                     LudoProblems *problems, GError **error)
{
  g_autoptr (GString) text = g_string_sized_new (length);
  const char *end = data + length;
  guint line = 1, first_legacy = 0, first_foreign = 0;
  gboolean is_mixed = out->has_mark;
  char table[128][4];

  fill_windows_1252_table (table);
  for (const char *p = data, *next; p < end; p = next, line++)
    {
      gsize before = text->len;

      next = text_skip_line_end (text_find_line_end (p, end), end);
      if (is_latin_utf8 (p, next - p))
        {
          g_string_append_len (text, p, next - p);
          is_mixed = TRUE;
          continue;
        }
      if (!append_windows_1252 (text, p, next, table))
        return document_fail (error, LUDO_ERROR_INVALID, name, line,
                              _ ("The text is in an unknown encoding. Save it as UTF-8."));
      if (text->len - before > (gsize) (next - p) && first_legacy == 0)
        first_legacy = line;
      if (first_foreign == 0 && has_foreign_accent (p, next))
        first_foreign = line;
    }

  if (is_mixed)
    ludo_problems_warn (problems, first_legacy,
                        _ ("The file mixes UTF-8 and Windows-1252: check its accents"));
  else
    out->encoding = "WINDOWS-1252";
  if (first_foreign > 0)
    ludo_problems_warn (problems, first_foreign, _ ("The accents look wrong. Save the original as UTF-8."));
  out->text = g_string_free_to_bytes (g_steal_pointer (&text));
  return TRUE;
}

/* “Ã©” is what is left of “é” once a program has taken UTF-8 for Windows-1252 and saved it again. */
static void
warn_of_double_encoding (const char *text, gsize length, LudoProblems *problems)
{
  const char *found = memmem (text, length, "Ã\302", 3);

  if (found != NULL)
    ludo_problems_warn (problems, line_of (text, found),
                        _ ("The accents look wrong. Save the original as UTF-8."));
}

gboolean
text_decode (GBytes *bytes, const char *name, DecodedText *out, LudoProblems *problems, GError **error)
{
  gsize length, skip;
  const char *data = g_bytes_get_data (bytes, &length);

  if (length == 0)
    data = "";
  out->encoding = detect_utf16 ((const guchar *) data, length, &out->has_mark);
  if (out->encoding != NULL)
    {
      skip = out->has_mark ? 2 : 0;
      return decode_utf16 (data + skip, length - skip, name, out, error);
    }

  out->encoding = "UTF-8";
  out->has_mark = length >= 3 && memcmp (data, UTF8_MARK, 3) == 0;
  skip = out->has_mark ? 3 : 0;
  if (memchr (data, '\0', length) != NULL)
    return fail_binary (name, error);
  if (!g_utf8_validate_len (data, length, NULL))
    return decode_windows_1252 (data + skip, length - skip, name, out, problems, error);

  warn_of_double_encoding (data, length, problems);
  out->text =
      length > skip ? g_bytes_new_from_bytes (bytes, skip, length - skip) : g_bytes_new_static ("", 0);
  return TRUE;
}
