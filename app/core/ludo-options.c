#include "ludo-private.h"

struct _LudoOptions
{
  GHashTable *values;
  GHashTable *contents; /* of the file options that are in memory */
  gboolean has_seed;
  guint64 seed;
};

G_DEFINE_BOXED_TYPE (LudoOptions, ludo_options, ludo_options_ref, ludo_options_unref)

/**
 * ludo_options_new:
 *
 * Makes a set with every option at its default.
 *
 * Returns: (transfer full): the options
 */
LudoOptions *
ludo_options_new (void)
{
  LudoOptions *options = g_atomic_rc_box_new0 (LudoOptions);

  options->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  options->contents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  return options;
}

/**
 * ludo_options_copy:
 * @options: (nullable): some options
 *
 * Copies them, with their seed.
 *
 * Returns: (transfer full): options that can be changed apart
 */
LudoOptions *
ludo_options_copy (LudoOptions *options)
{
  LudoOptions *copy = ludo_options_new ();
  GHashTableIter iter;
  gpointer key, value;

  if (options == NULL)
    return copy;

  for (g_hash_table_iter_init (&iter, options->values); g_hash_table_iter_next (&iter, &key, &value);)
    ludo_options_set_bytes (copy, key, value, ludo_options_get_bytes (options, key));
  copy->has_seed = options->has_seed;
  copy->seed = options->seed;
  return copy;
}

/**
 * ludo_options_ref:
 * @options: some options
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @options
 */
LudoOptions *
ludo_options_ref (LudoOptions *options)
{
  return g_atomic_rc_box_acquire (options);
}

static void
clear (gpointer data)
{
  LudoOptions *options = data;

  g_hash_table_unref (options->values);
  g_hash_table_unref (options->contents);
}

/**
 * ludo_options_unref:
 * @options: (transfer full): some options
 *
 * Drops a reference.
 */
void
ludo_options_unref (LudoOptions *options)
{
  g_atomic_rc_box_release_full (options, clear);
}

/**
 * ludo_options_set:
 * @options: some options
 * @key: one of them
 * @value: (nullable): its value, or %NULL for its default
 *
 * Sets an option. It is checked when the game is dealt.
 */
void
ludo_options_set (LudoOptions *options, const char *key, const char *value)
{
  g_return_if_fail (options != NULL && key != NULL);

  g_hash_table_remove (options->contents, key);
  if (value != NULL)
    g_hash_table_insert (options->values, g_strdup (key), g_strdup (value));
  else
    g_hash_table_remove (options->values, key);
}

/**
 * ludo_options_set_int:
 * @options: some options
 * @key: a number option
 * @value: its value
 *
 * Sets a number.
 */
void
ludo_options_set_int (LudoOptions *options, const char *key, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  ludo_options_set (options, key, text);
}

/**
 * ludo_options_set_bytes:
 * @options: some options
 * @key: a file option
 * @name: what stands for the file in messages
 * @bytes: (nullable): its content; with %NULL, @name is a path
 *
 * Gives a file option its content in memory.
 */
void
ludo_options_set_bytes (LudoOptions *options, const char *key, const char *name, GBytes *bytes)
{
  g_return_if_fail (options != NULL && key != NULL && name != NULL);

  ludo_options_set (options, key, name);
  if (bytes != NULL)
    g_hash_table_insert (options->contents, g_strdup (key), g_bytes_ref (bytes));
}

GBytes *
ludo_options_get_bytes (LudoOptions *options, const char *key)
{
  return g_hash_table_lookup (options->contents, key);
}

/**
 * ludo_options_set_seed:
 * @options: some options
 * @seed: a seed
 *
 * Asks for one particular deal.
 */
void
ludo_options_set_seed (LudoOptions *options, guint64 seed)
{
  options->has_seed = TRUE;
  options->seed = seed;
}

/**
 * ludo_options_get:
 * @options: some options
 * @key: one of them
 *
 * Reads an option back.
 *
 * Returns: (nullable): its value, or %NULL if it is not set
 */
const char *
ludo_options_get (LudoOptions *options, const char *key)
{
  return g_hash_table_lookup (options->values, key);
}

/**
 * ludo_options_get_seed:
 * @options: some options
 * @seed: (out) (optional): the seed
 *
 * Reads the seed back.
 *
 * Returns: whether one was asked for
 */
gboolean
ludo_options_get_seed (LudoOptions *options, guint64 *seed)
{
  if (seed != NULL)
    *seed = options->seed;
  return options->has_seed;
}

/**
 * ludo_options_list_keys:
 * @options: some options
 *
 * Lists the options that are set.
 *
 * Returns: (transfer full): their keys, sorted
 */
GStrv
ludo_options_list_keys (LudoOptions *options)
{
  return ludo_sorted_keys (options->values);
}
