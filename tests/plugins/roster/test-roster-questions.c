#include "roster-dice.h"
#include "roster-questions.h"
#include "roster-testing.h"

/* Two ties in strength and in life, neither of them in the first row. */
#define TIED                                                                                                 \
  "Pip gnom 3 1 9 1 1 1\nAna elf 20 8 1 1 1 1\nBru nan 20 8 1 1 1 2\nCel elf 5 2 1 1 1 1\nDau nan 5 2 1 1 1 1\n"
#define ALL(roster) rol_roster_get_characters (roster), rol_roster_get_length (roster)

static void
test_compare (void)
{
  g_autoptr (RolRoster) roster = read_text (KAREN "\n" WILLOW "\nAura elf 1 6 8 8 9 4\n");
  const RolCharacter *karen = rol_roster_find (roster, "Karen", NULL);
  const RolCharacter *aura = rol_roster_find (roster, "Aura", NULL);

  g_assert_cmpint (rol_character_compare (karen, rol_roster_find (roster, "Willow", NULL)), ==, 0);
  g_assert_cmpint (rol_character_compare (aura, karen), ==, -1);
  g_assert_cmpint (rol_character_compare (karen, aura), ==, 1);
  g_assert_cmpint (rol_character_compare (karen, karen), ==, 0);
  for (int stat = 0; stat < ROL_N_STATS; stat++)
    {
      RolCharacter level = *aura;

      level.stats[stat] = karen->stats[stat];
      g_assert_cmpint (rol_character_compare (&level, karen), ==, 0);
      g_assert_cmpint (rol_character_compare (karen, &level), ==, 0);
    }
}

static void
test_verdict (void)
{
  g_autoptr (RolRoster) roster = read_text (KAREN "\n" WILLOW "\nAura elf 1 6 8 8 9 4\n");
  const RolCharacter *all = rol_roster_get_characters (roster);
  g_autofree char *verdict = roster_state_verdict (&all[0], &all[2]);
  g_autofree char *reason = roster_explain_verdict (&all[0], &all[1]);

  g_assert_cmpstr (verdict, ==, "Aura is more powerful");
  g_assert_cmpstr (
      reason, ==,
      "Karen has more agility. Willow has more strength and intelligence. They have the same spirit and endurance. It takes more in all five.");
}

static void
test_finding_a_name (void)
{
  g_autoptr (RolRoster) roster =
      read_text (KAREN "\n" KAREN "\nRosa elf 1 1 1 1 1 1\nROSA elf 2 1 1 1 1 1\nNúria elf 3 1 1 1 1 1");

  g_assert_null (rol_roster_find (roster, "Karen", NULL));
  g_assert_null (rol_roster_find (roster, "Nobody", NULL));
  g_assert_null (rol_roster_find (roster, "rosa", NULL));
  g_assert_cmpint (rol_roster_find (roster, "ROSA", NULL)->life, ==, 2);
  g_assert_cmpint (rol_roster_find (roster, "nuria", NULL)->life, ==, 3);
}

static void
assert_species (const RolRoster *roster, RolSpecies species, guint count, gint64 life)
{
  guint counts[ROL_N_SPECIES];

  roster_count_species (ALL (roster), counts);
  g_assert_cmpuint (counts[species], ==, count);
  g_assert_cmpint (roster_sum_life (ALL (roster), species), ==, life);
}

static void
test_ties (void)
{
  g_autoptr (RolRoster) roster = read_text (TIED);

  assert_species (roster, ROL_SPECIES_ELF, 2, 25);
  assert_species (roster, ROL_SPECIES_NAN, 2, 25);
  assert_species (roster, ROL_SPECIES_GNOM, 1, 3);
  assert_species (roster, ROL_SPECIES_HUMA, 0, 0);
  g_assert_cmpstr (roster_find_best (ALL (roster), ROL_STAT_STRENGTH)->name, ==, "Ana");
  g_assert_cmpstr (roster_find_best (ALL (roster), ROL_STAT_AGILITY)->name, ==, "Pip");
  g_assert_cmpstr (roster_find_best (ALL (roster), ROL_STAT_ENDURANCE)->name, ==, "Bru");
  g_assert_cmpstr (roster_find_healthiest (ALL (roster))->name, ==, "Ana");
}

static void
test_one_character (void)
{
  g_autoptr (RolRoster) roster = read_text ("Zero huma 0 0 0 0 0 0");

  assert_species (roster, ROL_SPECIES_HUMA, 1, 0);
  assert_species (roster, ROL_SPECIES_ELF, 0, 0);
  g_assert_cmpstr (roster_find_best (ALL (roster), ROL_STAT_SPIRIT)->name, ==, "Zero");
  g_assert_cmpstr (roster_find_healthiest (ALL (roster))->name, ==, "Zero");
}

static void
test_empty_roster (void)
{
  g_autoptr (RolRoster) roster = read_text ("");

  for (int species = 0; species < ROL_N_SPECIES; species++)
    assert_species (roster, species, 0, 0);
  g_assert_null (roster_find_best (ALL (roster), ROL_STAT_SPIRIT));
  g_assert_null (roster_find_healthiest (ALL (roster)));
  g_assert_null (rol_roster_find (roster, "Karen", NULL));
}

static void
test_life_passes_32_bits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (RolRoster) roster = NULL;

  for (guint i = 0; i < 5000; i++)
    g_string_append (text, "Giant huma 1000000 1 1 1 1 1\n");
  roster = read_text (text->str);
  assert_species (roster, ROL_SPECIES_HUMA, 5000, G_GINT64_CONSTANT (5000000000));
}

static void
test_bundled_roster (void)
{
  g_autoptr (RolRoster) roster = rol_roster_new_bundled ();
  const RolCharacter *all = rol_roster_get_characters (roster);
  g_autofree char *first_two = list_characters (all, 2);
  guint counts[ROL_N_SPECIES];
  guint n_outclassed = 0;

  g_assert_cmpuint (rol_roster_get_length (roster), ==, 24);
  g_assert_cmpstr (first_two, ==, "Karen|elf|12|4 5 7 8 2\nWillow|nan|18|5 6 3 8 2\n");
  roster_count_species (ALL (roster), counts);
  for (int species = 0; species < ROL_N_SPECIES; species++)
    g_assert_cmpuint (counts[species], >=, 4);
  for (guint i = 0; i < 24; i++)
    {
      g_assert_true (rol_roster_find (roster, all[i].name, NULL) == &all[i]);
      for (guint j = 0; j < 24; j++)
        n_outclassed += rol_character_compare (&all[i], &all[j]) < 0;
    }
  g_assert_cmpuint (n_outclassed, >=, 3);
  g_assert_cmpuint (n_outclassed, <=, 12);
}

static void
test_rolled_characters (void)
{
  g_autoptr (RolRoster) roster = read_text ("");
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LudoRandom random = { 1 };

  for (guint i = 0; i < 500; i++)
    {
      RolCharacter character;
      char *name = roster_roll_character (&character, ROSTER_DIR, &random);

      g_assert_true (rol_roster_check_name (roster, name, NULL));
      g_assert_true (character.life >= 4 && character.life <= 28);
      for (int stat = 0; stat < ROL_N_STATS; stat++)
        g_assert_true (character.stats[stat] >= 1 && character.stats[stat] <= 10);
      g_hash_table_add (names, name);
    }
  g_assert_cmpuint (g_hash_table_size (names), >, 150);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/questions/more-powerful-needs-all-five", test_compare);
  g_test_add_func ("/roster/questions/verdict-gives-its-reason", test_verdict);
  g_test_add_func ("/roster/questions/a-name-fits-exactly-one", test_finding_a_name);
  g_test_add_func ("/roster/questions/ties-go-to-the-first", test_ties);
  g_test_add_func ("/roster/questions/one-character", test_one_character);
  g_test_add_func ("/roster/questions/empty-roster", test_empty_roster);
  g_test_add_func ("/roster/questions/life-passes-32-bits", test_life_passes_32_bits);
  g_test_add_func ("/roster/questions/bundled-roster", test_bundled_roster);
  g_test_add_func ("/roster/questions/rolled-characters", test_rolled_characters);
  return g_test_run ();
}
