#include "hangman-list-editor.h"
#include "hangman-entry-row.h"
#include "hangman-list-details.h"

#include <glib/gi18n-lib.h>

#define SAVE_DELAY_MS 700
/* Writing out more than this would be felt between two keys, so such a list waits for a real pause. */
#define LARGE_LIST 20000
#define LARGE_SAVE_DELAY_MS 15000
#define FRAMES_TO_FIND_ROW 10
#define UNDO_SECONDS 15

struct _HangmanListEditor
{
  AdwBin parent;
  LudoAdaptive *adaptive;
  AdwToastOverlay *toasts;
  HangmanListDetails *details;
  GtkEditable *search;
  GtkLabel *count;
  GtkWidget *rows;
  GtkNoSelection *selection;

  HangmanDraft *draft;
  char *path;
  gboolean changed;
  guint save_timer; /* set while the file is behind */
  guint n_left_out;
  AdwToast *undo_toast;
  HangmanDraftRow *removed;
  guint wanted_position;
  guint frames_left;
};

G_DEFINE_FINAL_TYPE (HangmanListEditor, hangman_list_editor, ADW_TYPE_BIN)

static void
save (HangmanListEditor *self)
{
  g_autoptr (HangmanWordList) list = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!self->save_timer)
    return;
  g_clear_handle_id (&self->save_timer, g_source_remove);

  list = hangman_draft_to_list (self->draft, &self->n_left_out);
  if (hangman_word_list_get_length (list) == 0)
    return;
  hangman_list_details_apply (self->details, list);
  bytes = hangman_word_list_to_bytes (list);
  ludo_storage_write (ludo_storage_get_default (), self->path, bytes);
}

static gboolean
on_save_timer (gpointer self)
{
  save (self);
  return G_SOURCE_REMOVE;
}

static void
show_count (HangmanListEditor *self)
{
  guint n_words = hangman_draft_count_words (self->draft);
  g_autofree char *text =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u word", "%u words", n_words), n_words);

  gtk_label_set_text (self->count, text);
}

static void
on_edited (HangmanListEditor *self)
{
  if (!self->draft)
    return;
  self->changed = TRUE;
  g_clear_handle_id (&self->save_timer, g_source_remove);
  self->save_timer = g_timeout_add (hangman_draft_count_words (self->draft) > LARGE_LIST ? LARGE_SAVE_DELAY_MS
                                                                                         : SAVE_DELAY_MS,
                                    on_save_timer, self);
  show_count (self);
}

/* A row that has just been scrolled to may get its widget a frame or two later. */
static gboolean
focus_wanted_row (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);

  for (GtkWidget *item = gtk_widget_get_first_child (self->rows); item;
       item = gtk_widget_get_next_sibling (item))
    {
      GtkWidget *row = gtk_widget_get_first_child (item);

      if (HANGMAN_IS_ENTRY_ROW (row) &&
          hangman_entry_row_get_position (HANGMAN_ENTRY_ROW (row)) == self->wanted_position &&
          gtk_widget_grab_focus (row))
        return G_SOURCE_REMOVE;
    }
  return self->frames_left > 0 && --self->frames_left > 0;
}

static void
focus_row (HangmanListEditor *self, guint position)
{
  self->wanted_position = position;
  self->frames_left = FRAMES_TO_FIND_ROW;
  gtk_widget_activate_action (self->rows, "list.scroll-to-item", "u", position);
  if (focus_wanted_row (GTK_WIDGET (self), NULL, NULL))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_wanted_row, NULL, NULL);
}

static void
add_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);

  if (!self->draft)
    return;
  gtk_editable_set_text (self->search, "");
  focus_row (self, hangman_draft_append (self->draft));
}

static void
next_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);
  guint position = g_variant_get_uint32 (parameter) + 1;

  if (position < g_list_model_get_n_items (G_LIST_MODEL (self->selection)))
    focus_row (self, position);
  else
    add_row (widget, action, NULL);
}

static void
forget_removal (HangmanListEditor *self)
{
  if (self->undo_toast)
    adw_toast_dismiss (self->undo_toast);
  g_clear_object (&self->removed);
}

static void
on_toast_dismissed (HangmanListEditor *self)
{
  self->undo_toast = NULL;
}

static void
offer_undo (HangmanListEditor *self, HangmanDraftRow *row)
{
  g_autofree char *title =
      g_markup_printf_escaped (_ ("“%s” was removed"), hangman_draft_get (self->draft, row)->text);
  AdwToast *toast = adw_toast_new (title);

  forget_removal (self);
  self->removed = g_object_ref (row);
  adw_toast_set_button_label (toast, C_ ("word list", "Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_action_name (toast, "editor.restore");
  self->undo_toast = toast;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
remove_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);
  guint position = g_variant_get_uint32 (parameter);
  g_autoptr (HangmanDraftRow) row = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->selection));

  if (!row)
    return;
  if (*hangman_draft_get (self->draft, row)->text)
    offer_undo (self, row);
  hangman_draft_set_removed (self->draft, row, TRUE);
  if (n_rows > 1)
    focus_row (self, MIN (position, n_rows - 2));
  else if (*gtk_editable_get_text (self->search))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  else
    add_row (widget, action, NULL);
}

static void
restore_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);

  if (self->removed)
    hangman_draft_set_removed (self->draft, self->removed, FALSE);
}

static void
on_search_changed (HangmanListEditor *self)
{
  if (self->draft)
    hangman_draft_search (self->draft, gtk_editable_get_text (self->search));
}

static void
on_name_activated (HangmanListEditor *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    focus_row (self, 0);
}

static void
on_setup (HangmanListEditor *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (HANGMAN_TYPE_ENTRY_ROW, NULL);

  g_object_bind_property (self->adaptive, "orientation", gtk_widget_get_first_child (row), "orientation",
                          G_BINDING_SYNC_CREATE);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (HangmanListEditor *self, GtkListItem *item)
{
  hangman_entry_row_bind (HANGMAN_ENTRY_ROW (gtk_list_item_get_child (item)), self->draft, item);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  hangman_entry_row_bind (HANGMAN_ENTRY_ROW (gtk_list_item_get_child (item)), NULL, NULL);
}

const char *
hangman_list_editor_flush (HangmanListEditor *self)
{
  save (self);
  if (self->changed)
    ludo_storage_flush (ludo_storage_get_default (), NULL);
  return self->path;
}

void
hangman_list_editor_close (HangmanListEditor *self)
{
  if (!self->draft)
    return;
  hangman_list_editor_flush (self);
  forget_removal (self);
  gtk_no_selection_set_model (self->selection, NULL);
  g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);
  g_clear_pointer (&self->path, g_free);
  self->changed = FALSE;
  self->n_left_out = 0;
}

void
hangman_list_editor_open (HangmanListEditor *self, HangmanDraft *draft, const char *path, const char *title,
                          const char *language)
{
  hangman_list_editor_close (self);
  hangman_list_details_set (self->details, title, language);
  gtk_editable_set_text (self->search, "");

  self->draft = g_object_ref (draft);
  self->path = g_strdup (path);
  if (hangman_draft_count_words (draft) == 0)
    hangman_draft_append (draft);
  g_signal_connect_swapped (draft, "edited", G_CALLBACK (on_edited), self);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (draft));
  show_count (self);
}

static void
leave (GtkWidget *widget, const char *response, gpointer data)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);
  g_autofree char *path = self->changed ? g_strdup (self->path) : NULL;
  gboolean emptied;

  if (!self->draft || !g_str_equal (response, "leave"))
    return;
  emptied = hangman_draft_count_words (self->draft) == 0;
  hangman_list_editor_close (self);
  g_signal_emit_by_name (self, "finished", path, emptied);
}

void
hangman_list_editor_finish (HangmanListEditor *self)
{
  const char *const responses[] = { "cancel", _ ("Keep Editing"), "!leave", _ ("Leave Anyway"), NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  save (self);
  if (self->changed && !ludo_storage_flush (ludo_storage_get_default (), &error))
    {
      ludo_ask (GTK_WIDGET (self), _ ("The List Cannot Be Kept"), error->message, responses, leave, NULL,
                NULL);
    }
  else if (self->n_left_out > 0)
    {
      body = g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%u row has no valid word, or repeats one, and will be left out.",
                       "%u rows have no valid word, or repeat one, and will be left out.", self->n_left_out),
          self->n_left_out);
      ludo_ask (GTK_WIDGET (self), _ ("Some Rows Are Unfinished"), body, responses, leave, NULL, NULL);
    }
  else
    {
      leave (GTK_WIDGET (self), "leave", NULL);
    }
}

static gboolean
hangman_list_editor_grab_focus (GtkWidget *widget)
{
  HangmanListEditor *self = HANGMAN_LIST_EDITOR (widget);

  /* Only a new list starts at its name, where the first key replaces all of it. */
  if (self->draft && hangman_draft_count_words (self->draft) > 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return gtk_widget_grab_focus (GTK_WIDGET (self->details));
}

/* The window may be closing. */
static void
hangman_list_editor_unmap (GtkWidget *widget)
{
  hangman_list_editor_flush (HANGMAN_LIST_EDITOR (widget));
  GTK_WIDGET_CLASS (hangman_list_editor_parent_class)->unmap (widget);
}

static void
hangman_list_editor_dispose (GObject *object)
{
  hangman_list_editor_close (HANGMAN_LIST_EDITOR (object));
  G_OBJECT_CLASS (hangman_list_editor_parent_class)->dispose (object);
}

static void
hangman_list_editor_class_init (HangmanListEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hangman_list_editor_dispose;
  widget_class->grab_focus = hangman_list_editor_grab_focus;
  widget_class->focus = ludo_focus_children;
  widget_class->unmap = hangman_list_editor_unmap;
  g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);
  gtk_widget_class_install_action (widget_class, "editor.add", NULL, add_row);
  gtk_widget_class_install_action (widget_class, "editor.next", "u", next_row);
  gtk_widget_class_install_action (widget_class, "editor.remove", "u", remove_row);
  gtk_widget_class_install_action (widget_class, "editor.restore", NULL, restore_row);

  g_type_ensure (LUDO_TYPE_ADAPTIVE);
  g_type_ensure (HANGMAN_TYPE_LIST_DETAILS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/ludoteca/hangman/lists/hangman-list-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, adaptive);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, toasts);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, details);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, search);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, count);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, HangmanListEditor, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
hangman_list_editor_init (HangmanListEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
