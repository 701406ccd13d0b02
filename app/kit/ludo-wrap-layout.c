#include "ludo-kit-private.h"

#define GAP 12

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width;
  int height;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_child (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
measure_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static int
measure_widest (GtkWidget *child, int room)
{
  int widest = 0;

  for (; child != NULL; child = next_child (child))
    widest = MAX (widest, measure_width (child, room));
  return widest;
}

static Line
measure_line (GtkWidget *first, int room)
{
  Line line = { first, -GAP, 0 };

  for (; line.end != NULL; line.end = next_child (line.end))
    {
      int width = measure_width (line.end, room);
      int height;

      if (line.end != first && line.width + GAP + width > room)
        break;
      gtk_widget_measure (line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.width += GAP + width;
      line.height = MAX (line.height, height);
    }
  return line;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));

  *minimum = *natural = 0;
  if (child == NULL)
    return;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *natural = measure_line (child, G_MAXINT).width;
      *minimum = measure_widest (child, 0);
      return;
    }

  while (child != NULL)
    {
      Line line = measure_line (child, for_size < 0 ? G_MAXINT : for_size);

      *minimum += line.height + (line.end != NULL ? GAP : 0);
      child = line.end;
    }
  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int widest = measure_widest (child, width);
  GtkAllocation box = { 0 };

  while (child != NULL)
    {
      Line line = measure_line (child, width);
      /* Children that have a line each make a neat column. */
      gboolean alone = next_child (child) == line.end;

      box.x = (width - (alone ? widest : line.width)) / 2;
      box.height = line.height;
      for (; child != line.end; child = next_child (child))
        {
          box.width = alone ? widest : measure_width (child, width);
          gtk_widget_size_allocate (child, &box, -1);
          box.x += box.width + GAP;
        }
      box.y += line.height + GAP;
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkLayoutManager *
ludo_wrap_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
