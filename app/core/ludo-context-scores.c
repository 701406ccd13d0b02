/* Keeps a plugin's scores in its folder of score files. */

#include "ludo-context-private.h"
#include "ludo-plugin-private.h"

static void
set_score_aside (LudoContext *context, const char *path, const GError *cause)
{
  g_autofree char *aside = ludo_storage_set_aside (path, NULL);
  g_autofree char *name = ludo_text_printable (aside != NULL ? aside : path, FALSE);
  /* Translators: the first %s is a sentence that gives the reason. */
  g_autofree char *text = g_strdup_printf (
      _ ("One game’s score could not be read. %s The file is kept as “%s”."), cause->message, name);

  g_signal_emit_by_name (context, "problem", text);
}

/* A copy of a save from before its ending does not know that the game has a record, so the file is asked. */
static gboolean
may_replace (LudoContext *context, const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) stored = ludo_storage_read (ludo_storage_get_default (), path, NULL);
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func ((GDestroyNotify) ludo_score_free);
  g_autoptr (GPtrArray) after = g_ptr_array_new_with_free_func ((GDestroyNotify) ludo_score_free);
  g_autoptr (GError) error = NULL;
  const LudoScore *held, *offered;

  if (stored != NULL && !ludo_score_parse (stored, context->plugin, NULL, before, &error))
    set_score_aside (context, path, error);
  if (before->len == 0)
    return TRUE;
  if (!context->plugin->manifest.free_undo || !ludo_score_parse (bytes, context->plugin, NULL, after, NULL) ||
      after->len == 0)
    return FALSE;

  held = before->pdata[0];
  offered = after->pdata[0];
  return ludo_ending_beats (offered->result, offered->score, held->result, held->score);
}

void
ludo_context_record (LudoContext *context, const char *game_id, const LudoOutcome *outcome)
{
  g_autofree char *name = g_strdup_printf ("%s/%s.json", ludo_plugin_get_id (context->plugin), game_id);
  g_autofree char *path = ludo_dup_user_path ("scores", name);
  g_autoptr (GBytes) bytes = ludo_score_print (outcome);

  if (context->throwaway || !may_replace (context, path, bytes))
    return;
  ludo_storage_write (ludo_storage_get_default (), path, bytes);
  g_signal_emit_by_name (context, "scores-changed");
}

/**
 * ludo_context_list_scores:
 * @context: a context
 * @mode: (nullable): one table, or %NULL for all
 *
 * Reads the plugin's scores. A file that cannot be read is set aside, and the host is told.
 *
 * Returns: (transfer full) (element-type LudoScore): the scores, best first
 */
GPtrArray *
ludo_context_list_scores (LudoContext *context, const char *mode)
{
  GPtrArray *scores = g_ptr_array_new_with_free_func ((GDestroyNotify) ludo_score_free);
  g_autofree char *dir = ludo_dup_user_path ("scores", ludo_plugin_get_id (context->plugin));
  g_auto (GStrv) paths =
      context->throwaway ? NULL : ludo_storage_list (ludo_storage_get_default (), dir, ".json");

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = ludo_storage_read (ludo_storage_get_default (), paths[i], &error);

      if (bytes == NULL || !ludo_score_parse (bytes, context->plugin, mode, scores, &error))
        set_score_aside (context, paths[i], error);
    }
  g_ptr_array_sort (scores, ludo_score_compare);
  return scores;
}
