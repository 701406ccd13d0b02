#include "fixture.h"
#include "poke-league.h"

static PokeDuel
duel_of (const PokeRules *rules, guint left, guint right)
{
  return poke_rules_duel (rules, poke_rules_get_side (rules, left), poke_rules_get_side (rules, right));
}

static int
winner_of (const PokeRules *rules, guint left, guint right)
{
  PokeDuel duel = duel_of (rules, left, right);
  PokeVerdict verdict = poke_duel_judge (&duel);

  return verdict == POKE_TIE ? -1 : (int) duel.sides[verdict].species->number;
}

static void
test_venusaur_against_charizard (void)
{
  PokeDuel duel = duel_of (fixture_rules (NULL), 3, 6);
  g_autofree char *working = poke_duel_dup_working (&duel, POKE_LEFT);
  g_autofree char *verdict = poke_duel_dup_verdict (&duel);

  g_assert_cmpfloat (poke_duel_get_score (&duel, POKE_LEFT), ==, 0.625 * POKE_EIGHTHS);
  g_assert_cmpuint (poke_duel_get_score (&duel, POKE_RIGHT), ==, 2 * POKE_EIGHTHS);
  g_assert_cmpstr (verdict, ==, "Charizard wins, 2 to 0.625");
  g_assert_cmpstr (working, ==,
                   "Venusaur attacks\n"
                   "  Grass → Fire/Flying: 0.5 × 0.5 = 0.25\n"
                   "  Poison → Fire/Flying: 1 × 1 = 1\n"
                   "  Score: (0.25 + 1) ÷ 2 = 0.625");
}

static void
test_known_pairs (void)
{
  static const int pairs[][3] = { { 33, 28, 28 }, { 77, 52, -1 }, { 25, 44, 44 },
                                  { 57, 51, -1 }, { 98, 34, 98 }, { 9, 62, 62 } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_cmpint (winner_of (fixture_rules ("original"), pairs[i][0], pairs[i][1]), ==, pairs[i][2]);
}

static void
test_two_types_against_one_are_averaged (void)
{
  PokeDuel duel = duel_of (fixture_rules ("original"), 9, 62);

  g_assert_cmpfloat (poke_duel_get_score (&duel, POKE_LEFT), ==, 0.5 * POKE_EIGHTHS);
  g_assert_cmpfloat (poke_duel_get_score (&duel, POKE_RIGHT), ==, 0.75 * POKE_EIGHTHS);
}

static void
test_rule_sets_differ (void)
{
  static const guint pairs[][2] = { { 72, 14 }, { 81, 30 }, { 35, 49 } };
  static const struct
  {
    const char *id;
    guint n_species, n_types;
    int winners[3];
    const char *champions, *record;
  } sets[] = {
    { "original",
      100,
      18,
      { 72, -1, -1 },
      "Slowpoke and Slowbro beat the most opponents",
      "55 wins, 25 ties and 19 losses" },
    { "gen1",
      151,
      15,
      { 14, -1, -1 },
      "Aerodactyl beats the most opponents",
      "93 wins, 12 ties and 45 losses" },
    { "gen2-5",
      649,
      17,
      { 72, 81, -1 },
      "Dialga beats the most opponents",
      "499 wins, 42 ties and 107 losses" },
    { "current",
      1025,
      18,
      { 72, 81, 49 },
      "Dialga, Duraludon and Archaludon beat the most opponents",
      "706 wins, 129 ties and 189 losses" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      const PokeRules *rules = fixture_rules (sets[i].id);
      g_autoptr (GArray) league = poke_league_compute (rules);
      g_autofree char *champions = poke_league_describe_champions (league);

      g_assert_cmpuint (rules->n_sides, ==, sets[i].n_species);
      g_assert_cmpuint (rules->n_types, ==, sets[i].n_types);
      g_assert_cmpstr (champions, ==, sets[i].champions);

      for (guint p = 0; p < G_N_ELEMENTS (pairs); p++)
        g_assert_cmpint (winner_of (rules, pairs[p][0], pairs[p][1]), ==, sets[i].winners[p]);

      for (guint c = 0; c < poke_league_count_champions (league); c++)
        {
          g_autofree char *record = poke_standing_describe (&g_array_index (league, PokeStanding, c));

          g_assert_cmpstr (record, ==, sets[i].record);
        }
    }
}

static void
test_ties_in_the_default_rule_set (void)
{
  const PokeRules *rules = fixture_rules (NULL);
  guint pairs = 0, ties = 0;

  for (guint left = 1; left <= rules->n_sides; left++)
    for (guint right = left + 1; right <= rules->n_sides; right++, pairs++)
      ties += winner_of (rules, left, right) == -1;

  g_assert_cmpstr (rules->id, ==, "original");
  g_assert_cmpuint (pairs, ==, 4950);
  g_assert_cmpuint (ties, ==, 2178);
}

/* The rule as it is worded, in floating point, which is exact for these numbers. */
static double
plain_score (const PokeRules *rules, const PokeSide *side, const PokeSide *opponent)
{
  double sum = 0;

  for (guint own = 0; own < side->n_types; own++)
    {
      double product = 1;

      for (guint other = 0; other < opponent->n_types; other++)
        product *= rules->chart[side->types[own]->index][opponent->types[other]->index] / 2.0;
      sum += product;
    }

  return sum / side->n_types;
}

static void
test_every_pair (gconstpointer data)
{
  const PokeRules *rules = data;

  for (guint left = 1; left <= rules->n_sides; left++)
    {
      g_assert_cmpint (winner_of (rules, left, left), ==, -1);

      for (guint right = 1; right <= rules->n_sides; right++)
        {
          PokeDuel duel = duel_of (rules, left, right);

          g_assert_cmpint (winner_of (rules, left, right), ==, winner_of (rules, right, left));
          g_assert_cmpfloat (poke_duel_get_score (&duel, POKE_LEFT), ==,
                             POKE_EIGHTHS * plain_score (rules, &duel.sides[0], &duel.sides[1]));
        }
    }
}

static void
test_league_is_every_pair_played (gconstpointer data)
{
  const PokeRules *rules = data;
  g_autoptr (GArray) league = poke_league_compute (rules);
  int balance = 0;

  g_assert_cmpuint (league->len, ==, rules->n_sides);

  for (guint i = 0; i < league->len; i++)
    {
      const PokeStanding *standing = &g_array_index (league, PokeStanding, i);
      guint counts[3] = { 0 };

      for (guint other = 0; other < rules->n_sides; other++)
        if (&rules->sides[other] != standing->side)
          counts[poke_rules_judge (rules, standing->side, &rules->sides[other])]++;

      g_assert_cmpuint (standing->wins, ==, counts[POKE_LEFT]);
      g_assert_cmpuint (standing->ties, ==, counts[POKE_TIE]);
      g_assert_cmpuint (standing->losses, ==, counts[POKE_RIGHT]);
      g_assert_cmpuint (standing->wins + standing->ties + standing->losses, ==, rules->n_sides - 1);
      balance += (int) standing->wins - (int) standing->losses;

      if (i > 0 && standing->wins == standing[-1].wins)
        g_assert_cmpuint (standing->side->species->number, >, standing[-1].side->species->number);
      else if (i > 0)
        g_assert_cmpuint (standing->wins, <, standing[-1].wins);
    }

  g_assert_cmpint (balance, ==, 0);
}

static void
test_same_type_twice_counts_once (void)
{
  PokeSide grass = poke_side_make (NULL, fixture_type ("grass"), fixture_type ("grass"));

  g_assert_cmpuint (grass.n_types, ==, 1);
  g_assert_cmpuint (poke_rules_get_damage (fixture_rules (NULL), fixture_type ("fire"), &grass), ==,
                    2 * POKE_QUARTERS);
}

static void
test_weaknesses_multiply (void)
{
  const PokeRules *rules = fixture_rules (NULL);
  const PokeSide *charizard = poke_rules_get_side (rules, 6);

  g_assert_cmpuint (poke_rules_get_damage (rules, fixture_type ("rock"), charizard), ==, 4 * POKE_QUARTERS);
  g_assert_cmpuint (poke_rules_get_damage (rules, fixture_type ("ice"), charizard), ==, POKE_QUARTERS);
  g_assert_cmpuint (poke_rules_get_damage (rules, fixture_type ("grass"), charizard), ==, POKE_QUARTERS / 4);
  g_assert_cmpuint (poke_rules_get_damage (rules, fixture_type ("ground"), charizard), ==, 0);
}

static void
test_sides_follow_the_rule_set (void)
{
  PokeSide magnemite = *poke_rules_get_side (fixture_rules ("current"), 81);
  PokeSide dialga = *poke_rules_get_side (fixture_rules ("current"), 483);
  PokeSide bare = poke_side_make (NULL, fixture_type ("fire"), fixture_type ("steel"));

  g_assert_true (poke_side_has_type (&magnemite, fixture_type ("steel")));
  g_assert_true (poke_rules_adopt (fixture_rules ("gen1"), &magnemite));
  g_assert_false (poke_side_has_type (&magnemite, fixture_type ("steel")));
  g_assert_false (poke_rules_adopt (fixture_rules ("gen1"), &dialga));
  g_assert_true (poke_rules_adopt (fixture_rules ("gen2-5"), &bare));
  g_assert_false (poke_rules_adopt (fixture_rules ("gen1"), &bare));
}

static void
assert_csv_starts (const char *language, const char *header, const char *first_row)
{
  g_autoptr (GArray) league = poke_league_compute (fixture_rules (NULL));
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  fixture_speak (language);
  csv = poke_league_to_csv (league);
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 101);
  g_assert_true (g_str_has_prefix (lines[0], "\xef\xbb\xbf"));
  g_assert_cmpstr (g_strchomp (lines[0]) + 3, ==, header);
  g_assert_cmpstr (g_strchomp (lines[1]), ==, first_row);
}

static void
test_csv_suits_the_language (void)
{
  assert_csv_starts ("ca", "Posició;Número;Nom;Tipus 1;Tipus 2;Victòries;Empats;Derrotes",
                     "1;79;Slowpoke;Aigua;Psíquic;55;25;19");
  assert_csv_starts ("en", "Rank,Number,Name,Type 1,Type 2,Wins,Ties,Losses",
                     "1,79,Slowpoke,Water,Psychic,55,25,19");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/duel/venusaur-against-charizard", test_venusaur_against_charizard);
  g_test_add_func ("/duel/known-pairs", test_known_pairs);
  g_test_add_func ("/duel/two-types-against-one-are-averaged", test_two_types_against_one_are_averaged);
  g_test_add_func ("/duel/same-type-twice-counts-once", test_same_type_twice_counts_once);
  g_test_add_func ("/duel/weaknesses-multiply", test_weaknesses_multiply);
  fixture_add_for_each_rule_set ("/duel/every-pair", test_every_pair);
  g_test_add_func ("/rule-sets/differ", test_rule_sets_differ);
  g_test_add_func ("/rule-sets/ties-in-the-default", test_ties_in_the_default_rule_set);
  g_test_add_func ("/rule-sets/sides-follow", test_sides_follow_the_rule_set);
  fixture_add_for_each_rule_set ("/league/is-every-pair-played", test_league_is_every_pair_played);
  g_test_add_func ("/league/csv-suits-the-language", test_csv_suits_the_language);
  return g_test_run ();
}
