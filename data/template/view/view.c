/* The view draws the state and sends moves. It decides nothing. */

#include "game.h"

#include <ludoteca-gtk.h>

#define ROW_LENGTH 6

typedef struct
{
  AdwBin parent;
  LudoSession *session;

  /* From view.ui */
  GtkStack *stack;
  GtkWidget *table;
  GtkLabel *status;
  GtkGrid *heap;
  GtkLabel *news;
  GtkWidget *buttons;
  LudoEnding *ending;
  GdkPaintable *stone;
} MygameBoardView;

typedef AdwBinClass MygameBoardViewClass;

static void view_iface_init (LudoViewInterface *iface);

G_DEFINE_TYPE_WITH_CODE (MygameBoardView, view, ADW_TYPE_BIN,
                         G_IMPLEMENT_INTERFACE (LUDO_TYPE_VIEW, view_iface_init))

static void
on_clicked (GtkWidget *button, LudoView *view)
{
  ludo_view_play (view, gtk_widget_get_name (button));
}

/* The first position has every move, so it makes the buttons, and later ones only turn some off. */
static void
add_buttons (MygameBoardView *self, const LudoMoves *moves)
{
  for (guint i = 0; i < ludo_moves_get_length (moves); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (ludo_moves_get (moves, i)->label);

      gtk_widget_set_name (button, ludo_moves_get (moves, i)->id);
      gtk_widget_set_css_classes (button, (const char *[]){ "pill", "suggested-action", NULL });
      g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (self->buttons), button);
    }
}

static void
update_buttons (MygameBoardView *self)
{
  g_autoptr (LudoMoves) moves = ludo_session_list_moves (self->session);

  if (gtk_widget_get_first_child (self->buttons) == NULL)
    add_buttons (self, moves);
  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_sensitive (button, ludo_moves_find (moves, gtk_widget_get_name (button)) != NULL);
}

/* A stone that is taken leaves its trace, so nothing moves under the pointer. */
static void
update_heap (MygameBoardView *self, int stones)
{
  for (int i = 0;; i++)
    {
      GtkWidget *image = gtk_grid_get_child_at (self->heap, i % ROW_LENGTH, i / ROW_LENGTH);

      if (image == NULL && i >= stones)
        return;
      if (image == NULL)
        {
          image = g_object_new (GTK_TYPE_IMAGE, "paintable", self->stone, "pixel-size", 56, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
          gtk_grid_attach (self->heap, image, i % ROW_LENGTH, i / ROW_LENGTH, 1, 1);
        }
      gtk_widget_set_opacity (image, i < stones ? 1 : 0.12);
    }
}

static void
update (LudoView *view)
{
  MygameBoardView *self = (MygameBoardView *) view;
  Game *game = (Game *) ludo_session_get_game (self->session);
  g_autofree char *status = ludo_session_describe (self->session);
  gboolean over = game->result != LUDO_RESULT_PLAYING;

  gtk_label_set_text (self->status, status);
  if (over)
    ludo_ending_show (self->ending, game->result,
                      game->result == LUDO_RESULT_WON ? _ ("You Win!") : _ ("The Computer Wins"), NULL);
  gtk_stack_set_visible_child (self->stack, over ? GTK_WIDGET (self->ending) : self->table);
  update_heap (self, game->stones);
  update_buttons (self);
}

static void
on_event (MygameBoardView *self, LudoEvent *event)
{
  gtk_label_set_text (self->news, event->text);
}

/* Each fresh instance comes here at its first position, before the moves are replayed into it. */
static void
bind_game (LudoView *view, LudoGame *game)
{
  gtk_label_set_text (((MygameBoardView *) view)->news, "");
  g_signal_connect_object (game, "event", G_CALLBACK (on_event), view, G_CONNECT_SWAPPED);
  update (view);
}

static void
attach (LudoView *view, LudoSession *session)
{
  ((MygameBoardView *) view)->session = session;
}

static void
view_iface_init (LudoViewInterface *iface)
{
  iface->attach = attach;
  iface->bind = bind_game;
  iface->update = update;
}

static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_stack_get_visible_child (((MygameBoardView *) widget)->stack),
                                 direction);
}

/* The host calls this when the view appears. Overriding it without focus() would trap Shift+Tab. */
static gboolean
grab_focus (GtkWidget *widget)
{
  return focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
view_class_init (MygameBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = focus;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/plugins/mygame/view.ui");
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, stack);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, table);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, status);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, heap);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, news);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, buttons);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, ending);
  gtk_widget_class_bind_template_child (widget_class, MygameBoardView, stone);
}

static void
view_init (MygameBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
