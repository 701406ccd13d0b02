/* Named documents, which plugins share without knowing each other. */

#include "ludo-context-private.h"

static GList *lasting_contexts;

void
ludo_context_join_documents (LudoContext *context)
{
  lasting_contexts = g_list_prepend (lasting_contexts, context);
}

void
ludo_context_leave_documents (LudoContext *context)
{
  lasting_contexts = g_list_remove (lasting_contexts, context);
}

/**
 * ludo_context_publish:
 * @context: a context
 * @name: the document: lower-case letters, digits and hyphens
 * @bytes: (nullable): its content; %NULL withdraws it
 *
 * Shares a document with every plugin, and keeps it across restarts. It does not wait for the disk.
 */
void
ludo_context_publish (LudoContext *context, const char *name, GBytes *bytes)
{
  g_autolist (LudoContext) listeners = NULL;
  g_autofree char *path = NULL;

  g_return_if_fail (LUDO_IS_CONTEXT (context) && name != NULL && ludo_text_is_id (name));

  path = ludo_dup_user_path ("documents", name);
  if (!context->throwaway)
    ludo_storage_write (ludo_storage_get_default (), path, bytes);
  else if (bytes != NULL)
    g_hash_table_insert (context->documents, g_strdup (name), g_bytes_ref (bytes));
  else
    g_hash_table_remove (context->documents, name);

  for (GList *link = context->throwaway ? &(GList){ context } : lasting_contexts; link != NULL;
       link = link->next)
    listeners = g_list_prepend (listeners, g_object_ref (link->data));
  for (GList *link = listeners; link != NULL; link = link->next)
    g_signal_emit (link->data, g_signal_lookup ("document-changed", LUDO_TYPE_CONTEXT),
                   g_quark_from_string (name), name);
}

/**
 * ludo_context_read_document:
 * @context: a context
 * @name: the document
 *
 * Reads what some plugin published.
 *
 * Returns: (transfer full) (nullable): its content
 */
GBytes *
ludo_context_read_document (LudoContext *context, const char *name)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (LUDO_IS_CONTEXT (context) && name != NULL && ludo_text_is_id (name), NULL);

  if (context->throwaway)
    {
      GBytes *bytes = g_hash_table_lookup (context->documents, name);

      return bytes != NULL ? g_bytes_ref (bytes) : NULL;
    }
  path = ludo_dup_user_path ("documents", name);
  return ludo_storage_read (ludo_storage_get_default (), path, NULL);
}
