#include "shell-transport.h"

#include "shell-ui.h"

#include <glib/gi18n-lib.h>

#define STEP_MS 1500

struct _ShellTransport
{
  AdwBin parent_instance;

  LudoSession *session;
  guint source;

  GtkWidget *play_button;
  GtkAdjustment *position;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (ShellTransport, shell_transport, ADW_TYPE_BIN)

static guint
get_position (ShellTransport *self)
{
  return ludo_save_get_position (ludo_session_get_save (self->session));
}

static guint
get_length (ShellTransport *self)
{
  return ludo_save_get_n_moves (ludo_session_get_save (self->session));
}

static void
update (ShellTransport *self)
{
  g_autofree char *text = g_strdup_printf (_ ("Move %u of %u"), get_position (self), get_length (self));
  const char *verb = self->source ? C_ ("replay", "Pause") : C_ ("replay", "Play");

  gtk_label_set_text (self->label, text);
  gtk_adjustment_configure (self->position, get_position (self), 0, get_length (self), 1, 10, 0);
  gtk_button_set_icon_name (GTK_BUTTON (self->play_button),
                            self->source ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, verb);
  ludo_set_accessible_label (self->play_button, verb);
}

static void
stop (ShellTransport *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  update (self);
}

/* One move on is played live, with its sound and animation; anywhere else is a silent jump. */
static void
go_to (ShellTransport *self, guint position)
{
  if (position == get_position (self) || position > get_length (self))
    return;

  if (position == get_position (self) + 1)
    ludo_session_redo (self->session, NULL);
  else
    ludo_session_seek (self->session, position);
}

static gboolean
play_next (gpointer user_data)
{
  ShellTransport *self = user_data;

  go_to (self, get_position (self) + 1);
  if (get_position (self) == get_length (self))
    stop (self);
  return G_SOURCE_CONTINUE;
}

static void
play_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ShellTransport *self = SHELL_TRANSPORT (widget);

  if (self->source != 0)
    {
      stop (self);
      return;
    }

  self->source = g_timeout_add (STEP_MS, play_next, self);
  if (get_position (self) == get_length (self))
    go_to (self, 0);
  else
    play_next (self);
}

static void
step_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ShellTransport *self = SHELL_TRANSPORT (widget);

  stop (self);
  if (g_str_equal (name, "replay.first"))
    go_to (self, 0);
  else if (g_str_equal (name, "replay.previous"))
    go_to (self, MAX (get_position (self), 1) - 1);
  else if (g_str_equal (name, "replay.next"))
    go_to (self, get_position (self) + 1);
  else
    go_to (self, get_length (self));
}

static void
on_slider_moved (ShellTransport *self)
{
  guint position = (guint) gtk_adjustment_get_value (self->position);

  if (position == get_position (self))
    return;
  g_clear_handle_id (&self->source, g_source_remove);
  go_to (self, position);
}

static gboolean
shell_transport_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SHELL_TRANSPORT (widget)->play_button);
}

static void
shell_transport_dispose (GObject *object)
{
  ShellTransport *self = SHELL_TRANSPORT (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (shell_transport_parent_class)->dispose (object);
}

static void
shell_transport_class_init (ShellTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shell_transport_dispose;
  widget_class->grab_focus = shell_transport_grab_focus;
  widget_class->focus = ludo_focus_children;

  gtk_widget_class_install_action (widget_class, "replay.play", NULL, play_activated);
  gtk_widget_class_install_action (widget_class, "replay.first", NULL, step_activated);
  gtk_widget_class_install_action (widget_class, "replay.previous", NULL, step_activated);
  gtk_widget_class_install_action (widget_class, "replay.next", NULL, step_activated);
  gtk_widget_class_install_action (widget_class, "replay.last", NULL, step_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "replay.first", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "replay.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "replay.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "replay.last", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, SHELL_UI ("transport"));
  gtk_widget_class_bind_template_child (widget_class, ShellTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, ShellTransport, position);
  gtk_widget_class_bind_template_child (widget_class, ShellTransport, label);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
}

static void
shell_transport_init (ShellTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
shell_transport_new (LudoSession *session)
{
  ShellTransport *self = g_object_new (SHELL_TYPE_TRANSPORT, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
