#include "hangman-keyboard.h"

#include "hangman-widgets.h"

#include <glib/gi18n-lib.h>

#define WIDE_COLUMNS 14
#define NARROW_COLUMNS 7

struct _HangmanKeyboard
{
  GtkBox parent_instance;

  HangmanAlphabet alphabet;
  GtkWidget *keys[HANGMAN_MAX_KEYS];
  GtkGrid *grid;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (HangmanKeyboard, hangman_keyboard, GTK_TYPE_BOX)

enum
{
  PROP_NARROW = 1
};

static guint letter_signal;

static void
on_key_clicked (GtkWidget *button, HangmanKeyboard *self)
{
  char letter[7] = "";

  for (guint key = 0; key < self->alphabet.n_keys; key++)
    if (self->keys[key] == button)
      g_unichar_to_utf8 (self->alphabet.keys[key], letter);
  g_signal_emit (self, letter_signal, 0, letter);
}

/* Each key spans two columns, so that a short last row can be centred. */
static void
arrange (HangmanKeyboard *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  guint n_keys = self->alphabet.n_keys;
  guint columns = self->narrow ? NARROW_COLUMNS + (n_keys > 5 * NARROW_COLUMNS) : WIDE_COLUMNS;

  for (guint key = 0; key < n_keys; key++)
    {
      guint row = key / columns;
      guint indent = columns - MIN (columns, n_keys - row * columns);

      g_object_set (gtk_layout_manager_get_layout_child (layout, self->keys[key]), "row", row, "column",
                    indent + 2 * (key % columns), NULL);
    }
}

static void
add_keys (HangmanKeyboard *self, const HangmanAlphabet *alphabet)
{
  self->alphabet = *alphabet;
  for (guint key = 0; key < alphabet->n_keys; key++)
    {
      g_autofree char *label = hangman_alphabet_dup_label (alphabet, key);

      self->keys[key] = gtk_button_new_with_label (label);
      gtk_widget_set_focus_on_click (self->keys[key], FALSE);
      g_signal_connect (self->keys[key], "clicked", G_CALLBACK (on_key_clicked), self);
      gtk_grid_attach (self->grid, self->keys[key], 0, 0, 2, 1);
    }
  arrange (self);
}

static void
mark_key (GtkWidget *key, HangmanMark mark)
{
  const char *description = mark == HANGMAN_MARK_HIT ? _ ("In the word") : _ ("Not in the word");

  if (gtk_widget_has_css_class (key, "hit") == (mark == HANGMAN_MARK_HIT) &&
      gtk_widget_has_css_class (key, "miss") == (mark == HANGMAN_MARK_MISS))
    return;

  ludo_set_css_class (key, "hit", mark == HANGMAN_MARK_HIT);
  ludo_set_css_class (key, "miss", mark == HANGMAN_MARK_MISS);
  gtk_accessible_update_property (GTK_ACCESSIBLE (key), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  mark == HANGMAN_MARK_UNTRIED ? "" : description, -1);
}

void
hangman_keyboard_show (HangmanKeyboard *self, const HangmanState *state, gboolean writing)
{
  /* A view shows one game, whose keys never change. */
  if (self->alphabet.n_keys == 0)
    add_keys (self, &state->alphabet);

  ludo_set_css_class (GTK_WIDGET (self), "lively", !writing);
  for (guint key = 0; key < self->alphabet.n_keys; key++)
    mark_key (self->keys[key], state->board.marks[key]);
}

static void
hangman_keyboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HangmanKeyboard *self = HANGMAN_KEYBOARD (object);

  self->narrow = g_value_get_boolean (value);
  arrange (self);
}

static void
hangman_keyboard_class_init (HangmanKeyboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = hangman_keyboard_set_property;
  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  letter_signal = g_signal_new ("letter", HANGMAN_TYPE_KEYBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hangman-keyboard");
}

static void
hangman_keyboard_init (HangmanKeyboard *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}
