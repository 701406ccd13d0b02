#include "ludo-board-view.h"

#include "ludo-board-buttons.h"
#include "ludo-board-clues.h"
#include "ludo-board-input.h"
#include "ludo-board-keys.h"
#include "ludo-board-layout.h"
#include "ludo-board-sides.h"
#include "ludo-board-speech.h"
#include "ludo-board-typing.h"

/**
 * LudoBoardView:
 *
 * The [iface@LudoGtk.View] that the host gives a game with a `board` method and no view of its own. It shows
 * the board over the manifest's `Backdrop` and in its `Color`, with the sides, the clues and the ending, and
 * plays it by pointer, keyboard and screen reader.
 */

#define REMARK_MS 3000

/* Time to see the last move land. It also keeps a hurried Enter from pressing New Game. */
#define ENDING_MS 1100

struct _LudoBoardView
{
  AdwBin parent_instance;

  LudoAdaptive *adaptive;
  GtkWidget *top;
  GtkLabel *banner;
  GtkBox *sides;
  GtkWidget *body;
  GtkScrolledWindow *scroller;
  LudoBoardGrid *grid;
  GtkWidget *panel;
  AdwBin *ending_slot;
  LudoBoardClues *clues;
  GtkBox *buttons;
  GtkGrid *keys;
  GtkLabel *notes;

  LudoSession *session;
  LudoBoardScene *scene;
  LudoOutcome *outcome;
  LudoArt *backdrop;
  char *last_event;
  char *remark; /* takes the banner for a while */
  guint remark_timeout;
  guint ending_timeout;
  guint scroll_idle;
};

static void ludo_board_view_view_init (LudoViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LudoBoardView, ludo_board_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LUDO_TYPE_VIEW, ludo_board_view_view_init))

static gboolean
is_over (LudoBoardView *self)
{
  return ludo_outcome_get_result (self->outcome) != LUDO_RESULT_PLAYING;
}

static char *
dup_banner (LudoBoardView *self)
{
  const LudoBoardScene *scene = self->scene;
  int turn = ludo_session_get_turn (self->session);
  LudoResult mood;

  if (self->remark != NULL)
    return g_strdup (self->remark);
  if (scene->clue >= 0)
    return ludo_board_name_clue (ludo_board_scene_get_clue (scene));
  if (scene->board == NULL)
    return g_strchomp (ludo_session_describe (self->session));
  if (ludo_board_get_status (scene->board) != NULL)
    return g_strdup (ludo_board_get_status (scene->board));
  if (is_over (self) && self->last_event != NULL)
    return g_strdup (self->last_event);
  if (is_over (self))
    return ludo_outcome_dup_verdict (self->outcome, &mood);
  if (turn == LUDO_NO_SEAT)
    return g_strchomp (ludo_session_describe (self->session));
  if (scene->active && ludo_session_count_people (self->session) == 1)
    return g_strdup (_ ("Your turn"));
  return g_strdup_printf (_ ("Turn: %s"), ludo_outcome_get_side (self->outcome, turn)->name);
}

static void
show_banner (LudoBoardView *self)
{
  g_autofree char *text = dup_banner (self);

  ludo_board_show_text (self->banner, text);
  ludo_set_css_class (self->banner, "remark", self->remark != NULL);
}

static void
clear_remark (LudoBoardView *self)
{
  g_clear_handle_id (&self->remark_timeout, g_source_remove);
  g_clear_pointer (&self->remark, g_free);
}

static void
on_remark_over (gpointer user_data)
{
  LudoBoardView *self = user_data;

  self->remark_timeout = 0;
  clear_remark (self);
  show_banner (self);
}

static void
on_tell (LudoBoardView *self, const char *text)
{
  clear_remark (self);
  self->remark = g_strdup (text);
  self->remark_timeout = g_timeout_add_once (REMARK_MS, on_remark_over, self);
  show_banner (self);
  ludo_announce (GTK_WIDGET (self), text);
}

static void
on_play (LudoBoardView *self, const char *move)
{
  g_autoptr (GError) error = NULL;

  if (!ludo_session_play (self->session, move, &error))
    on_tell (self, error->message);
}

static void
scroll_to_clue (gpointer user_data)
{
  LudoBoardView *self = user_data;
  const LudoBoardScene *scene = self->scene;
  const LudoBoardClue *clue = ludo_board_scene_get_clue (scene);
  int cells[2];

  self->scroll_idle = 0;
  if (clue == NULL)
    return;

  /* The end of the run if it fits, and the cursor in any case. */
  cells[0] = ludo_board_scene_get_run_cell (scene, clue, (int) clue->length - 1);
  cells[1] = scene->cursor;
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      graphene_point_t centre = ludo_board_scene_get_centre (scene, cells[i]);

      gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller),
                                 centre.x - scene->cell_width, centre.x + scene->cell_width);
      gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                                 centre.y - scene->cell_height, centre.y + scene->cell_height);
    }
  ludo_board_clues_set_current (self->clues, -1);
  ludo_board_clues_set_current (self->clues, scene->clue);
}

/* Once the layout is done. */
static void
queue_scroll (LudoBoardView *self)
{
  if (self->scroll_idle == 0 && self->outcome != NULL)
    self->scroll_idle = g_idle_add_once (scroll_to_clue, self);
}

static void
on_clue_changed (LudoBoardView *self)
{
  clear_remark (self);
  show_banner (self);
  queue_scroll (self);
  ludo_announce (GTK_WIDGET (self), gtk_label_get_text (self->banner));
}

static void
on_clue_chosen (LudoBoardView *self, int clue)
{
  ludo_board_enter_clue (self->grid, clue);
}

static void
arrange (LudoBoardView *self)
{
  gboolean narrow = ludo_adaptive_get_narrow (self->adaptive);
  gboolean has_clues = self->scene->board != NULL && ludo_board_get_n_clues (self->scene->board) > 0;
  gboolean has_rivals = self->outcome != NULL && ludo_outcome_get_n_sides (self->outcome) > 1;
  gboolean is_typing = self->scene->clue >= 0;
  gboolean has_ended = gtk_widget_get_visible (GTK_WIDGET (self->ending_slot));
  GtkAlign banner_align = narrow || is_typing ? GTK_ALIGN_FILL : GTK_ALIGN_START;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->top), narrow && has_rivals
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_halign (GTK_WIDGET (self->sides), narrow ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
  gtk_widget_set_halign (GTK_WIDGET (self->banner), banner_align);
  /* In a narrow window the keys and the ending take the clues' place. The banner shows the current clue. */
  gtk_widget_set_visible (GTK_WIDGET (self->clues), has_clues && !(narrow && (is_typing || has_ended)));
  gtk_widget_set_valign (self->panel, narrow ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  gtk_widget_set_visible (self->panel,
                          has_clues || gtk_widget_get_visible (GTK_WIDGET (self->buttons)) || has_ended);
}

static void
on_narrow_changed (LudoBoardView *self)
{
  arrange (self);
  gtk_widget_queue_resize (self->body);
}

static gboolean
ludo_board_view_grab_focus (GtkWidget *widget)
{
  LudoBoardView *self = LUDO_BOARD_VIEW (widget);
  GtkWidget *ending = adw_bin_get_child (self->ending_slot);

  return gtk_widget_grab_focus (ending != NULL ? ending : GTK_WIDGET (self->grid));
}

static void
set_ending (LudoBoardView *self, GtkWidget *ending)
{
  adw_bin_set_child (self->ending_slot, ending);
  gtk_widget_set_visible (GTK_WIDGET (self->ending_slot), ending != NULL);
  arrange (self);
  if (!ludo_session_is_watching (self->session))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_ending (gpointer user_data)
{
  LudoBoardView *self = user_data;
  GtkWidget *ending = ludo_ending_new ();
  LudoResult mood;
  g_autofree char *verdict = ludo_outcome_dup_verdict (self->outcome, &mood);
  g_autofree char *points = NULL;

  if (ludo_outcome_get_n_sides (self->outcome) == 1)
    points = ludo_board_name_points (ludo_outcome_get_side (self->outcome, 0)->score);
  self->ending_timeout = 0;
  self->scene->by_keys = FALSE;
  ludo_board_grid_refresh (self->grid);
  ludo_ending_show (LUDO_ENDING (ending), mood, verdict, points);
  gtk_widget_add_css_class (ending, "sheet");
  set_ending (self, ending);
}

static void
update_ending (LudoBoardView *self)
{
  gboolean is_shown = adw_bin_get_child (self->ending_slot) != NULL;

  g_clear_handle_id (&self->ending_timeout, g_source_remove);
  if (is_shown == is_over (self))
    return;

  if (is_shown)
    set_ending (self, NULL);
  else if (ludo_session_is_replaying (self->session))
    show_ending (self);
  else
    self->ending_timeout = g_timeout_add_once (ENDING_MS, show_ending, self);
}

static int
find_hinted_cell (const LudoBoardScene *scene, const char *hint)
{
  for (int i = 0; hint != NULL && i < scene->n_cells; i++)
    if (g_strcmp0 (ludo_board_scene_get_cell (scene, i)->move, hint) == 0)
      return ludo_board_scene_get_target (scene, i);
  return LUDO_NO_CELL;
}

/* What can change with no move. */
static void
show_turn (LudoBoardView *self)
{
  LudoBoardScene *scene = self->scene;
  int turn = ludo_session_get_turn (self->session);
  gboolean has_pieces = scene->kind == LUDO_BOARD_UPRIGHT || scene->kind == LUDO_BOARD_TILES;

  scene->active = !is_over (self) && !ludo_session_is_waiting (self->session) &&
                  !ludo_session_is_watching (self->session);
  scene->piece = turn < LUDO_BOARD_MAX_PIECES ? turn + 1 : 0;
  scene->hinted = find_hinted_cell (scene, ludo_session_get_hint (self->session));
  ludo_board_grid_refresh (self->grid);
  ludo_board_show_sides (self->sides, self->outcome, turn, !has_pieces);
  ludo_board_show_buttons (self->buttons, self->grid, self->session);
  show_banner (self);
}

/* The session tells of its properties while it moves too, and then `changed` follows. */
static void
on_session_notify (LudoBoardView *self)
{
  if (self->outcome != NULL &&
      ludo_session_get_result (self->session) == ludo_outcome_get_result (self->outcome))
    show_turn (self);
}

static void
show_notes (LudoBoardView *self, const LudoBoard *board)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; board != NULL && i < ludo_board_get_n_notes (board); i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? " " : "", ludo_board_get_note (board, i));
  if (!g_str_equal (notes->str, gtk_label_get_text (self->notes)))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->notes), notes->str);
  ludo_board_show_text (self->notes, notes->str);
}

/* What a glance would tell. A run's clue is said on entering it, and an ending speaks for itself. */
static void
introduce (LudoBoardView *self)
{
  const LudoBoard *board = self->scene->board;

  if (is_over (self) || self->scene->clue >= 0)
    return;

  ludo_announce (GTK_WIDGET (self), gtk_label_get_text (self->banner));
  for (guint i = 0; board != NULL && i < ludo_board_get_n_clues (board); i++)
    if (!ludo_board_get_clue (board, i)->done)
      {
        g_autofree char *name = ludo_board_name_clue (ludo_board_get_clue (board, i));

        ludo_announce (GTK_WIDGET (self), name);
      }
}

static void
ludo_board_view_update (LudoView *view)
{
  LudoBoardView *self = LUDO_BOARD_VIEW (view);
  LudoBoard *board = ludo_session_dup_board (self->session);
  gboolean has_clues = board != NULL && ludo_board_get_n_clues (board) > 0;
  gboolean takes_typing =
      has_clues && ludo_board_get_write_move (board) != NULL && !ludo_session_is_watching (self->session);
  gboolean is_first = self->outcome == NULL;

  g_clear_pointer (&self->outcome, ludo_outcome_free);
  self->outcome = ludo_session_dup_outcome (self->session);
  clear_remark (self);
  ludo_board_grid_take_board (self->grid, board, self->outcome, !ludo_session_is_replaying (self->session));

  if (has_clues)
    ludo_board_clues_show (self->clues, board, takes_typing ? ludo_board_get_status (board) : NULL);
  if (takes_typing && self->scene->clue < 0)
    ludo_board_step_clue (self->grid, 1);
  ludo_board_clues_set_current (self->clues, self->scene->clue);

  if (takes_typing && gtk_widget_get_first_child (GTK_WIDGET (self->keys)) == NULL)
    ludo_board_add_keys (self->keys, self->grid);
  gtk_widget_set_visible (GTK_WIDGET (self->keys), takes_typing);
  ludo_set_css_class (self, "typing", takes_typing);

  show_notes (self, board);
  show_turn (self);
  update_ending (self);
  arrange (self);
  if (is_first)
    introduce (self);
}

static void
on_event (LudoBoardView *self, const LudoEvent *event)
{
  g_free (self->last_event);
  self->last_event = *event->text != '\0' ? g_strdup (event->text) : NULL;
}

static void
ludo_board_view_attach (LudoView *view, LudoSession *session)
{
  LudoBoardView *self = LUDO_BOARD_VIEW (view);
  LudoPlugin *plugin = ludo_context_get_plugin (ludo_session_get_context (session));

  self->session = session;
  if (ludo_plugin_get_backdrop_path (plugin) != NULL)
    self->backdrop = ludo_art_new_from_path (ludo_plugin_get_backdrop_path (plugin));
  ludo_board_grid_set_color (self->grid, ludo_plugin_get_color (plugin));
  g_signal_connect_object (session, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::hint", G_CALLBACK (on_session_notify), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::waiting", G_CALLBACK (on_session_notify), self,
                           G_CONNECT_SWAPPED);

  /* In a replay the keys belong to its controls. */
  if (!ludo_session_is_watching (session))
    ludo_board_add_input (self->grid, GTK_WIDGET (self));
}

static void
ludo_board_view_view_init (LudoViewInterface *iface)
{
  iface->attach = ludo_board_view_attach;
  iface->update = ludo_board_view_update;
}

/* A game draws its backdrop once, in daylight, and the dark style turns that to dusk. */
static void
ludo_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LudoBoardView *self = LUDO_BOARD_VIEW (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  GdkRGBA dusk = ludo_rgba (0x0d0b24, 0.7F);

  if (self->backdrop != NULL && !adw_style_manager_get_high_contrast (style))
    {
      ludo_art_draw_backdrop (self->backdrop, snapshot, widget, 0.6F);
      if (adw_style_manager_get_dark (style))
        gtk_snapshot_append_color (
            snapshot, &dusk,
            &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
    }
  GTK_WIDGET_CLASS (ludo_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
ludo_board_view_dispose (GObject *object)
{
  LudoBoardView *self = LUDO_BOARD_VIEW (object);

  clear_remark (self);
  g_clear_handle_id (&self->ending_timeout, g_source_remove);
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  g_clear_pointer (&self->outcome, ludo_outcome_free);
  g_clear_object (&self->backdrop);
  g_clear_pointer (&self->last_event, g_free);
  G_OBJECT_CLASS (ludo_board_view_parent_class)->dispose (object);
}

static void
ludo_board_view_class_init (LudoBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ludo_board_view_dispose;
  widget_class->focus = ludo_focus_children;
  widget_class->grab_focus = ludo_board_view_grab_focus;
  widget_class->snapshot = ludo_board_view_snapshot;

  ludo_add_style ("/org/ludoteca/kit/board/board.css");
  g_type_ensure (LUDO_TYPE_BOARD_CLUES);
  g_type_ensure (LUDO_TYPE_BOARD_GRID);
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/kit/board/ludo-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, adaptive);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, top);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, banner);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, sides);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, body);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, grid);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, panel);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, ending_slot);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, clues);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, buttons);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, keys);
  gtk_widget_class_bind_template_child (widget_class, LudoBoardView, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_tell);
  gtk_widget_class_bind_template_callback (widget_class, on_clue_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clue_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
}

static void
ludo_board_view_init (LudoBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scene = ludo_board_grid_get_scene (self->grid);
  ludo_board_set_layout (self->body, self->scene);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
  gtk_widget_set_layout_manager (GTK_WIDGET (self->buttons), ludo_wrap_layout_new ());
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}
