#include "counting-game.h"

static void
assert_takes (char *found, const char *expected)
{
  g_assert_cmpstr (found, ==, expected);
  g_free (found);
}

static void
test_folding_drops_case_and_accents (void)
{
  assert_takes (ludo_text_fold ("Ratolí D’ÀNGEL"), "ratoli d'angel");
  assert_takes (ludo_text_fold ("ratoli\xcc\x81"), "ratoli");
}

static void
test_terminal_text_has_no_controls (void)
{
  assert_takes (ludo_text_printable ("a\033[2Jb\xc2\x9b\té\n", FALSE), "a [2Jb  é ");
  assert_takes (ludo_text_printable ("a\r\nb\xff", TRUE), "a \nb\xef\xbf\xbd");
}

static void
test_csv_quotes_and_defuses (void)
{
  GString *csv = g_string_new (NULL);

  ludo_text_append_csv_row (csv, (const char *[]){ "=1+1", " @x", "a,b", "say \"hi\"", "gat", NULL }, ',');
  assert_takes (g_string_free (csv, FALSE), "'=1+1,' @x,\"a,b\",\"say \"\"hi\"\"\",gat\r\n");
}

static void
test_numbers_and_lists_follow_the_language (void)
{
  assert_takes (ludo_text_decimal (0.625, 3), "0.625");
  assert_takes (ludo_text_decimal (20, 3), "20");
  assert_takes (ludo_text_join ((const char *[]){ "a", NULL }), "a");

  ludo_language_set ("es", NULL);
  assert_takes (ludo_text_decimal (0.5, 3), "0,5");
  assert_takes (ludo_text_join ((const char *[]){ "fuego", "agua", "hielo", NULL }), "fuego, agua y hielo");
  assert_takes (ludo_text_join ((const char *[]){ "fuerza", "inteligencia", NULL }), "fuerza e inteligencia");
  ludo_language_set ("en", NULL);
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/text/folding-drops-case-and-accents", test_folding_drops_case_and_accents);
  core_test_add ("/text/terminal-text-has-no-controls", test_terminal_text_has_no_controls);
  core_test_add ("/text/csv-quotes-and-defuses", test_csv_quotes_and_defuses);
  core_test_add ("/text/numbers-and-lists-follow-the-language", test_numbers_and_lists_follow_the_language);
  return g_test_run ();
}
