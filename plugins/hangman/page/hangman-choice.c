#include "hangman-choice.h"

#include "hangman-widgets.h"

struct _HangmanChoice
{
  GtkButton parent_instance;

  GtkLabel *key;
  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (HangmanChoice, hangman_choice, GTK_TYPE_BUTTON)

enum
{
  PROP_KEY = 1,
  PROP_TITLE,
  PROP_SUBTITLE,
};

gboolean
hangman_choice_has_key (HangmanChoice *self, const char *text)
{
  return g_ascii_strcasecmp (gtk_label_get_label (self->key), text) == 0;
}

static void
hangman_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HangmanChoice *self = HANGMAN_CHOICE (object);
  GtkLabel *labels[] = {
    [PROP_KEY] = self->key, [PROP_TITLE] = self->title, [PROP_SUBTITLE] = self->subtitle
  };
  static const GtkAccessibleProperty spoken_as[] = {
    [PROP_KEY] = GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
    [PROP_TITLE] = GTK_ACCESSIBLE_PROPERTY_LABEL,
    [PROP_SUBTITLE] = GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
  };

  hangman_take_label (labels[id], g_value_dup_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), spoken_as[id], g_value_get_string (value), -1);
}

static void
hangman_choice_class_init (HangmanChoiceClass *klass)
{
  static const char *const names[] = {
    [PROP_KEY] = "key", [PROP_TITLE] = "title", [PROP_SUBTITLE] = "subtitle"
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = hangman_choice_set_property;
  for (guint id = PROP_KEY; id <= PROP_SUBTITLE; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_string (names[id], NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/hangman/page/hangman-choice.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanChoice, key);
  gtk_widget_class_bind_template_child (widget_class, HangmanChoice, title);
  gtk_widget_class_bind_template_child (widget_class, HangmanChoice, subtitle);
}

static void
hangman_choice_init (HangmanChoice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
