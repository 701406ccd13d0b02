#include "ludo-private.h"

static const char *const result_names[] = { "playing", "won", "lost", "drawn" };

static void
side_free (gpointer data)
{
  LudoSide *side = data;

  g_free (side->name);
  g_free (side);
}

LudoOutcome *
ludo_outcome_new (LudoGame *game)
{
  LudoOutcome *outcome = g_new0 (LudoOutcome, 1);

  outcome->sides = g_ptr_array_new_with_free_func (side_free);
  ludo_outcome_set_mode (outcome, "", "");
  outcome->result = LUDO_GAME_GET_IFACE (game)->outcome (game, outcome);
  return outcome;
}

/**
 * ludo_outcome_free:
 * @outcome: (transfer full): an outcome
 *
 * Frees an outcome that the session returned.
 */
void
ludo_outcome_free (LudoOutcome *outcome)
{
  g_ptr_array_unref (outcome->sides);
  g_free (outcome->mode);
  g_free (outcome->mode_label);
  g_free (outcome);
}

static void
add_side (LudoOutcome *outcome, const char *name, int score, gboolean is_computer)
{
  LudoSide *side = g_new0 (LudoSide, 1);

  side->name = g_utf8_make_valid (name, -1);
  side->score = score;
  side->is_computer = is_computer;
  g_ptr_array_add (outcome->sides, side);
}

/**
 * ludo_outcome_add_player:
 * @outcome: an outcome
 * @name: (nullable): the person or team; with none, “Player”
 * @score: their points so far
 *
 * Adds a side that goes into the score tables.
 */
void
ludo_outcome_add_player (LudoOutcome *outcome, const char *name, int score)
{
  add_side (outcome, name != NULL && *name != '\0' ? name : _ ("Player"), score, FALSE);
}

/**
 * ludo_outcome_add_computer:
 * @outcome: an outcome
 * @score: its points so far
 *
 * Adds the computer's side.
 */
void
ludo_outcome_add_computer (LudoOutcome *outcome, int score)
{
  add_side (outcome, _ ("Computer"), score, TRUE);
}

/**
 * ludo_outcome_set_mode:
 * @outcome: an outcome
 * @id: an untranslated id
 * @label: a message id, marked with `N_()`, which is translated when shown
 *
 * Names the score table, for a game whose modes cannot be compared.
 */
void
ludo_outcome_set_mode (LudoOutcome *outcome, const char *id, const char *label)
{
  g_return_if_fail (outcome != NULL && id != NULL && label != NULL);

  g_free (outcome->mode);
  g_free (outcome->mode_label);
  outcome->mode = g_strdup (id);
  outcome->mode_label = g_strdup (label);
}

/**
 * ludo_outcome_get_result:
 * @outcome: an outcome
 *
 * Tells how the game stands.
 *
 * Returns: the first side's result
 */
LudoResult
ludo_outcome_get_result (const LudoOutcome *outcome)
{
  return outcome->result;
}

/**
 * ludo_outcome_get_n_sides:
 * @outcome: an outcome
 *
 * Counts the sides.
 *
 * Returns: how many there are
 */
guint
ludo_outcome_get_n_sides (const LudoOutcome *outcome)
{
  return outcome->sides->len;
}

/**
 * ludo_outcome_get_side:
 * @outcome: an outcome
 * @index: a side, from 0
 *
 * Gets a side.
 *
 * Returns: (transfer none): the side
 */
const LudoSide *
ludo_outcome_get_side (const LudoOutcome *outcome, guint index)
{
  g_assert (index < outcome->sides->len);

  return outcome->sides->pdata[index];
}

/**
 * ludo_result_to_string:
 * @result: a result
 *
 * Names a result for programs.
 *
 * Returns: `playing`, `won`, `lost` or `drawn`
 */
const char *
ludo_result_to_string (LudoResult result)
{
  g_return_val_if_fail (result < G_N_ELEMENTS (result_names), result_names[0]);

  return result_names[result];
}

gboolean
ludo_result_parse (const char *text, LudoResult *result)
{
  for (guint i = 0; i < G_N_ELEMENTS (result_names); i++)
    if (g_strcmp0 (text, result_names[i]) == 0)
      {
        *result = i;
        return TRUE;
      }
  return FALSE;
}
