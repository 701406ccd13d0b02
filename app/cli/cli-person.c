/* Plays with a person: numbered moves, and bare text at a prompt. */

#include "cli-player.h"

static const LudoMove *
find_first_prompt (const LudoMoves *moves)
{
  for (guint i = 0; i < ludo_moves_get_length (moves); i++)
    if (ludo_moves_get (moves, i)->kind != LUDO_MOVE_PLAIN)
      return ludo_moves_get (moves, i);
  return NULL;
}

/* A lone prompt has no number, so a number can be its answer. */
static gboolean
is_lone_prompt (const LudoMoves *moves)
{
  return ludo_moves_get_length (moves) == 1 && find_first_prompt (moves) != NULL;
}

static void
print_moves (LudoSession *session)
{
  g_autoptr (LudoMoves) moves = ludo_session_list_moves (session);

  if (is_lone_prompt (moves))
    {
      cli_print ("  %s…", ludo_moves_get (moves, 0)->label);
      return;
    }
  for (guint i = 0; i < ludo_moves_get_length (moves); i++)
    cli_print ("%3u. %s%s", i + 1, ludo_moves_get (moves, i)->label,
               ludo_moves_get (moves, i)->kind != LUDO_MOVE_PLAIN ? "…" : "");
}

static void
print_ending (LudoSession *session)
{
  g_autoptr (LudoOutcome) outcome = ludo_session_dup_outcome (session);

  cli_print ("%s", _ ("The game is over."));
  for (guint i = 0; i < ludo_outcome_get_n_sides (outcome); i++)
    {
      const LudoSide *side = ludo_outcome_get_side (outcome, i);

      /* Translators: a player's name and score. */
      cli_print (g_dngettext (GETTEXT_PACKAGE, "%s: %d point", "%s: %d points", ABS ((gint64) side->score)),
                 side->name, side->score);
    }
  if (!ludo_session_is_ranked (session))
    cli_print ("%s", _ ("This game does not count for the scores."));
}

static void
show (LudoSession *session, GPtrArray *events, const GError *refusal)
{
  g_autofree char *text = NULL;

  if (refusal != NULL)
    {
      cli_warn (refusal->message);
      return;
    }

  for (guint i = 0; i < events->len; i++)
    if (*((LudoEvent *) events->pdata[i])->text != '\0')
      cli_print ("%s", ((LudoEvent *) events->pdata[i])->text);
  text = g_strchomp (ludo_session_describe (session));
  cli_print ("\n%s\n", text);
  if (ludo_session_get_result (session) == LUDO_RESULT_PLAYING)
    print_moves (session);
  else
    print_ending (session);
}

static char *
read_words (const LudoMove *prompt)
{
  char *line;

  while ((line = cli_read_line (prompt != NULL ? prompt->label : "",
                                prompt != NULL && prompt->kind == LUDO_MOVE_SECRET)) != NULL &&
         *g_strstrip (line) == '\0')
    g_free (line);
  return line;
}

static const LudoMove *
find_chosen (const LudoMoves *moves, const char *line)
{
  guint64 number;

  if (is_lone_prompt (moves))
    return NULL;
  if (ludo_moves_get_length (moves) > 0 &&
      g_ascii_string_to_unsigned (line, 10, 1, ludo_moves_get_length (moves), &number, NULL))
    return ludo_moves_get (moves, number - 1);

  for (guint i = 0; i < ludo_moves_get_length (moves); i++)
    if (g_str_equal (line, ludo_moves_get (moves, i)->id))
      return ludo_moves_get (moves, i);
  return NULL;
}

static char *
read_move (LudoSession *session)
{
  g_autoptr (LudoMoves) moves = ludo_session_list_moves (session);
  const LudoMove *prompt = find_first_prompt (moves);
  g_autofree char *line = read_words (prompt);
  const LudoMove *chosen = line != NULL ? find_chosen (moves, line) : NULL;

  if (chosen != NULL && chosen->kind == LUDO_MOVE_PLAIN)
    return g_strdup (chosen->id);
  if (chosen != NULL)
    {
      g_autofree char *text = read_words (chosen);

      return text != NULL ? g_strconcat (chosen->id, ":", text, NULL) : NULL;
    }
  if (line == NULL || prompt == NULL || g_str_equal (line, "undo") || g_str_equal (line, "redo") ||
      ludo_moves_find (moves, line) != NULL)
    return g_steal_pointer (&line);
  return g_strconcat (prompt->id, ":", line, NULL);
}

const CliPlayer cli_person = { show, read_move };
