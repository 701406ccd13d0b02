#include "ludo-private.h"

/**
 * ludo_random_next:
 * @random: a generator
 *
 * Draws 64 bits.
 *
 * Returns: the next number of the sequence
 */
guint64
ludo_random_next (LudoRandom *random)
{
  guint64 z = random->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return z ^ (z >> 31);
}

/**
 * ludo_random_below:
 * @random: a generator
 * @bound: how many outcomes there are; at least 1
 *
 * Draws one number and takes its remainder, whose bias is under one in 2³².
 *
 * Returns: a number from 0 to @bound − 1
 */
guint
ludo_random_below (LudoRandom *random, guint bound)
{
  g_return_val_if_fail (bound > 0, 0);

  return ludo_random_next (random) % bound;
}

/**
 * ludo_random_shuffle:
 * @random: a generator
 * @items: an array
 * @n_items: its length
 * @item_size: the size of an item, in bytes
 *
 * Shuffles an array in place (Fisher–Yates, from the end).
 */
void
ludo_random_shuffle (LudoRandom *random, gpointer items, guint n_items, gsize item_size)
{
  for (guint left = n_items; left > 1; left--)
    {
      guchar *a = (guchar *) items + (left - 1) * item_size;
      guchar *b = (guchar *) items + ludo_random_below (random, left) * item_size;

      for (gsize i = 0; i < item_size; i++)
        {
          guchar byte = a[i];

          a[i] = b[i];
          b[i] = byte;
        }
    }
}
