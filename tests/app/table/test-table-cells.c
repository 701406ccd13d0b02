#include "table-helpers.h"

static void
test_look_alikes_become_one_spelling (void)
{
  static const char *const pairs[][2] = {
    { "coŀlegi", "col·legi" },
    { "col.legi", "col·legi" },
    { "col•legi", "col·legi" },
    { "col∙legi", "col·legi" },
    { "col‧legi", "col·legi" },
    { "COĿLEGI", "COL·LEGI" },
    { "COL.LEGI", "COL·LEGI" },
    { "col\302\255.legi", "col·legi" },
    { "el sol. La lluna", "el sol. La lluna" },
    { "• gat", "• gat" },
    { "l’ós", "l'ós" },
    { "\302\240pa\302\240sec\t", "pa sec" },
    { "a\342\200\215b\342\200\256c", "abc" },
    { "\033[2Jgat\a", "[2Jgat" },
    { "\033[1;32mgat\033[m", "gat" },
    { "o\314\201s", "ós" },
    { "un\r\ndos", "un dos" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autofree char *clean = ludo_cell_clean (pairs[i][0]);

      g_assert_cmpstr (clean, ==, pairs[i][1]);
    }
}

static void
test_accents_compose_all_along_a_long_cell (void)
{
  g_autoptr (GString) decomposed = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *clean = NULL;

  for (guint i = 0; i < 500; i++)
    {
      g_string_append (decomposed, "c\314\247al•la\314\200");
      g_string_append (expected, "çal·là");
    }
  clean = ludo_cell_clean (decomposed->str);
  g_assert_cmpstr (clean, ==, expected->str);
}

static void
test_whole_numbers_in_any_spelling (void)
{
  static const char *const fives[] = { "5",    "5.0",    "5,0",     "05",    "+5",
                                       "5.00", "5,0000", "005.000", "5E+00", "0,5e+01" };

  for (gsize i = 0; i < G_N_ELEMENTS (fives); i++)
    {
      gint64 value = 0;

      g_assert_true (ludo_cell_parse_number (fives[i], 5, 5, &value, NULL));
      g_assert_cmpint (value, ==, 5);
    }
  g_assert_cmpint (ludo_cell_scan_number ("12 gats", 2, NULL), ==, LUDO_NUMBER_OK);
}

static void
test_a_bad_number_names_its_cause (void)
{
  static const char *const pairs[][2] = {
    { "1.000", "“1.000” is ambiguous: write the number with no point or comma" },
    { "1,000", "“1,000” is ambiguous: write the number with no point or comma" },
    { "1.000.000", "“1.000.000” is ambiguous: write the number with no point or comma" },
    { "2,5", "“2,5” is not a whole number" },
    { "0.500", "“0.500” is not a whole number" },
    { "1.25E+01", "“1.25E+01” is not a whole number" },
    { "5a", "“5a” is not a number" },
    { "-", "“-” is not a number" },
    { "", "A number is missing" },
    { "-1", "“-1” is not between 0 and 9000" },
    { "18446744073709551621", "“18446744073709551621” is not between 0 and 9000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (ludo_cell_parse_number (pairs[i][0], 0, 9000, NULL, &error));
      g_assert_cmpstr (error->message, ==, pairs[i][1]);
    }
}

static void
test_problems_are_in_order_of_line (void)
{
  g_autoptr (LudoProblems) problems = ludo_problems_new ("rius.txt");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  ludo_problems_warn (problems, 0, "whole");
  g_assert_true (ludo_problems_check (problems, NULL));
  ludo_problems_error (problems, 9, "late %s", "100%s");
  ludo_problems_error (problems, 2, "early");

  text = ludo_problems_to_string (problems);
  g_assert_cmpstr (text, ==, "rius.txt: warning: whole\nrius.txt:2: early\nrius.txt:9: late 100%s\n");
  g_assert_false (ludo_problems_check (problems, &error));
  g_assert_cmpstr (error->message, ==, "rius.txt:2: early\nrius.txt:9: late 100%s");
}

static void
test_problems_stay_small_and_printable (void)
{
  g_autoptr (LudoProblems) problems = ludo_problems_new ("f");
  g_autofree char *cell = g_strnfill (5000, 'x');
  g_autofree char *text = NULL;

  ludo_problems_error (problems, 1, "\033%s is wrong", cell);
  for (guint i = 0; i < LUDO_PROBLEMS_KEPT + 1; i++)
    ludo_problems_error (problems, i + 2, "bad");

  text = ludo_problems_to_string (problems);
  g_assert_null (strchr (text, '\033'));
  g_assert_cmpuint (strlen (ludo_problems_get (problems, 0)->cause), <, 500);
  g_assert_true (g_str_has_suffix (ludo_problems_get (problems, 0)->cause, "x is wrong"));
  g_assert_cmpuint (ludo_problems_count_errors (problems), ==, LUDO_PROBLEMS_KEPT + 2);
  g_assert_true (g_str_has_suffix (text, "f: There are 2 more problems\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cell/look-alikes-become-one-spelling", test_look_alikes_become_one_spelling);
  g_test_add_func ("/cell/accents-compose-all-along", test_accents_compose_all_along_a_long_cell);
  g_test_add_func ("/cell/whole-numbers-in-any-spelling", test_whole_numbers_in_any_spelling);
  g_test_add_func ("/cell/a-bad-number-names-its-cause", test_a_bad_number_names_its_cause);
  g_test_add_func ("/problems/are-in-order-of-line", test_problems_are_in_order_of_line);
  g_test_add_func ("/problems/stay-small-and-printable", test_problems_stay_small_and_printable);
  return g_test_run ();
}
