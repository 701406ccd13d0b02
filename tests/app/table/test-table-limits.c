#include "table-helpers.h"

#define TOO_LARGE "f: The file holds more than the limit of 64 MiB"
#define TOO_MANY "f: The file has more than the limit of 2,000,000 rows"
#define TOO_LONG(line) "f:" line ": The line is longer than the limit of 64 KiB"

/* `size` bytes of lines that each take `line_size`, their end included. */
static GBytes *
lines_of (gsize size, gsize line_size)
{
  char *text = g_strnfill (size, 'a');

  for (gsize i = line_size - 1; i < size; i += line_size)
    text[i] = '\n';
  return g_bytes_new_take (text, size);
}

static void
assert_limit (GBytes *within, GBytes *past, const char *message)
{
  g_autoptr (LudoTable) table = ludo_table_new (within, "f", NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (table);
  g_assert_null (ludo_table_new (past, "f", NULL, NULL, &error));
  g_assert_error (error, LUDO_ERROR, LUDO_ERROR_LIMIT);
  g_assert_cmpstr (error->message, ==, message);
  g_bytes_unref (within);
  g_bytes_unref (past);
}

static void
test_size (void)
{
  assert_limit (lines_of (64 << 20, 1000), lines_of ((64 << 20) + 1, 1000), TOO_LARGE);
}

static void
test_rows (void)
{
  assert_limit (lines_of (4000000, 2), lines_of (4000001, 2), TOO_MANY);
}

static void
test_line (void)
{
  assert_limit (lines_of (70000, 65537), lines_of (70000, 65538), TOO_LONG ("1"));
}

static void
test_unpacked_size (void)
{
  g_autofree char *spaces = g_strnfill (33 << 20, ' ');

  assert_reads (zip_of ("xl/workbook.xml", spaces, "xl/one.xml", spaces, NULL), TOO_LARGE);
}

static void
test_repeats_in_a_sheet_count (void)
{
#define ROW(n, cells) "<table-row number-rows-repeated='" n "'>" cells "</table-row>"
#define CELL(n, text) "<table-cell number-columns-repeated='" n "'><p>" text "</p></table-cell>"
  assert_reads (ods_of (ROW ("2000001", CELL ("1", "a"))), TOO_MANY);
  assert_reads (ods_of (ROW ("1", "") ROW ("1", CELL ("99999999999999999999", "a"))), TOO_LONG ("2"));
  assert_reads (ods_of (ROW ("1000000", CELL ("1000", "a"))), TOO_LARGE);
  assert_reads (ods_of (ROW ("1", CELL ("1", "a")) ROW ("2000000000", CELL ("2000000000", ""))), "a\n");
  assert_reads (xlsx_of ("<row r='2000001'><c><v>1</v></c></row>"), TOO_MANY);
  assert_reads (xlsx_of ("<row><c r='ZZZZZZZZZZZZZZZ1'><v>1</v></c></row>"), TOO_LONG ("1"));
}

static void
cancel_half_way (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_reading_reports_progress_and_stops (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = lines_of (200000, 2);
  g_autoptr (LudoTable) table = ludo_table_new (bytes, "f", NULL, cancellable, NULL);
  g_autoptr (GError) error = NULL;
  guint n_rows = 0;

  ludo_table_set_progress (table, cancel_half_way, cancellable);
  while (ludo_table_next (table, NULL) != NULL)
    n_rows++;
  g_assert_cmpuint (n_rows, >, 50000);
  g_assert_cmpuint (n_rows, <, 60000);

  g_assert_null (ludo_table_new (bytes, "f", NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/limits/size", test_size);
  g_test_add_func ("/table/limits/rows", test_rows);
  g_test_add_func ("/table/limits/line", test_line);
  g_test_add_func ("/table/limits/unpacked-size", test_unpacked_size);
  g_test_add_func ("/table/limits/repeats-in-a-sheet-count", test_repeats_in_a_sheet_count);
  g_test_add_func ("/table/reading-reports-progress-and-stops", test_reading_reports_progress_and_stops);
  return g_test_run ();
}
