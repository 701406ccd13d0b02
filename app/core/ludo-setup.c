#include "ludo-private.h"

/**
 * ludo_setup_reject:
 * @key: the member that is wrong
 * @error: where to say so
 *
 * Fails a game's own check of a setup, in the same words as the getters.
 *
 * Returns: %FALSE
 */
gboolean
ludo_setup_reject (const char *key, GError **error)
{
  return ludo_fail (error, LUDO_ERROR_INVALID, _ ("The game’s data is damaged: “%s” is missing or wrong."),
                    key);
}

static JsonNode *
get_member (JsonObject *setup, const char *key, GType type, GError **error)
{
  JsonNode *node = json_object_get_member (setup, key);

  if (ludo_json_holds (node, type))
    return node;
  ludo_setup_reject (key, error);
  return NULL;
}

/**
 * ludo_setup_get_int:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @min: the least that it may be
 * @max: the most that it may be
 * @value: (out): the number
 * @error: set if it is missing, no whole number or out of range
 *
 * Reads a number.
 *
 * Returns: whether it is good
 */
gboolean
ludo_setup_get_int (JsonObject *setup, const char *key, int min, int max, int *value, GError **error)
{
  JsonNode *node = get_member (setup, key, G_TYPE_INT64, error);

  if (node == NULL)
    return FALSE;
  if (json_node_get_int (node) < min || json_node_get_int (node) > max)
    {
      ludo_setup_reject (key, error);
      return FALSE;
    }

  *value = (int) json_node_get_int (node);
  return TRUE;
}

/**
 * ludo_setup_get_boolean:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @value: (out): its value
 * @error: set if it is missing or of another type
 *
 * Reads a boolean.
 *
 * Returns: whether it is good
 */
gboolean
ludo_setup_get_boolean (JsonObject *setup, const char *key, gboolean *value, GError **error)
{
  JsonNode *node = get_member (setup, key, G_TYPE_BOOLEAN, error);

  if (node != NULL)
    *value = json_node_get_boolean (node);
  return node != NULL;
}

/**
 * ludo_setup_get_string:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @error: set if it is missing or of another type
 *
 * Reads a string, which is valid UTF-8.
 *
 * Returns: (nullable): the string, which lives as long as the setup
 */
const char *
ludo_setup_get_string (JsonObject *setup, const char *key, GError **error)
{
  JsonNode *node = get_member (setup, key, G_TYPE_STRING, error);

  return node != NULL ? json_node_get_string (node) : NULL;
}

/**
 * ludo_setup_get_object:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @error: set if it is missing or of another type
 *
 * Reads an object.
 *
 * Returns: (transfer none) (nullable): the object
 */
JsonObject *
ludo_setup_get_object (JsonObject *setup, const char *key, GError **error)
{
  JsonNode *node = get_member (setup, key, JSON_TYPE_OBJECT, error);

  return node != NULL ? json_node_get_object (node) : NULL;
}

/**
 * ludo_setup_get_array:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @type: the type of every element: `G_TYPE_INT64`, `G_TYPE_STRING`, `G_TYPE_BOOLEAN`, `JSON_TYPE_OBJECT` or
 *   `JSON_TYPE_ARRAY`
 * @min_length: the fewest elements that it may have
 * @max_length: the most
 * @error: set if it is missing, of another length, or has an element of another type
 *
 * Reads an array.
 *
 * Returns: (transfer none) (nullable): the array
 */
JsonArray *
ludo_setup_get_array (JsonObject *setup, const char *key, GType type, guint min_length, guint max_length,
                      GError **error)
{
  JsonNode *node = get_member (setup, key, JSON_TYPE_ARRAY, error);
  JsonArray *array;
  guint length;
  gboolean good;

  if (node == NULL)
    return NULL;

  array = json_node_get_array (node);
  length = json_array_get_length (array);
  good = length >= min_length && length <= max_length;
  for (guint i = 0; good && i < length; i++)
    good = ludo_json_holds (json_array_get_element (array, i), type);

  if (!good)
    ludo_setup_reject (key, error);
  return good ? array : NULL;
}

/**
 * ludo_setup_get_seed:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @seed: (out): the seed
 * @error: set if it is missing or no seed
 *
 * Reads what [func@Ludo.setup_set_seed] wrote.
 *
 * Returns: whether it is good
 */
gboolean
ludo_setup_get_seed (JsonObject *setup, const char *key, guint64 *seed, GError **error)
{
  const char *text = ludo_setup_get_string (setup, key, error);

  if (text == NULL)
    return FALSE;
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL) || ludo_setup_reject (key, error);
}

/**
 * ludo_setup_set_seed:
 * @setup: a setup, or an object inside one
 * @key: the member
 * @seed: a seed
 *
 * Stores a seed as a string, since JSON numbers do not hold 64 unsigned bits.
 */
void
ludo_setup_set_seed (JsonObject *setup, const char *key, guint64 seed)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  json_object_set_string_member (setup, key, text);
}
