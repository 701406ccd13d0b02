#include "hangman-list-details.h"

#include <glib/gi18n-lib.h>

struct _HangmanListDetails
{
  GtkBox parent;
  GtkEditable *title;
  GtkDropDown *language; /* hangman_languages, and then any other */
  GtkStringList *names;
  char *other_language;
};

G_DEFINE_FINAL_TYPE (HangmanListDetails, hangman_list_details, GTK_TYPE_BOX)

void
hangman_list_details_set (HangmanListDetails *self, const char *title, const char *language)
{
  guint position = 0;

  while (position < HANGMAN_N_LANGUAGES && !g_str_equal (language, hangman_languages[position]))
    position++;
  g_free (self->other_language);
  self->other_language = g_strdup (position < HANGMAN_N_LANGUAGES ? "" : language);
  gtk_editable_set_text (self->title, title);
  gtk_drop_down_set_selected (self->language, position);
  /* Newer GTK names a drop-down after its choice unless told otherwise afterwards. */
  ludo_set_accessible_label (GTK_WIDGET (self->language), C_ ("word list", "Language"));
}

const char *
hangman_list_details_get_title (HangmanListDetails *self)
{
  g_autofree char *title = hangman_text_normalize (gtk_editable_get_text (self->title));

  return *title ? gtk_editable_get_text (self->title) : _ ("My Words");
}

const char *
hangman_list_details_get_language (HangmanListDetails *self)
{
  guint position = gtk_drop_down_get_selected (self->language);

  return position < HANGMAN_N_LANGUAGES ? hangman_languages[position] : self->other_language;
}

void
hangman_list_details_apply (HangmanListDetails *self, HangmanWordList *list)
{
  hangman_word_list_set_title (list, hangman_list_details_get_title (self));
  hangman_word_list_set_language (list, hangman_list_details_get_language (self));
}

static void
on_changed (HangmanListDetails *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_activate (HangmanListDetails *self)
{
  g_signal_emit_by_name (self, "activate");
}

static gboolean
hangman_list_details_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HANGMAN_LIST_DETAILS (widget)->title));
}

static void
hangman_list_details_finalize (GObject *object)
{
  g_free (HANGMAN_LIST_DETAILS (object)->other_language);
  G_OBJECT_CLASS (hangman_list_details_parent_class)->finalize (object);
}

static void
hangman_list_details_class_init (HangmanListDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hangman_list_details_finalize;
  widget_class->grab_focus = hangman_list_details_grab_focus;
  widget_class->focus = ludo_focus_children;
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("activate", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/ludoteca/hangman/lists/hangman-list-details.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanListDetails, title);
  gtk_widget_class_bind_template_child (widget_class, HangmanListDetails, language);
  gtk_widget_class_bind_template_child (widget_class, HangmanListDetails, names);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
hangman_list_details_init (HangmanListDetails *self)
{
  self->other_language = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < HANGMAN_N_LANGUAGES; i++)
    gtk_string_list_append (self->names, hangman_language_get_name (hangman_languages[i]));
  gtk_string_list_append (self->names, C_ ("language of a word list", "Other"));
}
