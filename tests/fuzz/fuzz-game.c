/* One target for every game. Bytes changed at random are seldom JSON, so the input is a script that deals a
 * real setup, damages it, and plays on if the game still accepts it. Its lines come in this order:
 *
 *   =KEY=VALUE    an option of the deal
 *   !N VALUE      the setup's Nth value, counting depth first, becomes this, or goes if there is none
 *   +N            the Nth value, if it is in an array, is added to it again
 *   *N            up to N random moves
 *   <  >          undo and redo
 *   anything else is a move
 */

#include "fuzz.h"

#define MAX_LINES 64
#define MAX_RANDOM_MOVES 100

static LudoPlugin *plugin;
static LudoContext *context;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  plugin = ludo_plugin_new (PLUGIN_DIR);
  ludo_plugin_load (plugin, &error);
  g_assert_no_error (error);
  return 0;
}

static void
set_option (LudoOptions *options, const char *line)
{
  g_auto (GStrv) pair = g_strsplit (line, "=", 2);
  const LudoOption *option = g_strv_length (pair) == 2 ? ludo_plugin_find_option (plugin, pair[0]) : NULL;
  g_autoptr (GBytes) content = NULL;

  if (option == NULL)
    return;
  if (ludo_option_get_value_type (option) != LUDO_OPTION_FILE)
    {
      ludo_options_set (options, pair[0], pair[1]);
      return;
    }

  /* The value is the file itself, with slashes for line ends, and never a path. */
  content = g_bytes_new (g_strdelimit (pair[1], "/", '\n'), strlen (pair[1]));
  ludo_options_set_bytes (options, pair[0], "f", content);
}

/* Where a value is: under a key of an object, or at an index of an array. */
typedef struct
{
  JsonNode *parent;
  const char *key;
  guint index;
} Place;

static void
list_places (JsonNode *parent, GArray *places)
{
  if (JSON_NODE_HOLDS_OBJECT (parent))
    {
      JsonObjectIter iter;
      Place place = { parent };
      JsonNode *child;

      json_object_iter_init_ordered (&iter, json_node_get_object (parent));
      while (json_object_iter_next_ordered (&iter, &place.key, &child))
        list_places (child, g_array_append_val (places, place));
    }
  else if (JSON_NODE_HOLDS_ARRAY (parent))
    for (Place place = { parent }; place.index < json_array_get_length (json_node_get_array (parent));
         place.index++)
      list_places (json_array_get_element (json_node_get_array (parent), place.index),
                   g_array_append_val (places, place));
}

/* Only plain values are parsed here, so that the game is fuzzed and not JSON-GLib. */
static JsonNode *
parse_value (const char *text)
{
  char *end;
  gint64 number = g_ascii_strtoll (text, &end, 10);

  if (*text == '\0')
    return NULL;
  if (*end == '\0')
    return json_node_init_int (json_node_alloc (), number);
  if (g_strv_contains ((const char *[]){ "true", "false", "null", "0.5", "[]", "{}", NULL }, text))
    return json_from_string (text, NULL);
  return json_node_init_string (json_node_alloc (), text);
}

static void
damage_array (JsonArray *array, guint index, gboolean repeats, JsonNode *value)
{
  JsonNode *old = json_array_get_element (array, index);
  guint length = json_array_get_length (array);

  if (repeats)
    {
      g_autofree char *text = json_to_string (old, FALSE);
      JsonNode *copy = json_from_string (text, NULL);

      json_array_add_element (array, copy != NULL ? copy : json_node_copy (old));
      return;
    }

  /* An array cannot be changed in the middle, so its tail goes round to the end. */
  if (value != NULL)
    json_array_add_element (array, json_node_ref (value));
  json_array_remove_element (array, index);
  for (guint i = index + 1; i < length; i++)
    {
      json_array_add_element (array, json_array_dup_element (array, index));
      json_array_remove_element (array, index);
    }
}

static void
damage (JsonNode *setup, const char *line)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  char *rest;
  guint64 number = g_ascii_strtoull (line + 1, &rest, 10);
  g_autoptr (JsonNode) value = parse_value (rest + (*rest == ' '));
  g_autofree char *key = NULL;
  Place place;

  list_places (setup, places);
  if (places->len == 0 || places->len > 5000)
    return;
  place = g_array_index (places, Place, number % places->len);
  key = g_strdup (place.key);
  if (key == NULL)
    damage_array (json_node_get_array (place.parent), place.index, *line == '+', value);
  else if (value != NULL)
    json_object_set_member (json_node_get_object (place.parent), key, g_steal_pointer (&value));
  else
    json_object_remove_member (json_node_get_object (place.parent), key);
}

static LudoSave *
deal (char ***lines, GError **error)
{
  g_autoptr (LudoOptions) options = ludo_options_new ();
  g_autoptr (LudoSave) dealt = NULL;
  g_autoptr (JsonNode) setup = json_node_alloc ();

  ludo_options_set_seed (options, 1);
  for (; **lines != NULL && ***lines == '='; ++*lines)
    set_option (options, **lines + 1);
  dealt = ludo_plugin_deal (plugin, options, NULL, error);
  if (dealt == NULL)
    return NULL;

  json_node_init_object (setup, ludo_save_get_setup (dealt));
  for (; **lines != NULL && (***lines == '!' || ***lines == '+'); ++*lines)
    damage (setup, **lines);
  return ludo_save_copy_with_setup (dealt, json_node_get_object (setup));
}

/* A game that goes on offers a move, and accepts what it offers. */
static void
play_at_random (LudoSession *session, LudoRandom *random, guint64 count)
{
  for (guint i = 0;
       i < MIN (count, MAX_RANDOM_MOVES) && ludo_session_get_result (session) == LUDO_RESULT_PLAYING; i++)
    {
      g_autoptr (LudoMoves) moves = ludo_session_list_moves (session);
      g_autofree char *move = ludo_moves_pick (moves, random);
      g_autoptr (GError) error = NULL;

      g_assert_nonnull (move);
      ludo_session_play (session, move, &error);
      g_assert_no_error (error);
    }
}

static void
play (LudoSession *session, const char *move)
{
  g_autofree char *before = ludo_session_describe (session);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;

  if (ludo_session_play (session, move, &error))
    return;
  assert_explained (error);
  after = ludo_session_describe (session);
  g_assert_cmpstr (after, ==, before);
}

static void
assert_replays (LudoSession *session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LudoSession) again = ludo_session_new (context, ludo_session_get_save (session), &error);
  g_autofree char *expected = ludo_session_describe (session);
  g_autofree char *replayed = NULL;

  g_assert_no_error (error);
  replayed = ludo_session_describe (again);
  g_assert_true (g_utf8_validate (expected, -1, NULL));
  g_assert_cmpstr (replayed, ==, expected);
}

static void
run (char **lines)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LudoSave) save = deal (&lines, &error);
  g_autoptr (LudoSession) session = save != NULL ? ludo_session_new (context, save, &error) : NULL;

  if (session == NULL)
    {
      assert_explained (error);
      return;
    }
  for (; *lines != NULL; lines++)
    if (**lines == '*')
      {
        LudoRandom random = { g_str_hash (*lines) };

        play_at_random (session, &random, g_ascii_strtoull (*lines + 1, NULL, 10));
      }
    else if (**lines == '<')
      ludo_session_undo (session, NULL);
    else if (**lines == '>')
      ludo_session_redo (session, NULL);
    else
      play (session, *lines);
  assert_replays (session);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *script = g_utf8_make_valid (size > 0 ? (const char *) data : "", size);
  g_auto (GStrv) lines = g_strsplit (script, "\n", MAX_LINES);

  context = ludo_context_new_throwaway (plugin);
  run (lines);
  g_clear_object (&context);
  return 0;
}
