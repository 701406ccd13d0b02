#include "ludo-board-layout.h"

#include "ludo-kit-private.h"

#include <math.h>

#define SCENE_KEY "ludo-scene"
#define GAP 12
#define SMALLEST_BOARD 170
#define PANEL_WIDTH 270
#define CLUES_WIDTH 344
#define WIDEST_PANEL 420
#define PANEL_SHARE 0.4 /* of the height, which it may claim under the board */

static gboolean
is_narrow (GtkWidget *body)
{
  return ludo_adaptive_get_narrow (LUDO_ADAPTIVE (gtk_widget_get_ancestor (body, LUDO_TYPE_ADAPTIVE)));
}

static gboolean
has_clues (const LudoBoardScene *scene)
{
  return scene->board != NULL && ludo_board_get_n_clues (scene->board) > 0;
}

static int
get_least_panel_width (GtkWidget *panel)
{
  const LudoBoardScene *scene = g_object_get_data (G_OBJECT (gtk_widget_get_parent (panel)), SCENE_KEY);

  return MAX (has_clues (scene) ? CLUES_WIDTH : PANEL_WIDTH,
              ludo_measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));
}

static void
measure (GtkWidget *body, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *panel = gtk_widget_get_last_child (body);
  int board = MAX (SMALLEST_BOARD, ludo_measure_minimum (gtk_widget_get_first_child (body), orientation, -1));
  gboolean is_vertical = orientation == GTK_ORIENTATION_VERTICAL;
  int size;

  *minimum = *natural = board;
  if (!gtk_widget_should_layout (panel))
    return;

  size = get_least_panel_width (panel);
  if (is_vertical)
    size = ludo_measure_minimum (panel, orientation, is_narrow (body) ? MAX (size, for_size) : size);
  *minimum = *natural = is_vertical == is_narrow (body) ? board + GAP + size : MAX (board, size);
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  width = MAX (width, ludo_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  height = MAX (height, ludo_measure_minimum (child, GTK_ORIENTATION_VERTICAL, width));
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
stack (GtkWidget *board, GtkWidget *panel, const LudoBoardScene *scene, int width, int height)
{
  float aspect = ludo_board_scene_get_aspect (scene);
  int minimum, natural, board_height;

  gtk_widget_measure (panel, GTK_ORIENTATION_VERTICAL,
                      MAX (width, ludo_measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1)), &minimum,
                      &natural, NULL, NULL);
  board_height = height - GAP - MAX (minimum, MIN (natural, (int) (height * PANEL_SHARE)));
  if (aspect > 0)
    board_height = MIN (board_height, MAX ((int) ceilf (width / aspect),
                                           ludo_board_scene_get_minimum (scene, GTK_ORIENTATION_VERTICAL)));
  if (scene->n_cells == 0)
    board_height = 0;
  place (board, 0, 0, width, board_height);
  place (panel, 0, board_height + GAP, width, height - board_height - GAP);
}

/* What the board cannot use goes to the panel, and then to the margins. */
static void
set_side_by_side (GtkWidget *board, GtkWidget *panel, const LudoBoardScene *scene, int width, int height)
{
  float aspect = ludo_board_scene_get_aspect (scene);
  int panel_width = get_least_panel_width (panel);
  int board_width = width - GAP - panel_width;
  int margin;

  if (aspect > 0)
    board_width = MIN (board_width, MAX ((int) ceilf (height * aspect) + GAP,
                                         ludo_board_scene_get_minimum (scene, GTK_ORIENTATION_HORIZONTAL)));
  if (has_clues (scene))
    panel_width = MAX (panel_width, MIN (WIDEST_PANEL, width - GAP - board_width));
  margin = (width - board_width - GAP - panel_width) / 2;
  place (board, margin, 0, board_width, height);
  place (panel, margin + board_width + GAP, 0, panel_width, height);
}

static void
allocate (GtkWidget *body, int width, int height, int baseline)
{
  const LudoBoardScene *scene = g_object_get_data (G_OBJECT (body), SCENE_KEY);
  GtkWidget *board = gtk_widget_get_first_child (body);
  GtkWidget *panel = gtk_widget_get_last_child (body);

  if (!gtk_widget_should_layout (panel))
    place (board, 0, 0, width, height);
  else if (is_narrow (body))
    stack (board, panel, scene, width, height);
  else
    set_side_by_side (board, panel, scene, width, height);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *body)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
ludo_board_set_layout (GtkWidget *body, const LudoBoardScene *scene)
{
  g_object_set_data (G_OBJECT (body), SCENE_KEY, (gpointer) scene);
  gtk_widget_set_layout_manager (body, gtk_custom_layout_new (get_request_mode, measure, allocate));
}
