#include "hangman-referee.h"

#include "hangman-widgets.h"
#include "hangman-wording.h"

#include <glib/gi18n-lib.h>

struct _HangmanReferee
{
  GtkBox parent_instance;

  GtkWidget *points_button;
  GtkWidget *popover;
  GtkGrid *grid;
  GtkWidget *finish_button;

  GtkLabel *totals[HANGMAN_MAX_TEAMS];
};

G_DEFINE_FINAL_TYPE (HangmanReferee, hangman_referee, GTK_TYPE_BOX)

static guint closed_signal;

static GtkWidget *
new_step (guint side, const char *name, int points)
{
  g_autofree char *label = g_strdup_printf ("%s%d", points < 0 ? "−" : "+", ABS (points));
  g_autofree char *move = g_strdup_printf ("points:%u,%d", side + 1, points);
  g_autofree char *spoken = NULL;
  GtkWidget *button = gtk_button_new_with_label (label);

  if (points > 0)
    /* Translators: %s is the name of a team. */
    spoken = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s: add %d point", "%s: add %d points", points),
                              name, points);
  else
    /* Translators: %s is the name of a team. */
    spoken = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s: take %d point", "%s: take %d points", -points), name, -points);

  ludo_set_accessible_label (button, spoken);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", move);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "hangman.play");
  return button;
}

static void
add_row (HangmanReferee *self, const HangmanState *state, guint side)
{
  g_autofree char *name = hangman_wording_side (state, side);
  g_autofree char *color = g_strdup_printf ("side-%u", side + 1);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "width-chars", 7, "max-width-chars", 12, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, color);
  gtk_widget_add_css_class (label, "name");
  self->totals[side] = g_object_new (GTK_TYPE_LABEL, "width-chars", 3, NULL);
  gtk_grid_attach (self->grid, label, 0, side, 1, 1);
  gtk_grid_attach (self->grid, new_step (side, name, -5), 1, side, 1, 1);
  gtk_grid_attach (self->grid, new_step (side, name, -1), 2, side, 1, 1);
  gtk_grid_attach (self->grid, GTK_WIDGET (self->totals[side]), 3, side, 1, 1);
  gtk_grid_attach (self->grid, new_step (side, name, 1), 4, side, 1, 1);
  gtk_grid_attach (self->grid, new_step (side, name, 5), 5, side, 1, 1);
}

void
hangman_referee_show (HangmanReferee *self, const HangmanState *state)
{
  gtk_widget_set_sensitive (self->points_button, !hangman_state_is_over (state));
  gtk_widget_set_sensitive (self->finish_button, !hangman_state_is_over (state));
  for (guint side = 0; side < state->n_sides; side++)
    {
      if (self->totals[side] == NULL)
        add_row (self, state, side);
      hangman_take_label (self->totals[side], g_strdup_printf ("%d", state->scores[side]));
    }
}

gboolean
hangman_referee_is_open (HangmanReferee *self)
{
  return gtk_widget_get_mapped (self->popover);
}

static gboolean
emit_closed (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    g_signal_emit (self, closed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Not at once: a newer GTK then moves the focus to the popover's button. */
static void
on_closed (HangmanReferee *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_closed, g_object_ref (self), g_object_unref);
}

static void
on_finish_answered (GtkWidget *widget, const char *response, gpointer data)
{
  if (g_str_equal (response, "finish"))
    gtk_widget_activate_action (widget, "hangman.play", "s", "finish");
}

static void
on_finish (HangmanReferee *self)
{
  const char *responses[] = { "cancel", _ ("Keep Playing"), "*finish", _ ("Show the Winner"), NULL };

  ludo_ask (GTK_WIDGET (self), _ ("Finish the Game Now?"),
            _ ("The points stay as they are, and the remaining words are not played."), responses,
            on_finish_answered, NULL, NULL);
}

static void
hangman_referee_class_init (HangmanRefereeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  closed_signal =
      g_signal_new ("closed", HANGMAN_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "hangman-referee");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/hangman/view/hangman-referee.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanReferee, points_button);
  gtk_widget_class_bind_template_child (widget_class, HangmanReferee, popover);
  gtk_widget_class_bind_template_child (widget_class, HangmanReferee, grid);
  gtk_widget_class_bind_template_child (widget_class, HangmanReferee, finish_button);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_finish);
}

static void
hangman_referee_init (HangmanReferee *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
