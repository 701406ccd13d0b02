/* Each finished game is a small file of its own. Two programs can then record at once with no lock, a game
 * cannot be recorded twice, and damage costs one game, not a table. */

#include "ludo-private.h"

#define FORMAT 1
#define MAX_SIDES 1000
/* The end of the year 9999, where GDateTime stops. */
#define MAX_TIME G_GINT64_CONSTANT (253402214400)

void
ludo_score_free (LudoScore *score)
{
  g_free (score->mode);
  g_free (score->mode_label);
  g_free (score->name);
  g_free (score);
}

/* For g_ptr_array_sort(): most points first, then the earlier. */
int
ludo_score_compare (gconstpointer a, gconstpointer b)
{
  const LudoScore *first = *(LudoScore *const *) a;
  const LudoScore *second = *(LudoScore *const *) b;

  if (first->score != second->score)
    return first->score > second->score ? -1 : 1;
  return (first->time > second->time) - (first->time < second->time);
}

/* Whether one ending is better than another: by its result, and then by its points. */
gboolean
ludo_ending_beats (LudoResult result, int points, LudoResult other_result, int other_points)
{
  static const int merit[] = { [LUDO_RESULT_LOST] = 1, [LUDO_RESULT_DRAWN] = 2, [LUDO_RESULT_WON] = 3 };

  return result != other_result ? merit[result] > merit[other_result] : points > other_points;
}

/* A game tells only its first side's result. Of two sides the other has the opposite; among more, points
 * decide. */
static LudoResult
get_side_result (const LudoOutcome *outcome, guint index)
{
  int score = ludo_outcome_get_side (outcome, index)->score;
  LudoResult result = LUDO_RESULT_WON;

  if (index == 0 || (outcome->sides->len == 2 && outcome->result == LUDO_RESULT_DRAWN))
    return outcome->result;
  if (outcome->result == LUDO_RESULT_WON)
    return LUDO_RESULT_LOST;

  for (guint i = outcome->result == LUDO_RESULT_LOST ? 1 : 0; i < outcome->sides->len; i++)
    if (ludo_outcome_get_side (outcome, i)->score > score)
      return LUDO_RESULT_LOST;
    else if (i != index && ludo_outcome_get_side (outcome, i)->score == score)
      result = LUDO_RESULT_DRAWN;
  return result;
}

GBytes *
ludo_score_print (const LudoOutcome *outcome)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *sides = json_array_new ();

  for (guint i = 0; i < outcome->sides->len && json_array_get_length (sides) < MAX_SIDES; i++)
    {
      const LudoSide *side = ludo_outcome_get_side (outcome, i);
      JsonObject *row;

      if (side->is_computer)
        continue;
      row = json_object_new ();
      json_object_set_string_member (row, "name", side->name);
      json_object_set_int_member (row, "score", side->score);
      json_object_set_string_member (row, "result", ludo_result_to_string (get_side_result (outcome, i)));
      json_array_add_object_element (sides, row);
    }

  json_object_set_int_member (root, "format", FORMAT);
  json_object_set_int_member (root, "time", g_get_real_time () / G_USEC_PER_SEC);
  json_object_set_string_member (root, "mode", outcome->mode);
  json_object_set_string_member (root, "label", outcome->mode_label);
  json_object_set_array_member (root, "sides", sides);
  return ludo_json_print_stored (root);
}

static gboolean
parse_side (JsonObject *row, LudoScore *score, GError **error)
{
  score->name = g_strdup (ludo_setup_get_string (row, "name", error));
  return score->name != NULL && ludo_setup_get_int (row, "score", G_MININT, G_MAXINT, &score->score, error) &&
         (ludo_result_parse (ludo_setup_get_string (row, "result", NULL), &score->result) ||
          ludo_setup_reject ("result", error));
}

/* Adds the file's rows to @scores, if they belong to @wanted_mode. */
gboolean
ludo_score_parse (GBytes *bytes, LudoPlugin *plugin, const char *wanted_mode, GPtrArray *scores,
                  GError **error)
{
  g_autoptr (JsonObject) root = ludo_json_parse_stored (bytes, FORMAT, error);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ludo_score_free);
  const char *mode = root != NULL ? ludo_setup_get_string (root, "mode", error) : NULL;
  const char *label = mode != NULL ? ludo_setup_get_string (root, "label", error) : NULL;
  JsonArray *sides =
      label != NULL ? ludo_setup_get_array (root, "sides", JSON_TYPE_OBJECT, 0, MAX_SIDES, error) : NULL;
  JsonNode *time;

  if (sides == NULL)
    return FALSE;
  time = json_object_get_member (root, "time");
  if (!ludo_json_holds (time, G_TYPE_INT64) || json_node_get_int (time) < 0 ||
      json_node_get_int (time) > MAX_TIME)
    return ludo_setup_reject ("time", error);

  for (guint i = 0; i < json_array_get_length (sides); i++)
    {
      LudoScore *score = g_new0 (LudoScore, 1);

      g_ptr_array_add (rows, score);
      score->mode = g_strdup (mode);
      score->mode_label = g_strdup (ludo_plugin_translate (plugin, label));
      score->time = json_node_get_int (time);
      if (!parse_side (json_array_get_object_element (sides, i), score, error))
        return FALSE;
    }

  if (wanted_mode == NULL || g_str_equal (mode, wanted_mode))
    g_ptr_array_extend_and_steal (scores, g_steal_pointer (&rows));
  return TRUE;
}
