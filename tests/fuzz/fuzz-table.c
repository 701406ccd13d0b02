/* Any bytes as a table, under the separator that is found and under one that the input's size picks. */

#include "fuzz.h"

static void
read_rows (LudoTable *table, LudoProblems *problems)
{
  gsize length, done = 0;
  const LudoRow *row;

  ludo_table_get_source (table, &length);
  while ((row = ludo_table_next (table, problems)) != NULL)
    {
      g_assert_true (done <= row->start && row->start < row->end && row->end <= row->next &&
                     row->next <= length);
      done = row->next;
      g_assert_cmpuint (strlen (row->text), ==, row->length);
      assert_printable (row->text);
      g_assert_cmpstr (ludo_row_get_cell (row, row->n_cells - 1), !=, "");
      for (guint i = 0; i < row->n_cells; i++)
        {
          assert_printable (row->cells[i]);
          ludo_cell_scan_number (row->cells[i], -1, NULL);
        }
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const columns[] = { "a|ciutat", "b|riu", "c d e", NULL };
  static const char separators[] = "\t;|,:=- ";
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (LudoProblems) problems = ludo_problems_new ("f");
  g_autoptr (GError) error = NULL;
  g_autoptr (LudoTable) table = ludo_table_new (bytes, "f", problems, NULL, &error);
  g_autofree char *told = NULL;

  if (table == NULL)
    {
      assert_explained (error);
      return 0;
    }
  if (!ludo_table_find_header (table, columns, problems))
    ludo_table_set_separator (table, ludo_table_guess_separator (table, LUDO_TABLE_SEPARATORS "-=", 2));
  read_rows (table, problems);
  ludo_table_set_separator (table, separators[size % sizeof separators]);
  read_rows (table, problems);

  told = ludo_problems_to_string (problems);
  assert_printable (told);
  return 0;
}
