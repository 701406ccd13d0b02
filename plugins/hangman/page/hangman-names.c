#include "hangman-names.h"

#include "hangman-deal.h"
#include "hangman-state.h"
#include "hangman-widgets.h"

#include <glib/gi18n-lib.h>

#define MAX_NAME_LENGTH 40

struct _HangmanNames
{
  GtkBox parent_instance;

  GtkWidget *count_row;
  GtkBox *count_buttons;
  GtkGrid *grid;

  GtkWidget *counts[HANGMAN_MAX_TEAMS];
  GtkWidget *entries[HANGMAN_MAX_TEAMS];
  guint count;
  gboolean solo;
};

G_DEFINE_FINAL_TYPE (HangmanNames, hangman_names, GTK_TYPE_BOX)

static guint activate_signal;

static void
set_count (HangmanNames *self, guint count)
{
  self->count = count;
  for (guint i = 0; i < HANGMAN_MAX_TEAMS; i++)
    gtk_widget_set_visible (self->entries[i], i < count);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->counts[count - 1]), TRUE);
}

void
hangman_names_show (HangmanNames *self, const char *value, guint fewest, guint most)
{
  g_auto (GStrv) names =
      most == 1 ? g_strdupv ((char *[]){ (char *) value, NULL }) : hangman_teams_split (value);
  guint n_names = g_strv_length (names);

  self->solo = most == 1;
  for (guint i = 0; i < HANGMAN_MAX_TEAMS; i++)
    {
      g_autofree char *label =
          self->solo ? g_strdup (_ ("Your Name")) : g_strdup_printf (_ ("Team %u"), i + 1);

      gtk_editable_set_text (GTK_EDITABLE (self->entries[i]), i < n_names ? names[i] : "");
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->entries[i]), label);
      ludo_set_accessible_label (self->entries[i], label);
    }
  gtk_widget_set_visible (self->count_row, fewest < most);
  set_count (self, CLAMP (n_names, fewest, most));
}

char *
hangman_names_dup_value (HangmanNames *self)
{
  const char *names[HANGMAN_MAX_TEAMS + 1] = { NULL };

  for (guint i = 0; i < self->count; i++)
    names[i] = gtk_editable_get_text (GTK_EDITABLE (self->entries[i]));
  return self->solo ? g_strdup (names[0]) : hangman_teams_join (names);
}

static void
on_count_clicked (GtkWidget *button, HangmanNames *self)
{
  for (guint i = 0; i < HANGMAN_MAX_TEAMS; i++)
    if (self->counts[i] == button)
      set_count (self, i + 1);
}

static void
on_entry_activate (GtkWidget *entry, HangmanNames *self)
{
  for (guint i = 0; i + 1 < self->count; i++)
    if (self->entries[i] == entry)
      {
        gtk_widget_grab_focus (self->entries[i + 1]);
        return;
      }
  g_signal_emit (self, activate_signal, 0);
}

gboolean
hangman_names_take_focus (HangmanNames *self)
{
  return gtk_widget_grab_focus (self->entries[0]);
}

static void
hangman_names_class_init (HangmanNamesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  activate_signal =
      g_signal_new ("activate", HANGMAN_TYPE_NAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "hangman-names");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/hangman/page/hangman-names.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanNames, count_row);
  gtk_widget_class_bind_template_child (widget_class, HangmanNames, count_buttons);
  gtk_widget_class_bind_template_child (widget_class, HangmanNames, grid);
}

static void
add_side (HangmanNames *self, guint side)
{
  guint count = side + 1;
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *spoken =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u team", "%u teams", count), count);
  g_autofree char *color = g_strdup_printf ("side-%u", count);

  self->counts[side] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (number), "group",
                                     side > 0 ? self->counts[0] : NULL, NULL);
  ludo_set_accessible_label (self->counts[side], spoken);
  g_signal_connect (self->counts[side], "clicked", G_CALLBACK (on_count_clicked), self);
  gtk_box_append (self->count_buttons, self->counts[side]);

  self->entries[side] =
      g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_NAME_LENGTH, "width-chars", 4, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->entries[side], color);
  g_signal_connect (self->entries[side], "activate", G_CALLBACK (on_entry_activate), self);
  gtk_grid_attach (self->grid, self->entries[side], side % 2, side / 2, 1, 1);
}

static void
hangman_names_init (HangmanNames *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint side = 0; side < HANGMAN_MAX_TEAMS; side++)
    add_side (self, side);
}
