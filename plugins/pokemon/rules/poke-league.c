#include "poke-league.h"

#include <glib/gi18n-lib.h>

/* Species with the same types do alike, so the league is played between typings, of which there are few. */
typedef struct
{
  const PokeSide *side;
  guint members;
  guint wins;
  guint losses;
} Typing;

#define MAX_TYPINGS (POKE_MAX_TYPES * POKE_MAX_TYPES)

static guint
typing_key (const PokeSide *side)
{
  guint first = side->types[0]->index;
  guint last = side->types[side->n_types - 1]->index;

  return MIN (first, last) * POKE_MAX_TYPES + MAX (first, last);
}

static void
play_typings (const PokeRules *rules, Typing **typings, guint n_typings)
{
  for (guint a = 0; a < n_typings; a++)
    for (guint b = a + 1; b < n_typings; b++)
      {
        PokeVerdict verdict = poke_rules_judge (rules, typings[a]->side, typings[b]->side);
        Typing *winner = typings[verdict == POKE_LEFT ? a : b];
        Typing *loser = typings[verdict == POKE_LEFT ? b : a];

        if (verdict != POKE_TIE)
          {
            winner->wins += loser->members;
            loser->losses += winner->members;
          }
      }
}

static int
compare_wins (gconstpointer a, gconstpointer b)
{
  return (int) ((const PokeStanding *) b)->wins - (int) ((const PokeStanding *) a)->wins;
}

static void
rank_standings (GArray *league)
{
  /* The sort is stable, which leaves equal wins in the order of their numbers. */
  g_array_sort (league, compare_wins);

  for (guint i = 0; i < league->len; i++)
    {
      PokeStanding *standing = &g_array_index (league, PokeStanding, i);

      standing->rank = i > 0 && standing[-1].wins == standing->wins ? standing[-1].rank : i + 1;
    }
}

GArray *
poke_league_compute (const PokeRules *rules)
{
  GArray *league = g_array_sized_new (FALSE, FALSE, sizeof (PokeStanding), rules->n_sides);
  g_autofree Typing *by_key = g_new0 (Typing, MAX_TYPINGS);
  Typing *typings[MAX_TYPINGS];
  guint n_typings = 0;

  for (guint i = 0; i < rules->n_sides; i++)
    {
      Typing *typing = &by_key[typing_key (&rules->sides[i])];

      typing->side = &rules->sides[i];
      if (typing->members++ == 0)
        typings[n_typings++] = typing;
    }

  play_typings (rules, typings, n_typings);

  for (guint i = 0; i < rules->n_sides; i++)
    {
      const Typing *typing = &by_key[typing_key (&rules->sides[i])];
      guint ties = rules->n_sides - 1 - typing->wins - typing->losses;
      PokeStanding standing = { &rules->sides[i], typing->wins, ties, typing->losses };

      g_array_append_val (league, standing);
    }

  rank_standings (league);
  return league;
}

guint
poke_league_count_champions (GArray *league)
{
  guint count = 0;

  while (count < league->len && g_array_index (league, PokeStanding, count).rank == 1)
    count++;

  return count;
}

char *
poke_league_describe_champions (GArray *league)
{
  guint count = poke_league_count_champions (league);
  g_autofree const char **names = g_new0 (const char *, count + 1);
  g_autofree char *list = NULL;

  for (guint i = 0; i < count; i++)
    names[i] = poke_species_get_name (g_array_index (league, PokeStanding, i).side->species);

  list = ludo_text_join (names);
  /* Translators: %s is a Pokémon, or a list of them. */
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s beats the most opponents", "%s beat the most opponents", count),
      list);
}

char *
poke_standing_describe (const PokeStanding *standing)
{
  g_autofree char *wins =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u win", "%u wins", standing->wins), standing->wins);
  g_autofree char *ties =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u tie", "%u ties", standing->ties), standing->ties);
  g_autofree char *losses = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u loss", "%u losses", standing->losses), standing->losses);

  return ludo_text_join ((const char *[]){ wins, ties, losses, NULL });
}

static void
append_standing (GString *csv, const PokeStanding *standing, char separator)
{
  const PokeSide *side = standing->side;
  const guint numbers[] = { standing->rank, side->species->number, standing->wins, standing->ties,
                            standing->losses };
  char texts[G_N_ELEMENTS (numbers)][12];
  const char *cells[] = { texts[0],
                          texts[1],
                          poke_species_get_name (side->species),
                          poke_type_get_name (side->types[0]),
                          side->n_types == 2 ? poke_type_get_name (side->types[1]) : "",
                          texts[2],
                          texts[3],
                          texts[4],
                          NULL };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_snprintf (texts[i], sizeof texts[i], "%u", numbers[i]);

  ludo_text_append_csv_row (csv, cells, separator);
}

GBytes *
poke_league_to_csv (GArray *league)
{
  const char *header[] = { C_ ("league", "Rank"),   C_ ("league", "Number"), C_ ("league", "Name"),
                           C_ ("league", "Type 1"), C_ ("league", "Type 2"), C_ ("league", "Wins"),
                           C_ ("league", "Ties"),   C_ ("league", "Losses"), NULL };
  char separator;
  GString *csv = ludo_text_begin_csv (&separator);

  ludo_text_append_csv_row (csv, header, separator);
  for (guint i = 0; i < league->len; i++)
    append_standing (csv, &g_array_index (league, PokeStanding, i), separator);

  return g_string_free_to_bytes (csv);
}
