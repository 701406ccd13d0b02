#include "counting-game.h"

/* The published first outputs of SplitMix64 from the seed 1234567. */
static const guint64 reference[] = { 6457827717110365317u, 3203168211198807973u, 9817491932198370423u,
                                     4593380528125082431u, 16408922859458223821u };

static void
test_follows_splitmix64 (void)
{
  LudoRandom random = { 1234567 };

  for (guint i = 0; i < G_N_ELEMENTS (reference); i++)
    g_assert_cmpuint (ludo_random_next (&random), ==, reference[i]);
}

static void
test_bounds_by_remainder (void)
{
  LudoRandom random = { 1234567 };

  for (guint i = 0; i < G_N_ELEMENTS (reference); i++)
    g_assert_cmpuint (ludo_random_below (&random, 1000), ==, reference[i] % 1000);
}

static void
test_shuffles_from_the_end (void)
{
  /* The draws are 2 of 5, 1 of 4, 0 of 3 and 1 of 2, each swapped with the last place left. */
  const int expected[] = { 4, 3, 0, 1, 2 };
  int items[] = { 0, 1, 2, 3, 4 };
  LudoRandom random = { 1234567 };

  ludo_random_shuffle (&random, items, G_N_ELEMENTS (items), sizeof *items);
  g_assert_cmpmem (items, sizeof items, expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/random/follows-splitmix64", test_follows_splitmix64);
  core_test_add ("/random/bounds-by-remainder", test_bounds_by_remainder);
  core_test_add ("/random/shuffles-from-the-end", test_shuffles_from_the_end);
  return g_test_run ();
}
