#include "hangman-writer.h"

#include <glib/gi18n-lib.h>

struct _HangmanWriter
{
  GtkBox parent_instance;

  GtkEditable *attempt;
  GtkEditable *masked; /* a password entry, which screen readers do not read aloud */
  GtkEntry *hint;
  GtkToggleButton *peek;
  GtkWidget *cancel;
  GtkButton *submit;

  gboolean secret;
  gboolean warned;
};

G_DEFINE_FINAL_TYPE (HangmanWriter, hangman_writer, GTK_TYPE_BOX)

static guint submit_signal;
static guint cancel_signal;

static GtkEditable *
get_word (HangmanWriter *self)
{
  return self->secret ? self->masked : self->attempt;
}

void
hangman_writer_clear (HangmanWriter *self)
{
  gtk_editable_set_text (self->attempt, "");
  gtk_editable_set_text (self->masked, "");
  gtk_editable_set_text (GTK_EDITABLE (self->hint), "");
  gtk_toggle_button_set_active (self->peek, FALSE);
}

void
hangman_writer_begin (HangmanWriter *self, gboolean secret)
{
  self->secret = secret;
  hangman_writer_clear (self);
  gtk_widget_set_visible (GTK_WIDGET (self->attempt), !secret);
  gtk_widget_set_visible (GTK_WIDGET (self->masked), secret);
  gtk_button_set_label (self->submit, secret ? _ ("Ready") : C_ ("verb", "Guess"));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), secret);
  gtk_widget_set_visible (GTK_WIDGET (self->peek), secret);
  gtk_widget_set_visible (self->cancel, !secret);
}

static GtkEditable *
get_target (HangmanWriter *self)
{
  gboolean in_hint = gtk_widget_get_focus_child (GTK_WIDGET (self->hint)) != NULL;

  return in_hint && self->secret ? GTK_EDITABLE (self->hint) : get_word (self);
}

void
hangman_writer_insert (HangmanWriter *self, const char *text)
{
  GtkEditable *target = get_target (self);
  int position;

  gtk_editable_delete_selection (target);
  position = gtk_editable_get_position (target);
  gtk_editable_insert_text (target, text, -1, &position);
  gtk_editable_set_position (target, position);
}

static void
on_space (HangmanWriter *self)
{
  hangman_writer_insert (self, " ");
}

static void
on_erase (HangmanWriter *self)
{
  GtkEditable *target = get_target (self);
  int position = gtk_editable_get_position (target);

  if (position > 0)
    gtk_editable_delete_text (target, position - 1, position);
}

static void
on_submit (HangmanWriter *self)
{
  g_autofree char *word = g_strdup (gtk_editable_get_text (get_word (self)));
  const char *hint = gtk_editable_get_text (GTK_EDITABLE (self->hint));
  /* A bar would end the word, and put the rest of it on screen as the hint. */
  g_autofree char *move = self->secret
                              ? g_strconcat ("secret:", g_strdelimit (word, "|", '/'), "|", hint, NULL)
                              : g_strconcat ("solve:", word, NULL);

  g_signal_emit (self, submit_signal, 0, move);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  if (HANGMAN_WRITER (widget)->secret)
    return FALSE;
  g_signal_emit (widget, cancel_signal, 0);
  return TRUE;
}

static void
on_cancel (HangmanWriter *self)
{
  g_signal_emit (self, cancel_signal, 0);
}

static void
on_peek_answer (GtkWidget *widget, const char *response, gpointer data)
{
  HangmanWriter *self = HANGMAN_WRITER (widget);

  self->warned = g_str_equal (response, "peek");
  gtk_toggle_button_set_active (self->peek, self->warned);
}

static void
on_peek_toggled (HangmanWriter *self)
{
  const char *responses[] = { "cancel", _ ("Keep It Hidden"), "!peek", _ ("Show It"), NULL };
  gboolean peeking = gtk_toggle_button_get_active (self->peek);

  if (peeking && !self->warned)
    {
      gtk_toggle_button_set_active (self->peek, FALSE);
      ludo_ask (GTK_WIDGET (self), _ ("Show the Secret Word?"),
                _ ("Everyone in the room who can see the screen will be able to read it."), responses,
                on_peek_answer, NULL, NULL);
      return;
    }
  gtk_text_set_visibility (GTK_TEXT (gtk_editable_get_delegate (self->masked)), peeking);
}

gboolean
hangman_writer_take_focus (HangmanWriter *self)
{
  return gtk_text_grab_focus_without_selecting (GTK_TEXT (gtk_editable_get_delegate (get_word (self))));
}

static void
hangman_writer_class_init (HangmanWriterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  submit_signal = g_signal_new ("submit", HANGMAN_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  cancel_signal =
      g_signal_new ("cancel", HANGMAN_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  gtk_widget_class_set_css_name (widget_class, "hangman-writer");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/hangman/view/hangman-writer.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, attempt);
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, masked);
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, hint);
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, peek);
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, cancel);
  gtk_widget_class_bind_template_child (widget_class, HangmanWriter, submit);
  gtk_widget_class_bind_template_callback (widget_class, on_space);
  gtk_widget_class_bind_template_callback (widget_class, on_erase);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_peek_toggled);
}

static void
hangman_writer_init (HangmanWriter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
