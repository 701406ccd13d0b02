#include "roster-recap.h"

#include "roster-draft-story.h"
#include "roster-paint.h"

/* The second seat's columns mirror the first's. */
enum
{
  COLUMN_FACE,
  COLUMN_NAME,
  COLUMN_POINTS,
  COLUMN_STAT,
  N_COLUMNS = 2 * COLUMN_STAT + 1,
};

struct _RosterRecap
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (RosterRecap, roster_recap, GTK_TYPE_GRID)

static void
attach (RosterRecap *self, GtkWidget *child, guint seat, int column, int span, int row)
{
  gtk_grid_attach (GTK_GRID (self), child, seat == 0 ? column : N_COLUMNS - column - span, row, span, 1);
}

static GtkWidget *
new_name (const char *name, guint seat, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", (float) seat, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "width-chars", 6, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_points (int points, const char *style)
{
  GtkWidget *label = gtk_label_new (NULL);

  roster_set_number (GTK_LABEL (label), points);
  gtk_widget_add_css_class (label, style);
  return label;
}

static void
add_trick (RosterRecap *self, const RosterLayout *sight, int trick)
{
  const RosterBout *bout = &sight->tricks[trick];

  attach (self, roster_new_icon (roster_get_art (rol_stat_get_id (bout->stat)), 18), 0, COLUMN_STAT, 1,
          trick + 1);
  for (guint seat = 0; seat < 2; seat++)
    {
      const RolCharacter *card = roster_layout_get_played (sight, trick, seat);
      gboolean has_won = bout->clash.winner == (int) seat;
      GtkWidget *face = roster_new_icon (NULL, 30);

      roster_show_face (face, card);
      attach (self, face, seat, COLUMN_FACE, 1, trick + 1);
      attach (self, new_name (card->name, seat, has_won ? "heading" : "body"), seat, COLUMN_NAME, 1,
              trick + 1);
      if (has_won)
        attach (self, new_points (bout->clash.points, "heading"), seat, COLUMN_POINTS, 1, trick + 1);
    }
}

void
roster_recap_show (RosterRecap *self, LudoGame *game, const RosterLayout *sight)
{
  g_autofree char *score = roster_draft_tell_score (game, sight);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_grid_remove (GTK_GRID (self), child);
  for (guint seat = 0; seat < 2; seat++)
    {
      attach (self, new_name (ludo_game_get_seat_name (game, seat), seat, "heading"), seat, COLUMN_FACE, 2,
              0);
      attach (self, new_points (sight->scores[seat], "title-1"), seat, COLUMN_POINTS, 1, 0);
    }
  for (int trick = 0; trick < ROSTER_DRAFT_TRICKS; trick++)
    add_trick (self, sight, trick);
  ludo_set_accessible_label (GTK_WIDGET (self), score);
}

static void
roster_recap_class_init (RosterRecapClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
roster_recap_init (RosterRecap *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_grid_set_row_spacing (GTK_GRID (self), 3);
  gtk_grid_set_column_spacing (GTK_GRID (self), 5);
}
