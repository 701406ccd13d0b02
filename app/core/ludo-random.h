#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/**
 * LudoRandom:
 * @state: the seed, then the position in its sequence
 *
 * A SplitMix64 generator, which gives the same numbers on every machine and in every release. It is a plain
 * value, as in `LudoRandom random = { seed };`.
 */
typedef struct
{
  guint64 state;
} LudoRandom;

guint64 ludo_random_next (LudoRandom *random);
guint ludo_random_below (LudoRandom *random, guint bound);
void ludo_random_shuffle (LudoRandom *random, gpointer items, guint n_items, gsize item_size);

G_END_DECLS
