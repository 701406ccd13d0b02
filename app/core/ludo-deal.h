#pragma once

#include "ludo-random.h"

G_BEGIN_DECLS

/**
 * LudoDeal:
 *
 * What a game's `deal` method is given: the options, already checked against the manifest and with their
 * defaults filled in, and the seed.
 */
typedef struct _LudoDeal LudoDeal;

const char *ludo_deal_get_string (LudoDeal *deal, const char *key); /* never NULL */
int ludo_deal_get_int (LudoDeal *deal, const char *key);
gboolean ludo_deal_get_boolean (LudoDeal *deal, const char *key);
/* The content of a file option, from disk or memory. Its name for messages is the option's string. */
GBytes *ludo_deal_read_file (LudoDeal *deal, const char *key, GError **error);
guint64 ludo_deal_get_seed (LudoDeal *deal);
/* Whether a person asked for this seed, and so expects the same game as anyone else who does. */
gboolean ludo_deal_is_seeded (LudoDeal *deal);
LudoRandom *ludo_deal_get_random (LudoDeal *deal);
const char *ludo_deal_get_plugin_dir (LudoDeal *deal);
GCancellable *ludo_deal_get_cancellable (LudoDeal *deal);

G_END_DECLS
