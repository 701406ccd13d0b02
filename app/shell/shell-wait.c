#include "shell-wait.h"

#include "shell-ui.h"

/* A job that ends sooner shows nothing. */
#define PATIENCE_MS 400

struct _ShellWait
{
  AdwBin parent_instance;

  GCancellable *cancellable; /* the job holds the reference */
  char *text;
  guint source;
  GtkWidget *old_focus;
};

G_DEFINE_FINAL_TYPE (ShellWait, shell_wait, ADW_TYPE_BIN)

static void
reveal (gpointer user_data)
{
  ShellWait *self = user_data;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SHELL_UI ("wait"));

  self->source = 0;
  g_set_weak_pointer (&self->old_focus, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  shell_ui_set_text (builder, "text", self->text);
  adw_bin_set_child (ADW_BIN (self), shell_ui_get (builder, "panel"));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (shell_ui_get (builder, "cancel"));
  ludo_announce (GTK_WIDGET (self), self->text);
}

static void
conceal (ShellWait *self)
{
  self->cancellable = NULL;
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->text, g_free);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (self->old_focus != NULL)
    gtk_widget_grab_focus (self->old_focus);
  g_clear_weak_pointer (&self->old_focus);
  adw_bin_set_child (ADW_BIN (self), NULL);
}

static void
shell_wait_class_init (ShellWaitClass *klass)
{
}

static void
shell_wait_init (ShellWait *self)
{
}

GCancellable *
shell_wait_begin (ShellWait *self, const char *text)
{
  shell_wait_cancel (self);
  self->cancellable = g_cancellable_new ();
  self->text = g_strdup (text);
  self->source = g_timeout_add_once (PATIENCE_MS, reveal, self);
  return self->cancellable;
}

gboolean
shell_wait_end (ShellWait *self, GCancellable *cancellable)
{
  gboolean is_wanted = cancellable == self->cancellable;

  if (is_wanted)
    conceal (self);
  g_object_unref (cancellable);
  return is_wanted;
}

void
shell_wait_cancel (ShellWait *self)
{
  GCancellable *cancellable = self->cancellable;

  if (cancellable == NULL)
    return;
  conceal (self);
  g_cancellable_cancel (cancellable);
}
