#include "shell-dialog.h"

#include "shell-trace.h"
#include "shell-ui.h"

#include <glib/gi18n-lib.h>

/* What the window's border takes where there is no compositor. */
#define FRAME 12
#define LIKELY_ROOM 700

struct _ShellDialog
{
  AdwWindow parent_instance;

  const ShellSheet *sheet;
  GObject *subject;

  AdwHeaderBar *header;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (ShellDialog, shell_dialog, ADW_TYPE_WINDOW)

static void
announce_labels (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget))
    return;

  if (GTK_IS_LABEL (widget))
    ludo_announce (widget, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    announce_labels (child);
}

static void
build (ShellDialog *self)
{
  g_autoptr (GtkWidget) content = self->sheet->build (self->subject);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), _ (self->sheet->title));
  adw_clamp_set_child (self->clamp, content);
  gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

/* A window that was launched with a file asks its question before it has a size. */
static int
get_room (GtkWidget *window, GtkOrientation orientation)
{
  int size = gtk_widget_get_size (window, orientation);

  if (size <= 0)
    g_object_get (window, orientation == GTK_ORIENTATION_HORIZONTAL ? "default-width" : "default-height",
                  &size, NULL);
  return size > 0 ? size : LIKELY_ROOM;
}

/* As tall as its content, and never larger than the window behind it. */
static void
fit (ShellDialog *self, GtkWidget *window)
{
  int width = MIN (self->sheet->width, get_room (window, GTK_ORIENTATION_HORIZONTAL));
  int content_width;
  int content_height;
  int header_height;

  gtk_widget_measure (GTK_WIDGET (self->clamp), GTK_ORIENTATION_HORIZONTAL, -1, &content_width, NULL, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self->clamp), GTK_ORIENTATION_VERTICAL, MAX (content_width, width - FRAME),
                      NULL, &content_height, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (self->header), GTK_ORIENTATION_VERTICAL, -1, NULL, &header_height, NULL,
                      NULL);
  gtk_window_set_default_size (
      GTK_WINDOW (self), width,
      MIN (header_height + content_height + FRAME, get_room (window, GTK_ORIENTATION_VERTICAL) * 9 / 10));
}

static void
on_language_changed (ShellDialog *self)
{
  /* This makes the close button again, with its name in the new language. */
  adw_header_bar_set_show_end_title_buttons (self->header, FALSE);
  adw_header_bar_set_show_end_title_buttons (self->header, TRUE);
  build (self);
}

/* A closed window can linger, and has nothing left to rebuild. */
static void
shell_dialog_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (g_application_get_default (), widget);

  GTK_WIDGET_CLASS (shell_dialog_parent_class)->unrealize (widget);
}

static void
shell_dialog_dispose (GObject *object)
{
  g_clear_object (&SHELL_DIALOG (object)->subject);

  G_OBJECT_CLASS (shell_dialog_parent_class)->dispose (object);
}

static void
shell_dialog_class_init (ShellDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shell_dialog_dispose;
  widget_class->unrealize = shell_dialog_unrealize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, SHELL_UI ("dialog"));
  gtk_widget_class_bind_template_child (widget_class, ShellDialog, header);
  gtk_widget_class_bind_template_child (widget_class, ShellDialog, clamp);
}

static void
shell_dialog_init (ShellDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
trace_frame (void)
{
  shell_trace ("dialog-frame");
}

void
shell_dialog_present (GtkWidget *parent, const ShellSheet *sheet, gpointer subject)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  ShellDialog *self = g_object_new (SHELL_TYPE_DIALOG, "transient-for", window, NULL);

  shell_trace ("dialog-opening");
  self->sheet = sheet;
  g_set_object (&self->subject, subject);
  g_signal_connect_object (g_application_get_default (), "language-changed", G_CALLBACK (on_language_changed),
                           self, G_CONNECT_SWAPPED);
  build (self);
  fit (self, window);
  gtk_window_present (GTK_WINDOW (self));
  /* A screen reader says only what has the focus. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->clamp)) == NULL)
    announce_labels (GTK_WIDGET (self->clamp));
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint", trace_frame, NULL);
}
