#include "ludo-my-lists-private.h"

/**
 * LudoMyLists:
 *
 * A full pane with the built-in, kept and KHangMan lists, and all that imports, edits and deletes them. It
 * takes dropped files and text, and Ctrl+V and Ctrl+O while it is shown.
 *
 * A form opens one by itself for a word-list option, so only a game with its own front page needs it.
 */

/* An edit waits on the display for the next pane, since no file holds its unfinished rows or its undo. */
#define PARKED_EDIT "ludo-parked-edit"

G_DEFINE_FINAL_TYPE (LudoMyLists, ludo_my_lists, ADW_TYPE_BIN)

/**
 * ludo_my_lists_new:
 *
 * Creates the pane, which reads the lists once it is shown.
 *
 * Returns: the widget
 */
GtkWidget *
ludo_my_lists_new (void)
{
  return g_object_new (LUDO_TYPE_MY_LISTS, NULL);
}

static gboolean
is_showing (LudoMyLists *self, gpointer page)
{
  return gtk_stack_get_visible_child (self->stack) == page;
}

/* A file that is opened or dropped takes the editor's place, and no "finished" tells of the edits. */
static void
close_editor (LudoMyLists *self)
{
  g_autofree char *path = g_strdup (ludo_list_editor_flush (self->editor));

  if (!path)
    return;
  ludo_list_editor_close (self->editor);
  ludo_my_lists_refresh_chosen (self, path);
  ludo_my_lists_rescan (self);
}

void
ludo_my_lists_show_page (LudoMyLists *self, gpointer page)
{
  gboolean takes_lists = page != self->preview && page != self->editor;

  gtk_stack_set_visible_child (self->stack, page);
  ludo_set_css_class (self->toast, "above-buttons", page != GTK_WIDGET (self->shelf));
  if (page != self->preview)
    ludo_list_preview_clear (self->preview);
  if (page != self->editor)
    close_editor (self);
  /* A stray Ctrl+V must not replace work in hand. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lists.paste", takes_lists);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_failure (LudoMyLists *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_status_page_set_description (self->failure, markup);
  ludo_my_lists_show_page (self, self->failure);
  ludo_announce (GTK_WIDGET (self), message);
}

gboolean
ludo_my_lists_check_job (LudoMyLists *self, const LudoListJob *job, const GError *error)
{
  if (error && job)
    show_failure (self, error->message);
  else if (error)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return !error;
}

static void
scan_in_thread (GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
  g_task_return_pointer (task, ludo_list_store_scan (store, cancellable),
                         (GDestroyNotify) ludo_list_scan_free);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  LudoListScan *scan = g_task_propagate_pointer (G_TASK (result), NULL);
  LudoMyLists *self = data;

  if (!scan)
    return;
  ludo_list_shelf_set_scan (self->shelf, scan);
  g_signal_emit_by_name (self, "loaded");
  if (self->chosen && !g_file_test (self->chosen->path, G_FILE_TEST_EXISTS))
    {
      g_autoptr (LudoListInfo) waiting = ludo_list_store_peek (self->store, self->chosen->path);

      if (waiting == NULL)
        ludo_my_lists_refresh_chosen (self, self->chosen->path);
    }
}

static void
stop_scanning (LudoMyLists *self)
{
  g_cancellable_cancel (self->scanning);
  g_clear_object (&self->scanning);
}

void
ludo_my_lists_rescan (LudoMyLists *self)
{
  g_autoptr (GTask) task = NULL;

  stop_scanning (self);
  if (!self->store || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->scanning = g_cancellable_new ();
  task = g_task_new (NULL, self->scanning, on_scanned, self);
  g_task_set_task_data (task, ludo_list_store_ref (self->store), (GDestroyNotify) ludo_list_store_unref);
  g_task_run_in_thread (task, scan_in_thread);
}

/**
 * ludo_my_lists_select:
 * @self: the pane
 * @value: (nullable): what [method@Ludo.ListInfo.get_value] gave
 *
 * Restores a remembered choice, with no signal.
 *
 * Returns: %FALSE, and none is chosen, if that list is gone
 */
gboolean
ludo_my_lists_select (LudoMyLists *self, const char *value)
{
  LudoListInfo *info = value && *value ? ludo_list_store_peek (self->store, value) : NULL;

  g_clear_pointer (&self->chosen, ludo_list_info_free);
  self->chosen = info;
  ludo_list_shelf_set_chosen (self->shelf, info ? info->path : NULL);
  return info != NULL;
}

/**
 * ludo_my_lists_get_chosen:
 * @self: the pane
 *
 * Gets the list that has the tick.
 *
 * Returns: (transfer none) (nullable): the list, until the choice changes
 */
const LudoListInfo *
ludo_my_lists_get_chosen (LudoMyLists *self)
{
  return self->chosen;
}

void
ludo_my_lists_refresh_chosen (LudoMyLists *self, const char *path)
{
  if (!self->chosen || !g_str_equal (path, self->chosen->path))
    return;
  ludo_my_lists_select (self, path);
  g_signal_emit_by_name (self, "changed");
}

/**
 * ludo_my_lists_go_back:
 * @self: the pane
 *
 * Leaves the preview, the editor, a search or a merger.
 *
 * Returns: %FALSE if there was none to leave
 */
gboolean
ludo_my_lists_go_back (LudoMyLists *self)
{
  if (ludo_wait_cancel (self->wait))
    return TRUE;
  if (is_showing (self, self->shelf))
    return ludo_list_shelf_reset (self->shelf);

  if (is_showing (self, self->editor))
    ludo_list_editor_finish (self->editor);
  else
    ludo_my_lists_show_page (self, self->shelf);
  return TRUE;
}

static void
on_close_answered (gboolean may_close, gpointer self)
{
  g_signal_emit_by_name (self, "close-answered", may_close);
}

/**
 * ludo_my_lists_confirm_close:
 * @self: the pane
 *
 * Saves an edit in progress, and asks the person if some of it would be lost.
 *
 * Returns: %TRUE if the pane may go now; otherwise [signal@LudoGtk.MyLists::close-answered] follows
 */
gboolean
ludo_my_lists_confirm_close (LudoMyLists *self)
{
  return ludo_list_editor_confirm_close (self->editor, on_close_answered, self);
}

static void
on_edit_finished (LudoMyLists *self, const char *path, gboolean emptied)
{
  ludo_my_lists_show_page (self, self->shelf);
  if (!path)
    return;
  if (emptied && g_file_test (path, G_FILE_TEST_EXISTS))
    ludo_my_lists_delete (self, path);
  ludo_my_lists_refresh_chosen (self, path);
  ludo_my_lists_rescan (self);
}

/**
 * ludo_my_lists_save_state:
 * @self: the pane
 *
 * Gets what a new pane needs to go on with a preview or an edit after a change of language.
 *
 * Returns: (transfer floating): the state
 */
GVariant *
ludo_my_lists_save_state (LudoMyLists *self)
{
  LudoDraftSaver *edit = ludo_list_editor_get_saver (self->editor);
  GVariantDict state;

  g_variant_dict_init (&state, NULL);
  if (is_showing (self, self->preview))
    g_variant_dict_insert_value (&state, "preview", ludo_list_preview_save_state (self->preview));
  if (edit)
    {
      g_object_set_data_full (G_OBJECT (gdk_display_get_default ()), PARKED_EDIT, g_object_ref (edit),
                              g_object_unref);
      g_variant_dict_insert (&state, "editor", "b", TRUE);
    }
  if (self->imported_name)
    g_variant_dict_insert (&state, "file-name", "s", self->imported_name);
  return g_variant_dict_end (&state);
}

/**
 * ludo_my_lists_restore_state:
 * @self: the pane
 * @state: from [method@LudoGtk.MyLists.save_state]
 *
 * Goes on where another pane stopped.
 */
void
ludo_my_lists_restore_state (LudoMyLists *self, GVariant *state)
{
  g_autoptr (GVariant) preview = g_variant_lookup_value (state, "preview", NULL);
  g_autoptr (LudoDraftSaver) edit = NULL;

  if (g_variant_lookup (state, "editor", "b", NULL))
    edit = g_object_steal_data (G_OBJECT (gdk_display_get_default ()), PARKED_EDIT);

  if (preview)
    {
      g_clear_pointer (&self->imported_name, g_free);
      g_variant_lookup (state, "file-name", "s", &self->imported_name);
      ludo_my_lists_show_page (self, self->preview);
      ludo_list_preview_restore_state (self->preview, preview);
    }
  else if (edit)
    {
      ludo_list_editor_open (self->editor, edit);
      ludo_my_lists_show_page (self, self->editor);
    }
}

static gboolean
ludo_my_lists_grab_focus (GtkWidget *widget)
{
  GtkWidget *page = gtk_stack_get_visible_child (LUDO_MY_LISTS (widget)->stack);

  return gtk_widget_grab_focus (page) || gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

/* Lists are read only when somebody comes to look, which keeps the game quick to open. */
static void
ludo_my_lists_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ludo_my_lists_parent_class)->map (widget);
  ludo_my_lists_rescan (LUDO_MY_LISTS (widget));
}

static void
purge (gpointer path)
{
  ludo_list_store_purge (path);
  g_free (path);
}

/* A pane that has left its window may linger, and the program may end before it is freed. */
static void
ludo_my_lists_unrealize (GtkWidget *widget)
{
  LudoMyLists *self = LUDO_MY_LISTS (widget);

  ludo_list_toast_dismiss (self->toast);
  if (self->deleted)
    g_ptr_array_set_size (self->deleted, 0);
  GTK_WIDGET_CLASS (ludo_my_lists_parent_class)->unrealize (widget);
}

static void
ludo_my_lists_dispose (GObject *object)
{
  LudoMyLists *self = LUDO_MY_LISTS (object);

  if (self->store)
    ludo_wait_stop (self->wait);
  stop_scanning (self);
  g_clear_pointer (&self->store, ludo_list_store_unref);
  g_clear_pointer (&self->chosen, ludo_list_info_free);
  g_clear_pointer (&self->deleted, g_ptr_array_unref);
  g_clear_object (&self->waiting_file);
  g_clear_pointer (&self->imported_name, g_free);

  G_OBJECT_CLASS (ludo_my_lists_parent_class)->dispose (object);
}

static void
ludo_my_lists_class_init (LudoMyListsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ludo_my_lists_dispose;
  widget_class->grab_focus = ludo_my_lists_grab_focus;
  widget_class->focus = ludo_focus_children;
  widget_class->map = ludo_my_lists_map;
  widget_class->unrealize = ludo_my_lists_unrealize;

  /**
   * LudoMyLists::chosen:
   * @self: the pane
   *
   * The person picked a list, or pressed Keep and Play.
   */
  g_signal_new ("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  /**
   * LudoMyLists::changed:
   * @self: the pane
   *
   * The chosen list was edited, or deleted (and then none is chosen), or is now one that was just kept.
   */
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  /**
   * LudoMyLists::loaded:
   * @self: the pane
   *
   * The lists have been read, and the shelf has their cards.
   */
  g_signal_new ("loaded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  /**
   * LudoMyLists::close-answered:
   * @self: the pane
   * @may_close: the person's answer
   *
   * Follows when [method@LudoGtk.MyLists.confirm_close] had to ask.
   */
  g_signal_new ("close-answered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  ludo_my_lists_install_actions (widget_class);

  g_type_ensure (LUDO_TYPE_LIST_EDITOR);
  g_type_ensure (LUDO_TYPE_LIST_PREVIEW);
  g_type_ensure (LUDO_TYPE_LIST_SHELF);
  g_type_ensure (LUDO_TYPE_LIST_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/words/ludo-my-lists.ui");
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, toast);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, stack);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, shelf);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, preview);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, editor);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, failure);
  gtk_widget_class_bind_template_child (widget_class, LudoMyLists, wait);
  gtk_widget_class_bind_template_callback (widget_class, ludo_my_lists_on_kept);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_finished);
}

static void
ludo_my_lists_init (LudoMyLists *self)
{
  ludo_add_style ("/org/ludoteca/words/lists.css");
  ludo_add_style ("/org/ludoteca/words/shelf.css");
  gtk_widget_init_template (GTK_WIDGET (self));
  self->store = ludo_list_store_new (NULL, NULL);
  self->deleted = g_ptr_array_new_with_free_func (purge);
  ludo_list_preview_attach (self->preview, self->store, self->wait);
  ludo_my_lists_accept_drops (self);
}
