/* What a person can do in My Lists: bring a list in, and choose, edit, export or delete one. */

#include "hangman-my-lists-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define TOAST_SECONDS 15

static void
show_toast (HangmanMyLists *self, AdwToast *toast)
{
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
show_failure (HangmanMyLists *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_status_page_set_description (self->failure, markup);
  hangman_my_lists_show_page (self, self->failure);
  ludo_announce (GTK_WIDGET (self), message);
}

/* Whether a job ended well. Otherwise the person is told why, unless they cancelled it. */
static gboolean
check_job (HangmanMyLists *self, const HangmanListJob *job, const GError *error)
{
  if (error && job)
    show_failure (self, error->message);
  else if (error)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  return !error;
}

static char *
dup_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return g_filename_display_name (base ? base : "");
}

static void
on_imported (gpointer owner, HangmanListJob *job, const GError *error)
{
  HangmanMyLists *self = owner;
  g_autofree char *title = NULL;

  if (!check_job (self, job, error))
    return;
  title = job->file ? hangman_list_title_from_name (job->name) : g_strdup (_ ("My Words"));
  hangman_list_preview_show (self->preview, job, title);
  hangman_my_lists_show_page (self, self->preview);
}

void
hangman_my_lists_open_file (HangmanMyLists *self, GFile *file)
{
  HangmanListJob job = { .file = g_object_ref (file), .name = dup_display_name (file) };

  hangman_list_worker_run (self->worker, &job, hangman_list_job_read, on_imported, self);
}

static gboolean
import_value (HangmanMyLists *self, const GValue *value)
{
  HangmanListJob job = { 0 };
  const char *text;

  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value))
    {
      hangman_my_lists_open_file (self, g_value_get_object (value));
      return TRUE;
    }
  if (!G_VALUE_HOLDS_STRING (value) || !(text = g_value_get_string (value)))
    return FALSE;

  job.bytes = g_bytes_new (text, strlen (text));
  job.name = g_strdup (_ ("Pasted text"));
  hangman_list_worker_run (self->worker, &job, hangman_list_job_read, on_imported, self);
  return TRUE;
}

void
hangman_my_lists_accept_drops (HangmanMyLists *self)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (import_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->shelf), GTK_EVENT_CONTROLLER (target));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (HangmanMyLists) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) && (!value || !import_value (self, value)))
    ludo_context_show_message (self->context, _ ("Copy some words first, then paste"));
}

void
hangman_my_lists_paste (HangmanMyLists *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING, G_PRIORITY_DEFAULT, NULL,
                                  on_pasted, g_object_ref (self));
}

static void
on_file_chosen (GtkWidget *widget, GFile *file, gpointer data)
{
  if (file)
    hangman_my_lists_open_file (HANGMAN_MY_LISTS (widget), file);
}

/* Any file is offered: a list may have any name, and a document gets a message that says what to do. */
void
hangman_my_lists_choose_file (HangmanMyLists *self)
{
  ludo_choose_file (GTK_WIDGET (self), _ ("Open a Word List"), NULL, on_file_chosen, NULL);
}

/* The job is named after the list, and has its path only if the list may be written. */
static void
run_on_list (HangmanMyLists *self, const char *path, HangmanWorkFunc work, HangmanDoneFunc done)
{
  g_autoptr (HangmanListInfo) info = hangman_list_store_peek (self->store, path);
  HangmanListJob job = { .file = g_file_new_for_path (path) };

  job.name = info ? hangman_list_info_dup_name (info) : dup_display_name (job.file);
  job.path = info && info->origin == HANGMAN_ORIGIN_KEPT ? g_strdup (path) : NULL;
  hangman_list_worker_run (self->worker, &job, work, done, self);
}

/* Saving an edit would drop the rows that could not be read, so there must be none. */
static gboolean
read_draft (HangmanListJob *job, GError **error)
{
  if (!hangman_list_job_read (job, error) ||
      !ludo_problems_check (hangman_word_list_get_problems (job->list), error))
    return FALSE;
  job->draft = hangman_draft_new (job->list);
  return TRUE;
}

static void
on_draft_read (gpointer owner, HangmanListJob *job, const GError *error)
{
  HangmanMyLists *self = owner;
  g_autofree char *path = NULL;
  g_autofree char *title = NULL;

  if (!check_job (self, job, error))
    return;
  path = job->path ? g_strdup (job->path) : hangman_list_store_new_path (self->store);
  title = job->path ? g_strdup (job->name) : g_strdup_printf (_ ("%s (copy)"), job->name);
  hangman_list_editor_open (self->editor, job->draft, path, title,
                            hangman_word_list_get_language (job->list));
  hangman_my_lists_show_page (self, self->editor);
}

void
hangman_my_lists_edit (HangmanMyLists *self, const char *path)
{
  run_on_list (self, path, read_draft, on_draft_read);
}

static void
write_new_list (HangmanMyLists *self)
{
  g_autoptr (HangmanWordList) list = hangman_word_list_new ();
  g_autoptr (HangmanDraft) draft = hangman_draft_new (list);
  g_autofree char *path = hangman_list_store_new_path (self->store);

  hangman_list_editor_open (self->editor, draft, path, _ ("My Words"), ludo_language_get ());
  hangman_my_lists_show_page (self, self->editor);
}

static gboolean
read_csv (HangmanListJob *job, GError **error)
{
  if (!hangman_list_job_read (job, error))
    return FALSE;
  g_bytes_unref (job->bytes);
  job->bytes = hangman_word_list_to_csv (job->list);
  return TRUE;
}

static void
on_csv_read (gpointer owner, HangmanListJob *job, const GError *error)
{
  g_autofree char *name = NULL;

  if (!check_job (owner, job, error))
    return;
  name = g_strconcat (job->name, ".csv", NULL);
  ludo_export (owner, _ ("Export the List"), g_strdelimit (name, "/", '-'), job->bytes);
}

static void
export_list (HangmanMyLists *self, const char *path)
{
  run_on_list (self, path, read_csv, on_csv_read);
}

/* The toast's end, by whatever road, is the end of the chance to undo. */
static void
purge (gpointer path)
{
  hangman_list_store_purge (path);
  g_free (path);
}

void
hangman_my_lists_delete (HangmanMyLists *self, const char *path)
{
  g_autoptr (HangmanListInfo) info = hangman_list_store_peek (self->store, path);
  g_autofree char *title = info ? g_markup_printf_escaped (_ ("“%s” was deleted"), info->title)
                                : g_strdup (_ ("The list was deleted"));
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!hangman_list_store_delete (path, &error))
    {
      ludo_show_error (GTK_WIDGET (self), _ ("The List Cannot Be Deleted"), error->message);
      return;
    }

  toast = adw_toast_new (title);

  adw_toast_set_button_label (toast, C_ ("word list", "Undo"));
  adw_toast_set_action_target_value (toast, g_variant_new_bytestring (path));
  adw_toast_set_action_name (toast, "lists.restore");
  g_object_set_data_full (G_OBJECT (toast), "deleted-list", g_strdup (path), purge);
  show_toast (self, toast);

  hangman_my_lists_refresh_chosen (self, path);
  hangman_my_lists_rescan (self);
}

static void
restore_list (HangmanMyLists *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!hangman_list_store_restore (path, &error))
    ludo_show_error (GTK_WIDGET (self), _ ("The List Cannot Be Kept"), error->message);
  hangman_my_lists_rescan (self);
}

static void
recover_list (HangmanMyLists *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  hangman_my_lists_open_file (self, file);
}

static void
choose_list (HangmanMyLists *self, const char *path)
{
  if (hangman_my_lists_select (self, path))
    {
      g_signal_emit_by_name (self, "chosen");
      return;
    }
  ludo_context_show_message (self->context, _ ("That list is no longer there"));
  g_signal_emit_by_name (self, "changed");
  hangman_my_lists_rescan (self);
}

static void
go_back (HangmanMyLists *self)
{
  hangman_my_lists_go_back (self);
}

static const struct
{
  const char *name;
  void (*run) (HangmanMyLists *self);
  void (*run_on_path) (HangmanMyLists *self, const char *path);
} actions[] = {
  { "lists.open", hangman_my_lists_choose_file },
  { "lists.paste", hangman_my_lists_paste },
  { "lists.new", write_new_list },
  { "lists.back", go_back },
  { "lists.choose", NULL, choose_list },
  { "lists.edit", NULL, hangman_my_lists_edit },
  { "lists.export", NULL, export_list },
  { "lists.delete", NULL, hangman_my_lists_delete },
  { "lists.restore", NULL, restore_list },
  { "lists.recover", NULL, recover_list },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint i = 0;

  while (!g_str_equal (actions[i].name, name))
    i++;
  if (actions[i].run)
    actions[i].run (HANGMAN_MY_LISTS (widget));
  else
    actions[i].run_on_path (HANGMAN_MY_LISTS (widget), g_variant_get_bytestring (parameter));
}

void
hangman_my_lists_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].run ? NULL : "ay", activate);
}
