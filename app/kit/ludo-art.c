#include "ludo-kit-private.h"

#include <librsvg/rsvg.h>
#include <math.h>

/**
 * LudoArt:
 *
 * A paintable that draws an SVG sharply at any size, for a `GtkPicture`, a `GtkImage` or a widget's own
 * snapshot. It reads the drawing when it is first needed, and keeps its last renderings.
 *
 * In a large drawing prefer `fill-opacity` and `stroke-opacity` to `opacity`, each use of which is painted on
 * a layer as large as the whole.
 */

#define MAX_SIDE 4096
#define MAX_KEPT 4
#define MAX_KEPT_PIXELS (512 * 512)

/* Some of the drawing, or all of it. */
typedef struct
{
  GdkTexture *texture;
  graphene_rect_t place; /* of the whole drawing, in the texture's pixels */
} Rendering;

struct _LudoArt
{
  GObject parent_instance;

  char *resource;
  char *path;
  char *text;
  char *style;

  gboolean loaded;
  RsvgHandle *handle;
  double width;
  double height;
  GQueue renderings; /* latest first */
};

enum
{
  PROP_RESOURCE = 1,
  PROP_PATH,
  PROP_TEXT,
  PROP_STYLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static double current_zoom = 1;

static void paintable_init (GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LudoArt, ludo_art, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

double
ludo_art_swap_zoom (double zoom)
{
  double previous = current_zoom;

  current_zoom = zoom;
  return previous;
}

static GBytes *
read_drawing (LudoArt *self)
{
  GBytes *bytes;

  if (self->text != NULL)
    return g_bytes_new (self->text, strlen (self->text));
  if (self->resource == NULL)
    return self->path != NULL ? ludo_read_file (self->path, NULL, NULL) : NULL;

  bytes = g_resources_lookup_data (self->resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes == NULL)
    g_critical ("There is no resource at %s", self->resource);
  return bytes;
}

static void
read_size (LudoArt *self)
{
  gboolean has_box;
  RsvgRectangle box;

  if (!rsvg_handle_get_intrinsic_size_in_pixels (self->handle, &self->width, &self->height))
    {
      rsvg_handle_get_intrinsic_dimensions (self->handle, NULL, NULL, NULL, NULL, &has_box, &box);
      self->width = has_box ? box.width : 128;
      self->height = has_box ? box.height : 128;
    }
  self->width = CLAMP (self->width, 1, 4 * MAX_SIDE);
  self->height = CLAMP (self->height, 1, 4 * MAX_SIDE);
}

static gboolean
ensure_loaded (LudoArt *self)
{
  g_autoptr (GBytes) bytes = NULL;

  if (self->loaded)
    return self->handle != NULL;

  self->loaded = TRUE;
  bytes = read_drawing (self);
  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return FALSE;

  /* With no base file, the drawing cannot refer to others. */
  self->handle = rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  if (self->handle == NULL)
    return FALSE;

  if (self->style != NULL)
    rsvg_handle_set_stylesheet (self->handle, (const guint8 *) self->style, strlen (self->style), NULL);
  read_size (self);
  return TRUE;
}

static void
rendering_free (gpointer rendering)
{
  g_object_unref (((Rendering *) rendering)->texture);
  g_free (rendering);
}

static void
unload (LudoArt *self)
{
  g_queue_clear_full (&self->renderings, rendering_free);
  g_clear_object (&self->handle);
  self->loaded = FALSE;
}

/* With no GPU, GTK 4.8 converts a whole texture on every frame, and seven times as fast when it has no alpha.
 * Returns NULL if any pixel is not opaque. */
static GdkTexture *
new_opaque_texture (const guint32 *pixels, int width, int height)
{
  gsize n_pixels = (gsize) width * height;
  g_autofree guchar *rgb = g_malloc_n (n_pixels, 3);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize i = 0; i < n_pixels; i++)
    {
      if (pixels[i] >> 24 != 0xff)
        return NULL;
      rgb[3 * i] = pixels[i] >> 16;
      rgb[3 * i + 1] = pixels[i] >> 8;
      rgb[3 * i + 2] = pixels[i];
    }
  bytes = g_bytes_new_take (g_steal_pointer (&rgb), n_pixels * 3);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes, (gsize) width * 3);
}

static GdkTexture *
render (LudoArt *self, int width, int height, const graphene_rect_t *place)
{
  int stride = width * 4;
  gpointer pixels = g_malloc0_n (height, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) height * stride);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);
  GdkTexture *opaque;

  cairo_translate (cr, place->origin.x, place->origin.y);
  cairo_scale (cr, place->size.width / self->width, place->size.height / self->height);
  rsvg_handle_render_document (self->handle, cr, &(RsvgRectangle){ 0, 0, self->width, self->height }, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  opaque = new_opaque_texture (pixels, width, height);
  if (opaque != NULL)
    return opaque;
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
get_texture (LudoArt *self, int width, int height, const graphene_rect_t *place)
{
  guint n_kept = width * height > MAX_KEPT_PIXELS ? 1 : MAX_KEPT;
  Rendering *rendering;

  for (GList *link = self->renderings.head; link != NULL; link = link->next)
    {
      rendering = link->data;
      if (gdk_texture_get_width (rendering->texture) == width &&
          gdk_texture_get_height (rendering->texture) == height &&
          graphene_rect_equal (&rendering->place, place))
        return rendering->texture;
    }

  while (self->renderings.length >= n_kept)
    rendering_free (g_queue_pop_tail (&self->renderings));
  rendering = g_new (Rendering, 1);
  *rendering = (Rendering){ render (self, width, height, place), *place };
  g_queue_push_head (&self->renderings, rendering);
  return rendering->texture;
}

/* A paintable is not told which monitor shows it, so it draws for the finest. */
static int
get_monitor_scale (void)
{
  GdkDisplay *display = gdk_display_get_default ();
  int scale = 1;

  for (guint i = 0; display != NULL && i < g_list_model_get_n_items (gdk_display_get_monitors (display)); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (gdk_display_get_monitors (display), i);

      scale = MAX (scale, gdk_monitor_get_scale_factor (monitor));
    }
  return scale;
}

/* Stretches the drawing over @box, and renders only what is inside @crop. */
static void
append_rendering (LudoArt *self, GtkSnapshot *snapshot, const graphene_rect_t *box,
                  const graphene_rect_t *crop)
{
  double scale = current_zoom * get_monitor_scale ();
  int width = CLAMP (round (crop->size.width * scale), 1, MAX_SIDE);
  int height = CLAMP (round (crop->size.height * scale), 1, MAX_SIDE);
  float x_scale = width / crop->size.width;
  float y_scale = height / crop->size.height;
  graphene_rect_t place = GRAPHENE_RECT_INIT (roundf ((box->origin.x - crop->origin.x) * x_scale),
                                              roundf ((box->origin.y - crop->origin.y) * y_scale),
                                              MAX (roundf (box->size.width * x_scale), 1),
                                              MAX (roundf (box->size.height * y_scale), 1));

  gtk_snapshot_append_texture (snapshot, get_texture (self, width, height, &place), crop);
}

static void
paintable_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, width, height);

  if (width > 0 && height > 0 && ensure_loaded (LUDO_ART (paintable)))
    append_rendering (LUDO_ART (paintable), snapshot, &box, &box);
}

static int
paintable_get_width (GdkPaintable *paintable)
{
  return ensure_loaded (LUDO_ART (paintable)) ? (int) round (LUDO_ART (paintable)->width) : 0;
}

static int
paintable_get_height (GdkPaintable *paintable)
{
  return ensure_loaded (LUDO_ART (paintable)) ? (int) round (LUDO_ART (paintable)->height) : 0;
}

static GdkPaintable *
paintable_get_current_image (GdkPaintable *paintable)
{
  LudoArt *self = LUDO_ART (paintable);

  return g_object_new (LUDO_TYPE_ART, "resource", self->resource, "path", self->path, "text", self->text,
                       "style", self->style, NULL);
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = paintable_snapshot;
  iface->get_intrinsic_width = paintable_get_width;
  iface->get_intrinsic_height = paintable_get_height;
  iface->get_current_image = paintable_get_current_image;
}

static char **
get_field (LudoArt *self, guint id)
{
  char **fields[] = { [PROP_RESOURCE] = &self->resource,
                      [PROP_PATH] = &self->path,
                      [PROP_TEXT] = &self->text,
                      [PROP_STYLE] = &self->style };

  return fields[id];
}

static void
set_field (LudoArt *self, guint id, const char *value)
{
  char **field = get_field (self, id);

  if (g_strcmp0 (*field, value) == 0)
    return;

  g_free (*field);
  *field = g_strdup (value);
  /* librsvg cannot take a style sheet back, so a new style starts from the file too. */
  unload (self);
  if (id != PROP_STYLE)
    gdk_paintable_invalidate_size (GDK_PAINTABLE (self));
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
ludo_art_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, *get_field (LUDO_ART (object), id));
}

static void
ludo_art_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_field (LUDO_ART (object), id, g_value_get_string (value));
}

static void
ludo_art_finalize (GObject *object)
{
  LudoArt *self = LUDO_ART (object);

  unload (self);
  g_free (self->resource);
  g_free (self->path);
  g_free (self->text);
  g_free (self->style);
  G_OBJECT_CLASS (ludo_art_parent_class)->finalize (object);
}

static void
ludo_art_class_init (LudoArtClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ludo_art_get_property;
  object_class->set_property = ludo_art_set_property;
  object_class->finalize = ludo_art_finalize;

  /**
   * LudoArt:resource:
   *
   * The resource path of the SVG.
   */
  properties[PROP_RESOURCE] = g_param_spec_string ("resource", NULL, NULL, NULL, flags);
  /**
   * LudoArt:path:
   *
   * The file of the SVG, when it has no resource.
   */
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  /**
   * LudoArt:text:
   *
   * The SVG itself, for a drawing that the program puts together. It comes before a resource or a file.
   */
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  /**
   * LudoArt:style:
   *
   * CSS for the drawing's elements.
   */
  properties[PROP_STYLE] = g_param_spec_string ("style", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ludo_art_init (LudoArt *self)
{
}

/**
 * ludo_art_new_from_resource:
 * @resource_path: the resource of an SVG
 *
 * Creates art from a resource.
 *
 * Returns: (transfer full): the art
 */
LudoArt *
ludo_art_new_from_resource (const char *resource_path)
{
  return g_object_new (LUDO_TYPE_ART, "resource", resource_path, NULL);
}

/**
 * ludo_art_new_from_path:
 * @path: (type filename) (nullable): an SVG file
 *
 * Creates art from a file. One that cannot be read draws nothing.
 *
 * Returns: (transfer full): the art
 */
LudoArt *
ludo_art_new_from_path (const char *path)
{
  return g_object_new (LUDO_TYPE_ART, "path", path, NULL);
}

/**
 * ludo_art_get_shared:
 * @resource_path: the resource of an SVG
 * @css: (nullable): a style sheet, as for [method@LudoGtk.Art.set_style]
 *
 * Gets the one copy of a small drawing that appears many times, so that it is read and rendered once. Do not
 * change it.
 *
 * Returns: (transfer none): the art, which lasts as long as the program
 */
LudoArt *
ludo_art_get_shared (const char *resource_path, const char *css)
{
  static GHashTable *drawings;
  g_autofree char *key = NULL;

  g_return_val_if_fail (resource_path != NULL, NULL);

  key = g_strjoin ("\n", resource_path, css, NULL);
  if (drawings == NULL)
    drawings = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (drawings, key))
    g_hash_table_insert (drawings, g_strdup (key),
                         g_object_new (LUDO_TYPE_ART, "resource", resource_path, "style", css, NULL));
  return g_hash_table_lookup (drawings, key);
}

/**
 * ludo_art_set_style:
 * @art: the art
 * @css: (nullable): a style sheet, such as `#hat { fill: #e01b24; }`
 *
 * Recolours or hides parts of the drawing, in place of any earlier style. It overrides the elements'
 * attributes; to override a `style` attribute, add `!important`.
 */
void
ludo_art_set_style (LudoArt *art, const char *css)
{
  g_return_if_fail (LUDO_IS_ART (art));

  set_field (art, PROP_STYLE, css);
}

/**
 * ludo_art_draw:
 * @art: the art
 * @snapshot: a widget's snapshot
 * @box: where to draw, in the widget's pixels
 *
 * Draws the art centred in the box, at its own proportions.
 *
 * It is rendered for the size of the box. To lay a scene out, compute boxes: scaling the snapshot up would
 * blur it. To animate a size, scale the snapshot: a new box would be rendered again on every frame.
 */
void
ludo_art_draw (LudoArt *art, GtkSnapshot *snapshot, const graphene_rect_t *box)
{
  graphene_rect_t fitted;
  double scale;

  g_return_if_fail (LUDO_IS_ART (art));
  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot) && box != NULL);

  if (!ensure_loaded (art) || box->size.width <= 0 || box->size.height <= 0)
    return;

  scale = MIN (box->size.width / art->width, box->size.height / art->height);
  fitted.size = GRAPHENE_SIZE_INIT (art->width * scale, art->height * scale);
  fitted.origin.x = box->origin.x + (box->size.width - fitted.size.width) / 2;
  fitted.origin.y = box->origin.y + (box->size.height - fitted.size.height) / 2;
  append_rendering (art, snapshot, &fitted, &fitted);
}

/**
 * ludo_art_draw_cropped:
 * @art: the art
 * @snapshot: a widget's snapshot
 * @box: what the whole drawing is stretched over
 * @crop: the part of that to draw
 *
 * Draws part of a large drawing, and spends nothing on the rest.
 */
void
ludo_art_draw_cropped (LudoArt *art, GtkSnapshot *snapshot, const graphene_rect_t *box,
                       const graphene_rect_t *crop)
{
  g_return_if_fail (LUDO_IS_ART (art));
  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot) && box != NULL && crop != NULL);

  if (crop->size.width > 0 && crop->size.height > 0 && ensure_loaded (art))
    append_rendering (art, snapshot, box, crop);
}

/**
 * ludo_art_draw_backdrop:
 * @art: the art
 * @snapshot: the snapshot of @widget
 * @widget: the widget to fill
 * @yalign: what stays in sight of a drawing that is too tall, from 0 for its top to 1 for its bottom
 *
 * Fills a widget with the art, at its own proportions, cropping its sides or its ends.
 */
void
ludo_art_draw_backdrop (LudoArt *art, GtkSnapshot *snapshot, GtkWidget *widget, float yalign)
{
  float width, height, scale;

  g_return_if_fail (LUDO_IS_ART (art));
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (!ensure_loaded (art))
    return;

  width = gtk_widget_get_width (widget);
  height = gtk_widget_get_height (widget);
  scale = MAX (width / art->width, height / art->height);
  ludo_art_draw_cropped (art, snapshot,
                         &GRAPHENE_RECT_INIT ((width - art->width * scale) / 2,
                                              (height - art->height * scale) * yalign, art->width * scale,
                                              art->height * scale),
                         &GRAPHENE_RECT_INIT (0, 0, width, height));
}
