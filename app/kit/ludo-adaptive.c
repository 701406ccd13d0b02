#include "ludo-kit-private.h"
#include "ludo-toolkit.h"
#include "ludo-widgets.h"

#include <math.h>

/**
 * LudoAdaptive:
 *
 * Holds one child, tells it how much room there is, and zooms it to fit.
 *
 * It can always shrink to 360 × 294. Below [property@LudoGtk.Adaptive:narrow-width] it has the style class
 * `narrow`, and properties to bind a layout to. A child that still does not fit is zoomed out, never
 * clipped; so put a scrolled window inside it, not around it.
 *
 * With a design size it asks for that size, and a larger allocation zooms the child in, text included, so a
 * game fills a projector.
 */

#define SMALLEST_WIDTH 360
#define SMALLEST_HEIGHT 294
#define FIT_STEPS 7

struct _LudoAdaptive
{
  GtkWidget parent_instance;

  GtkWidget *child;
  int narrow_width;
  int design_width;
  int design_height;
  double zoom;
  gboolean narrow;
  gboolean should_be_narrow;
  gboolean drawn;
  guint tick;
};

enum
{
  PROP_CHILD = 1,
  PROP_NARROW_WIDTH,
  PROP_DESIGN_WIDTH,
  PROP_DESIGN_HEIGHT,
  PROP_NARROW,
  PROP_WIDE,
  PROP_ORIENTATION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LudoAdaptive, ludo_adaptive, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
visit_all (GtkWidget *widget, void (*func) (GtkWidget *))
{
  func (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    visit_all (child, func);
}

static void
set_narrow (LudoAdaptive *self, gboolean narrow)
{
  self->should_be_narrow = narrow;
  if (self->narrow == narrow)
    return;

  self->narrow = narrow;
  ludo_set_css_class (self, "narrow", narrow);
  /* A window that is being resized is measured before its CSS is validated. Sizes that GTK remembers from the
   * other layout would then contradict new ones, which have the new paddings. */
  visit_all (GTK_WIDGET (self), gtk_widget_queue_resize);
  for (guint i = PROP_NARROW; i <= PROP_ORIENTATION; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

static gboolean
apply_narrow (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (widget);

  self->tick = 0;
  set_narrow (self, self->should_be_narrow);
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static int
unzoom (int size, double zoom)
{
  return (int) ceil (size / zoom - 1e-6);
}

/* The largest zoom, up to @zoom, at which the child has its minimum size. */
static double
fit_zoom (GtkWidget *child, int width, int height, double zoom)
{
  int min_width = ludo_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
  double high = MIN (zoom, (double) width / MAX (min_width, 1));
  int min_height = ludo_measure_minimum (child, GTK_ORIENTATION_VERTICAL, unzoom (width, high));
  double low = (double) height / MAX (min_height, 1);

  if (low >= high)
    return high;

  /* Zooming out also widens the child, so wrapped text needs less height than was just measured. */
  for (guint i = 0; i < FIT_STEPS; i++)
    {
      double middle = (low + high) / 2;

      if (ludo_measure_minimum (child, GTK_ORIENTATION_VERTICAL, unzoom (width, middle)) * middle <= height)
        low = middle;
      else
        high = middle;
    }
  return low;
}

static gboolean
has_design_size (LudoAdaptive *self)
{
  return self->design_width > 0 && self->design_height > 0;
}

static double
get_design_zoom (LudoAdaptive *self, int width, int height)
{
  if (!has_design_size (self))
    return 1;
  return MAX (1, MIN ((double) width / self->design_width, (double) height / self->design_height));
}

static void
ludo_adaptive_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (widget);
  double zoom = get_design_zoom (self, width, height);
  int child_width, child_height;

  /* GTK does not let a layout change while it is being allocated, so that waits for the next frame. */
  self->should_be_narrow = width < self->narrow_width;
  if (self->should_be_narrow != self->narrow && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, apply_narrow, NULL, NULL);

  if (self->child == NULL || !gtk_widget_should_layout (self->child))
    return;

  width = MAX (width, 1);
  height = MAX (height, 1);
  zoom = fit_zoom (self->child, width, height, zoom);
  /* Art keeps its size in the child, but has to be rendered again to stay sharp. */
  if (zoom != self->zoom)
    visit_all (self->child, gtk_widget_queue_draw);
  self->zoom = zoom;

  child_width = unzoom (width, zoom);
  child_height =
      MAX (unzoom (height, zoom), ludo_measure_minimum (self->child, GTK_ORIENTATION_VERTICAL, child_width));
  gtk_widget_allocate (self->child, child_width, child_height, -1,
                       zoom == 1 ? NULL : gsk_transform_scale (NULL, zoom, zoom));
}

static void
ludo_adaptive_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (widget);

  if (self->child == NULL)
    return;

  /* A window asks about several widths, and each would have all the child's text laid out again. */
  if (has_design_size (self))
    {
      *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? SMALLEST_WIDTH : SMALLEST_HEIGHT;
      *natural = MAX (*minimum,
                      orientation == GTK_ORIENTATION_HORIZONTAL ? self->design_width : self->design_height);
      return;
    }

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for_size = -1;
  else if (for_size >= 0)
    for_size = MAX (for_size, ludo_measure_minimum (self->child, GTK_ORIENTATION_HORIZONTAL, -1));
  gtk_widget_measure (self->child, orientation, for_size, minimum, natural, NULL, NULL);

  /* GTK wants no width to need less height than an unknown width does, and a picture that grows can. */
  if (for_size >= 0)
    *minimum = MAX (*minimum, ludo_measure_minimum (self->child, orientation, -1));
  *natural = MAX (*natural, *minimum);
  *minimum = MIN (*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? SMALLEST_WIDTH : SMALLEST_HEIGHT);
}

static GtkSizeRequestMode
ludo_adaptive_get_request_mode (GtkWidget *widget)
{
  if (has_design_size (LUDO_ADAPTIVE (widget)))
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ludo_adaptive_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = LUDO_ADAPTIVE (widget)->child;

  *hexpand = child != NULL && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child != NULL && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
ludo_adaptive_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (widget);
  double outer_zoom;

  /* An empty first frame is not noticed; one in the wrong layout is. */
  if (self->child == NULL || (!self->drawn && self->tick != 0))
    return;

  self->drawn = TRUE;
  outer_zoom = ludo_art_swap_zoom (1);
  ludo_art_swap_zoom (outer_zoom * self->zoom);
  gtk_widget_snapshot_child (widget, self->child, snapshot);
  ludo_art_swap_zoom (outer_zoom);
}

static gboolean
ludo_adaptive_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = LUDO_ADAPTIVE (widget)->child;

  return GTK_WIDGET_CLASS (ludo_adaptive_parent_class)->grab_focus (widget) ||
         (child != NULL && gtk_widget_grab_focus (child));
}

static void
ludo_adaptive_root (GtkWidget *widget)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (widget);
  int window_width;

  GTK_WIDGET_CLASS (ludo_adaptive_parent_class)->root (widget);

  /* It usually fills the window, and a right guess saves a frame. */
  window_width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget)));
  if (window_width > 0)
    set_narrow (self, window_width < self->narrow_width);
}

static void
ludo_adaptive_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (object);

  switch (id)
    {
    case PROP_CHILD:
      g_value_set_object (value, self->child);
      break;
    case PROP_NARROW_WIDTH:
      g_value_set_int (value, self->narrow_width);
      break;
    case PROP_DESIGN_WIDTH:
      g_value_set_int (value, self->design_width);
      break;
    case PROP_DESIGN_HEIGHT:
      g_value_set_int (value, self->design_height);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->narrow);
      break;
    case PROP_WIDE:
      g_value_set_boolean (value, !self->narrow);
      break;
    case PROP_ORIENTATION:
      g_value_set_enum (value, self->narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ludo_adaptive_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LudoAdaptive *self = LUDO_ADAPTIVE (object);

  switch (id)
    {
    case PROP_CHILD:
      ludo_adaptive_set_child (self, g_value_get_object (value));
      break;
    case PROP_NARROW_WIDTH:
      self->narrow_width = g_value_get_int (value);
      break;
    case PROP_DESIGN_WIDTH:
      self->design_width = g_value_get_int (value);
      break;
    case PROP_DESIGN_HEIGHT:
      self->design_height = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
ludo_adaptive_dispose (GObject *object)
{
  g_clear_pointer (&LUDO_ADAPTIVE (object)->child, gtk_widget_unparent);
  G_OBJECT_CLASS (ludo_adaptive_parent_class)->dispose (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  /**
   * LudoAdaptive:child:
   *
   * The widget inside.
   */
  properties[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, writable);
  /**
   * LudoAdaptive:narrow-width:
   *
   * The width below which it is narrow.
   */
  properties[PROP_NARROW_WIDTH] = g_param_spec_int ("narrow-width", NULL, NULL, 0, G_MAXINT, 640, writable);
  /**
   * LudoAdaptive:design-width:
   *
   * The width past which the child is zoomed in, or 0 for never.
   */
  properties[PROP_DESIGN_WIDTH] = g_param_spec_int ("design-width", NULL, NULL, 0, G_MAXINT, 0, writable);
  /**
   * LudoAdaptive:design-height:
   *
   * The height past which the child is zoomed in, or 0 for never.
   */
  properties[PROP_DESIGN_HEIGHT] = g_param_spec_int ("design-height", NULL, NULL, 0, G_MAXINT, 0, writable);
  /**
   * LudoAdaptive:narrow:
   *
   * Whether it is narrower than [property@LudoGtk.Adaptive:narrow-width].
   */
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, readable);
  /**
   * LudoAdaptive:wide:
   *
   * The opposite of [property@LudoGtk.Adaptive:narrow].
   */
  properties[PROP_WIDE] = g_param_spec_boolean ("wide", NULL, NULL, TRUE, readable);
  /**
   * LudoAdaptive:orientation:
   *
   * Vertical when narrow, for a box to bind to.
   */
  properties[PROP_ORIENTATION] = g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                    GTK_ORIENTATION_HORIZONTAL, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ludo_adaptive_class_init (LudoAdaptiveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ludo_adaptive_get_property;
  object_class->set_property = ludo_adaptive_set_property;
  object_class->dispose = ludo_adaptive_dispose;
  widget_class->compute_expand = ludo_adaptive_compute_expand;
  widget_class->focus = ludo_focus_children;
  widget_class->get_request_mode = ludo_adaptive_get_request_mode;
  widget_class->grab_focus = ludo_adaptive_grab_focus;
  widget_class->measure = ludo_adaptive_measure;
  widget_class->root = ludo_adaptive_root;
  widget_class->size_allocate = ludo_adaptive_size_allocate;
  widget_class->snapshot = ludo_adaptive_snapshot;

  install_properties (object_class);
  gtk_widget_class_set_css_name (widget_class, "adaptive");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ludo_adaptive_init (LudoAdaptive *self)
{
  self->narrow_width = 640;
  self->zoom = 1;
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child))
    ludo_adaptive_set_child (LUDO_ADAPTIVE (buildable), GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

/**
 * ludo_adaptive_new:
 *
 * Creates an adaptive bin.
 *
 * Returns: the widget
 */
GtkWidget *
ludo_adaptive_new (void)
{
  return g_object_new (LUDO_TYPE_ADAPTIVE, NULL);
}

/**
 * ludo_adaptive_set_child:
 * @adaptive: an adaptive bin
 * @child: (nullable): the widget to hold
 *
 * Replaces the child.
 */
void
ludo_adaptive_set_child (LudoAdaptive *adaptive, GtkWidget *child)
{
  g_return_if_fail (LUDO_IS_ADAPTIVE (adaptive));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));

  if (adaptive->child == child)
    return;

  g_clear_pointer (&adaptive->child, gtk_widget_unparent);
  adaptive->child = child;
  if (child != NULL)
    gtk_widget_set_parent (child, GTK_WIDGET (adaptive));
  g_object_notify_by_pspec (G_OBJECT (adaptive), properties[PROP_CHILD]);
}

/**
 * ludo_adaptive_get_narrow:
 * @adaptive: an adaptive bin
 *
 * Says which layout the child should have.
 *
 * Returns: whether it is narrow
 */
gboolean
ludo_adaptive_get_narrow (LudoAdaptive *adaptive)
{
  g_return_val_if_fail (LUDO_IS_ADAPTIVE (adaptive), FALSE);

  return adaptive->narrow;
}
