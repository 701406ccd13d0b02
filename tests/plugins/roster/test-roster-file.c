#include "roster-file.h"
#include "roster-testing.h"

#define PAIR "Karen|elf|12|4 5 7 8 2\nWillow|nan|18|5 6 3 8 2\n"
#define HEADER "nom;espècie;vida;força;intel·ligència;agilitat;esperit;resistència"

static void
assert_unchanged (const RolRoster *roster, GBytes *source)
{
  guint length = rol_roster_get_length (roster);
  g_autofree guint *rows = g_new (guint, length + 1);
  g_autoptr (GBytes) written = NULL;

  for (guint i = 0; i < length; i++)
    rows[i] = i;
  written = rol_roster_write (roster, rol_roster_get_characters (roster), rows, length);
  g_assert_true (g_bytes_equal (written, source));
}

/* The file gives these characters, and saving it with no edit gives its own bytes. */
static void
assert_bytes_read (GBytes *bytes, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RolRoster) roster = rol_roster_read (bytes, "rol.txt", ROL_READ_DEFAULT, NULL, NULL, &error);

  g_assert_no_error (error);
  assert_roster (roster, expected);
  assert_unchanged (roster, bytes);
}

static void
assert_reads (const char *text, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  assert_bytes_read (bytes, expected);
}

static void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (rol_roster_read (bytes, "rol.txt", ROL_READ_DEFAULT, NULL, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("“%s” does not match “%s”", error->message, pattern);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16", "WINDOWS-1252" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      char *data = g_convert ("Núria humà 1 2 3 4 5 6\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

      assert_bytes_read (bytes, "Núria|huma|1|2 3 4 5 6\n");
    }
  assert_reads ("\357\273\277" KAREN "\n" WILLOW "\n", PAIR);
  assert_reads ("Nu\u0301ria huma\u0300 1 2 3 4 5 6\n", "Núria|huma|1|2 3 4 5 6\n");
}

static void
test_line_ends (void)
{
  assert_reads (KAREN "\n" WILLOW "\n", PAIR);
  assert_reads (KAREN "\r\n" WILLOW "\r\n", PAIR);
  assert_reads (KAREN "\r" WILLOW "\r", PAIR);
  assert_reads (KAREN "\n" WILLOW, PAIR);
}

static void
test_separators (void)
{
  for (const char *separator = "\t,;:|"; *separator != '\0'; separator++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (KAREN "\n" WILLOW "\n"), " ", *separator);

      assert_reads (text, PAIR);
    }
  assert_reads ("Karen    elf  12 4 5 7 8 2\nWillow   nan  18 5 6 3 8 2\n", PAIR);
  assert_reads ("sep=;\nKaren;elf;12;4;5;7;8;2\nWillow;nan;18;5;6;3;8;2\n", PAIR);
  assert_reads ("\"Karen,elf,12,4,5,7,8,2\"\n\"Willow,nan,18,5,6,3,8,2\"\n", PAIR);
  assert_reads ("\"Pau, \"\"el Gran\"\"\",nan,1,2,3,4,5,6\n", "Pau, \"el Gran\"|nan|1|2 3 4 5 6\n");
}

static void
test_around_the_data (void)
{
  assert_reads ("\n# Class 4B\n" KAREN "\n\n   " WILLOW "  \n\n", PAIR);
  assert_reads ("Els herois;;;;;;;;;\n;;;;;;;;;\n" HEADER
                ";;\nKaren ; elf ;12;4;5;7;8;2;;\n;;;;;;;;;\nWillow;nan;18;5;6;3;8;2;;\n",
                PAIR);
  assert_reads ("", "");
  assert_reads (HEADER "\n", "");
}

static void
test_headers (void)
{
  assert_reads ("NOM ESPECIE VIDA FORCA INTEL·LIGENCIA AGILITAT ESPERIT RESISTENCIA\n" KAREN "\n" WILLOW "\n",
                PAIR);
  assert_reads ("nom espècie punts de vida força intel·ligència agilitat esperit resistència\n" KAREN
                "\n" WILLOW "\n",
                PAIR);
  assert_reads ("Especie,Notas,Nombre,Fuerza,Inteligencia,Agilidad,Espíritu,Resistencia,Puntos de vida\n"
                "elfo,rápida,Karen,4,5,7,8,2,12\nenano,,Willow,5,6,3,8,2,18\n",
                PAIR);
  assert_reads ("name species life strength intelligence agility spirit endurance notes\n" KAREN
                " fast and brave\n" WILLOW "\n",
                PAIR);
  assert_refused ("name,species,strength,intelligence,agility,spirit\nKaren,elf,4,5,7,8\n",
                  "rol.txt: *Life and Endurance");
}

static void
test_numbers (void)
{
  assert_reads ("Karen;elf;12,0;4.0;05;7;8;2\nWillow;nan;18;5;6;3;8;2\n", PAIR);
  assert_reads ("Top elf 1000000 0 0 0 0 0", "Top|elf|1000000|0 0 0 0 0\n");
  assert_refused ("Karen;elf;1.000;4;5;7;8;2", "rol.txt:1: column 3 (Life): *1.000*");
  assert_refused ("Karen;elf;1,000;4;5;7;8;2", "rol.txt:1: column 3 (Life): *1,000*");
  assert_refused ("Karen elf 1000001 4 5 7 8 2", "rol.txt:1: column 3 (Life): *1000001*");
}

static void
test_look_alikes (void)
{
  assert_reads ("Ka\u00adr\u200ben\u00a0elf 12 4 5 7 8 2\n" WILLOW, PAIR);
  assert_reads ("D’Or gnom 1 1 1 1 1 1\nPoŀlen gnom 1 1 1 1 1 1\nCel.la gnom 1 1 1 1 1 1\n",
                "D'Or|gnom|1|1 1 1 1 1\nPol·len|gnom|1|1 1 1 1 1\nCel·la|gnom|1|1 1 1 1 1\n");
}

static void
test_names_and_species (void)
{
  assert_reads ("Mary Ann the Elf HUMAN 1 2 3 4 5 6\nNan Dwarf 1 2 3 4 5 6\nAgent 7 gnome 1 2 3 4 5 6\n",
                "Mary Ann the Elf|huma|1|2 3 4 5 6\nNan|nan|1|2 3 4 5 6\nAgent 7|gnom|1|2 3 4 5 6\n");
}

static void
test_bad_rows (void)
{
  assert_refused (KAREN "\nMary Ann elf 12 4 5 7 8\n",
                  "rol.txt:2: column 8: the row has 7 fields instead of 8*");
  assert_refused (KAREN "\n\n" WILLOW " 9\n", "rol.txt:3: column 9: the row has 9 fields instead of 8*");
  assert_refused (HEADER "\nKaren;elf;12;4;5;7;8;2;9\n", "rol.txt:2: column 9: *");
  assert_refused ("Grum orc 1 2 3 4 5 6", "rol.txt:1: column 2 (Species): “orc” is not a species*");
  assert_refused ("Karen elf 12 -4 5 7 8 2", "rol.txt:1: column 4 (Strength): *-4*");
  assert_refused ("Karen elf 12 4 5 7 8 2.5", "rol.txt:1: column 8 (Endurance): *2.5*");
  assert_refused (HEADER "\n;elf;12;4;5;7;8;2\n", "rol.txt:2: column 1 (Name): *empty*");
  assert_refused ("A orc 1 2 3 4 5 6\n" KAREN "\nB elf x 2 3 4 5 6\n", "rol.txt:1: *\nrol.txt:3: *");
}

static void
test_life_last (void)
{
  static const char text[] =
      "A elf 1 2 3 4 5 20\nB elf 1 2 3 4 5 20\nC elf 1 2 3 4 5 20\nD elf 9 2 3 4 5 6\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (LudoProblems) problems = ludo_problems_new ("rol.txt");
  g_autoptr (RolRoster) first = rol_roster_read (bytes, "rol.txt", ROL_READ_DEFAULT, problems, NULL, NULL);
  g_autoptr (RolRoster) last = rol_roster_read (bytes, "rol.txt", ROL_READ_LIFE_LAST, problems, NULL, NULL);
  g_autoptr (RolRoster) three = read_text ("A elf 1 2 3 4 5 20\nB elf 1 2 3 4 5 20\nC elf 1 2 3 4 5 20\n");

  g_assert_cmpuint (ludo_problems_count_warnings (problems), ==, 1);
  g_assert_true (rol_roster_seems_life_last (first));
  g_assert_false (rol_roster_seems_life_last (three));
  assert_roster (last, "A|elf|20|1 2 3 4 5\nB|elf|20|1 2 3 4 5\nC|elf|20|1 2 3 4 5\nD|elf|6|9 2 3 4 5\n");
}

static void
test_golden (void)
{
  g_autoptr (GBytes) bytes = ludo_read_file (GOLDEN_DIR "/rol-1.csv", NULL, NULL);

  assert_bytes_read (bytes, PAIR "Núria; la Roja|huma|20|8 3 5 4 7\nPol·len|gnom|9|2 10 6 5 3\n");
}

static guint
rate (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return roster_file_rate (name, bytes);
}

static void
test_rating (void)
{
  g_assert_cmpuint (rate ("heroes.txt", KAREN "\nWil"), ==, 100);
  g_assert_cmpuint (rate ("rol.txt", "Karen elf 4 5 7 8 2\n"), >, 90);
  g_assert_cmpuint (rate ("words.txt", "apio 1 5 vegetal\nelf 1 5 orelles\n"), ==, 0);
}

/* A name that the editor accepts, from pieces chosen to upset a table. */
static const char *
make_name (const RolRoster *roster, GStringChunk *names, LudoRandom *random, guint *n_refused)
{
  static const char *const pieces[] = { "Ana", "Ñu", "ç",   "龍",   " ",    " ",    "  ",   ",",
                                        ";",   ":",  "|",   "\"",   "'",    "#",    "=",    "-",
                                        "+",   "@",  "elf", "7",    "nom",  "vida", "sep=", "l.l",
                                        "<b>", "%s", "\\",  ",,,,", ";;;;", "<",    "PK" };

  for (;; (*n_refused)++)
    {
      g_autoptr (GString) typed = g_string_new (NULL);
      g_autofree char *name = NULL;

      for (guint n = 1 + ludo_random_below (random, 4); n > 0; n--)
        g_string_append (typed, pieces[ludo_random_below (random, G_N_ELEMENTS (pieces))]);
      name = ludo_cell_clean (typed->str);
      if (rol_roster_check_name (roster, name, NULL))
        return g_string_chunk_insert (names, name);
    }
}

static void
assert_survives (const char *layout, LudoRandom *random, guint *n_names, guint *n_refused)
{
  g_autoptr (RolRoster) base = read_text (layout);
  g_autoptr (GStringChunk) names = g_string_chunk_new (256);
  RolCharacter characters[8];
  guint length = ludo_random_below (random, G_N_ELEMENTS (characters) + 1);
  g_autofree char *expected = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) handed_over = NULL;
  g_autoptr (RolRoster) again = NULL;
  g_autoptr (GBytes) edited = NULL;

  for (guint i = 0; i < length; i++, (*n_names)++)
    {
      characters[i].name = make_name (base, names, random, n_refused);
      characters[i].species = ludo_random_below (random, ROL_N_SPECIES);
      characters[i].life = ludo_random_below (random, ROL_MAX_NUMBER + 1);
      for (int stat = 0; stat < ROL_N_STATS; stat++)
        characters[i].stats[stat] = ludo_random_below (random, stat % 2 ? 11 : 2000);
    }
  expected = list_characters (characters, length);
  saved = rol_roster_write (base, characters, NULL, length);
  handed_over = rol_write_characters (characters, length);
  assert_bytes_read (saved, expected);
  assert_bytes_read (handed_over, expected);

  /* The same characters again, this time as edits of other rows. */
  again = rol_roster_read (saved, "rol.txt", ROL_READ_DEFAULT, NULL, NULL, NULL);
  edited = rol_roster_write (again, characters, (const guint[]){ 0, 0, 1, 2, 3, 4, 6, 6 }, length);
  assert_bytes_read (edited, expected);
}

static void
test_any_roster_survives (void)
{
  static const char *const layouts[] = {
    (KAREN "\n"), ("# é\r\n" KAREN), "name species life strength intelligence agility spirit endurance\n",
    "notes species name life strength intelligence agility spirit endurance age\n"
  };
  LudoRandom random = { 5 };
  guint n_names = 0, n_refused = 0;

  for (guint round = 0; round < 40; round++)
    for (const char *separator = " \t,;:|"; *separator != '\0'; separator++)
      for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
        {
          g_autofree char *layout = g_strdelimit (g_strdup (layouts[i]), " ", *separator);

          assert_survives (layout, &random, &n_names, &n_refused);
        }
  /* Refusing every awkward name would also pass, and be of no use. */
  g_assert_cmpuint (n_refused, <, n_names / 5);
}

static void
test_names_are_checked (void)
{
  g_autoptr (RolRoster) roster = read_text (KAREN);

  g_assert_true (rol_roster_check_name (roster, "Núria d'Or, la Roja", NULL));
  g_assert_false (rol_roster_check_name (roster, "", NULL));
  g_assert_false (rol_roster_check_name (roster, "Karen ", NULL));
  g_assert_false (rol_roster_check_name (roster, "Two\nlines", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/file/encodings", test_encodings);
  g_test_add_func ("/roster/file/line-ends", test_line_ends);
  g_test_add_func ("/roster/file/separators", test_separators);
  g_test_add_func ("/roster/file/around-the-data", test_around_the_data);
  g_test_add_func ("/roster/file/headers", test_headers);
  g_test_add_func ("/roster/file/numbers", test_numbers);
  g_test_add_func ("/roster/file/look-alikes", test_look_alikes);
  g_test_add_func ("/roster/file/names-and-species", test_names_and_species);
  g_test_add_func ("/roster/file/bad-rows-have-line-and-column", test_bad_rows);
  g_test_add_func ("/roster/file/life-last", test_life_last);
  g_test_add_func ("/roster/file/golden-roster-opens", test_golden);
  g_test_add_func ("/roster/file/rating", test_rating);
  g_test_add_func ("/roster/file/any-roster-survives-each-separator", test_any_roster_survives);
  g_test_add_func ("/roster/file/names-are-checked", test_names_are_checked);
  return g_test_run ();
}
