#include "jujutsu-effects.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const GdkRGBA white = { 1, 1, 1, 1 };

/* One spell on its way to one target. */
typedef struct
{
  cairo_t *cr;
  GdkRGBA color;
  graphene_point_t from;
  graphene_point_t to;
  double size; /* a tenth of a figure's height */
  double flight;
  double aftermath;
} Shot;

static void
set_color (cairo_t *cr, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba (cr, color->red, color->green, color->blue, CLAMP (alpha, 0, 1));
}

static void
draw_glow (const Shot *shot, graphene_point_t at, double radius, double alpha)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, MAX (radius, 1));
  const GdkRGBA *color = &shot->color;

  cairo_pattern_add_color_stop_rgba (glow, 0.15, 1, 1, 1, alpha);
  cairo_pattern_add_color_stop_rgba (glow, 0.45, color->red, color->green, color->blue, alpha);
  cairo_pattern_add_color_stop_rgba (glow, 1, color->red, color->green, color->blue, 0);
  cairo_set_source (shot->cr, glow);
  cairo_arc (shot->cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (shot->cr);
  cairo_pattern_destroy (glow);
}

static void
draw_star (cairo_t *cr, double x, double y, double radius)
{
  for (int i = 0; i < 8; i++)
    cairo_line_to (cr, x + sin (i * G_PI_4) * radius * (i % 2 ? 0.32 : 1),
                   y + cos (i * G_PI_4) * radius * (i % 2 ? 0.32 : 1));
  cairo_fill (cr);
}

static void
draw_ring (const Shot *shot, graphene_point_t at, double radius, double alpha)
{
  set_color (shot->cr, &shot->color, alpha);
  cairo_set_line_width (shot->cr, shot->size * 0.3);
  cairo_arc (shot->cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_stroke (shot->cr);
}

/* A point of the arc from the caster to the target, which bows sideways by @bow of its length. */
static graphene_point_t
get_on_arc (const Shot *shot, double t, double bow)
{
  double dx = shot->to.x - shot->from.x;
  double dy = shot->to.y - shot->from.y;
  double swing = sin (t * G_PI) * bow * (dx < 0 ? -1 : 1);

  return GRAPHENE_POINT_INIT (shot->from.x + dx * t + dy * swing, shot->from.y + dy * t - dx * swing);
}

static void
draw_comet (const Shot *shot, double t, double bow, double radius)
{
  for (int i = 7; i >= 0 && shot->flight < 1; i--)
    if (t - i * 0.03 > 0)
      draw_glow (shot, get_on_arc (shot, t - i * 0.03, bow), radius * (1 - i * 0.1), 1 - i * 0.11);
}

static void
draw_orb (const Shot *shot)
{
  draw_comet (shot, pow (shot->flight, 2.2), 0.16, shot->size * (0.8 + 1.8 * shot->flight));
}

static void
draw_volley (const Shot *shot)
{
  for (int i = 0; i < 3; i++)
    draw_comet (shot, shot->flight * (1.3 - 0.15 * i) - (0.3 - 0.15 * i), 0.24 - 0.15 * i, shot->size * 0.9);
}

static void
draw_fall (const Shot *shot)
{
  Shot from_the_sky = *shot;

  from_the_sky.from = GRAPHENE_POINT_INIT (shot->from.x, -3 * shot->size);
  draw_comet (&from_the_sky, pow (shot->flight, 1.6), 0, shot->size * 3.2);
}

static void
draw_beam (const Shot *shot)
{
  double strength = shot->flight < 1 ? pow (shot->flight, 6) : MAX (0, 1 - 1.7 * shot->aftermath);
  graphene_point_t tip = get_on_arc (shot, pow (shot->flight, 6), 0);

  for (int layer = 3; layer >= 1; layer--)
    {
      set_color (shot->cr, layer == 1 ? &white : &shot->color, layer == 3 ? 0.35 : 0.95);
      cairo_set_line_width (shot->cr, shot->size * 0.45 * layer * layer * strength);
      cairo_move_to (shot->cr, shot->from.x, shot->from.y);
      cairo_line_to (shot->cr, tip.x, tip.y);
      cairo_stroke (shot->cr);
    }
  draw_glow (shot, shot->from, shot->size * 4 * (shot->flight < 1 ? shot->flight : strength), 0.9);
}

static void
draw_rings (const Shot *shot)
{
  for (int i = 0; i < 3 && shot->flight < 1; i++)
    {
      draw_ring (shot, shot->from, shot->size * (1 + i + 3 * shot->flight), 1 - shot->flight);
      draw_ring (shot, shot->to, shot->size * (1 + i) * (3.2 - 2.6 * shot->flight), shot->flight);
    }
}

static void
draw_eruption (const Shot *shot)
{
  double growth = pow (shot->flight, 3) * (1 - pow (shot->aftermath, 2));
  double ground = shot->to.y + 4 * shot->size;

  for (int i = 0; i < 10; i++)
    {
      gboolean is_core = i >= 5;
      double x = shot->to.x + (i % 5 - 2) * shot->size * 1.2;
      double half = shot->size * (is_core ? 0.45 : 1.1);
      double top = ground - shot->size * growth *
                                (7.5 - abs (i % 5 - 2) * 1.6 + sin (i % 5 * 5 + shot->aftermath * 14)) *
                                (is_core ? 0.5 : 1);

      set_color (shot->cr, is_core ? &white : &shot->color, 0.8 * growth);
      cairo_move_to (shot->cr, x, ground);
      cairo_curve_to (shot->cr, x - 2 * half, ground, x - half / 2, (ground + top) / 2, x, top);
      cairo_curve_to (shot->cr, x + half / 2, (ground + top) / 2, x + 2 * half, ground, x, ground);
      cairo_fill (shot->cr);
    }
}

static void
draw_burst (const Shot *shot)
{
  double spread = 1 - pow (1 - shot->aftermath, 3);
  double fade = 1 - 1.4 * shot->aftermath;

  if (shot->flight < 1 || fade <= 0)
    return;

  draw_glow (shot, shot->to, shot->size * (2 + 4 * spread), pow (fade, 3));
  draw_ring (shot, shot->to, shot->size * (1.5 + 4.5 * spread), fade * fade);
  for (int i = 0; i < 10; i++)
    {
      double distance = shot->size * (1.5 + spread * (3.5 + i % 3 * 1.4));

      set_color (shot->cr, i % 2 ? &white : &shot->color, 2 * fade);
      draw_star (shot->cr, shot->to.x + cos (i * 2.4) * distance, shot->to.y + sin (i * 2.4) * distance,
                 shot->size * 0.9 * fade);
    }
}

static void
draw_aim (const Shot *shot)
{
  for (int i = 3; i <= 21; i++)
    {
      graphene_point_t at = get_on_arc (shot, i / 24.0, 0.2);

      set_color (shot->cr, &shot->color, 0.45 + i / 40.0);
      draw_star (shot->cr, at.x, at.y, shot->size * (0.2 + i * 0.014));
    }
}

static Shot
make_shot (const JujutsuScene *scene, cairo_t *cr, const JujutsuAction *action, int target)
{
  const JujutsuSpell *spell = jujutsu_battle_get_spell (&scene->battle, action);
  Shot shot = {
    .cr = cr,
    .color = { 1, 0.85F, 0.45F, 1 },
    .from = jujutsu_scene_get_chest (scene, action->actor),
    .to = jujutsu_scene_get_chest (scene, target),
    .size = scene->spots[target].figure.size.height / 10,
    .flight = jujutsu_scene_get_flight (scene),
    .aftermath = jujutsu_scene_get_aftermath (scene),
  };

  if (spell != NULL)
    gdk_rgba_parse (&shot.color, spell->color);
  return shot;
}

static void
draw_beat (const JujutsuScene *scene, cairo_t *cr)
{
  static void (*const painters[]) (const Shot *) = {
    [JUJUTSU_LOOK_ORB] = draw_orb,   [JUJUTSU_LOOK_BEAM] = draw_beam,   [JUJUTSU_LOOK_VOLLEY] = draw_volley,
    [JUJUTSU_LOOK_FALL] = draw_fall, [JUJUTSU_LOOK_RINGS] = draw_rings, [JUJUTSU_LOOK_ERUPT] = draw_eruption,
  };
  const JujutsuBeat *beat = &scene->beat;
  const JujutsuSpell *spell = jujutsu_battle_get_spell (&scene->battle, &beat->action);

  for (int i = 0; i < beat->n_hits; i++)
    {
      Shot shot = make_shot (scene, cr, &beat->action, beat->hits[i].target);

      /* What a spell merely splashes gets the burst alone. */
      if (spell != NULL && painters[spell->look] != NULL && (i == 0 || spell->splash == 0))
        painters[spell->look](&shot);
      draw_burst (&shot);
    }
}

void
jujutsu_effects_draw_magic (const JujutsuScene *scene, GtkSnapshot *snapshot)
{
  const JujutsuAction *action = scene->has_beat ? &scene->beat.action : &scene->preview.action;
  int count = scene->has_beat ? scene->beat.n_hits : scene->preview.n_effects;
  cairo_t *cr;

  if (count == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, scene->width, scene->height));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (scene->has_beat && scene->is_moving)
    draw_beat (scene, cr);
  else
    for (int i = 0; i < count; i++)
      {
        int target = scene->has_beat ? scene->beat.hits[i].target : scene->preview.effects[i].target;
        Shot shot = make_shot (scene, cr, action, target);

        if (target != action->actor)
          draw_aim (&shot);
      }
  cairo_destroy (cr);
}

/* Heavy lettering with a dark edge, which can be read over anything. */
static void
draw_lettering (GtkWidget *widget, GtkSnapshot *snapshot, const char *text, graphene_point_t at, double size,
                const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  PangoFontDescription *font = pango_font_description_new ();
  graphene_rect_t box;
  cairo_t *cr;
  int width;
  int height;

  pango_font_description_set_weight (font, PANGO_WEIGHT_HEAVY);
  pango_font_description_set_absolute_size (font, round (size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_get_pixel_size (layout, &width, &height);

  box = GRAPHENE_RECT_INIT (at.x - width / 2.0 - size / 4, at.y - height / 2.0, width + size / 2, height);
  gtk_snapshot_push_opacity (snapshot, color->alpha);
  cr = gtk_snapshot_append_cairo (snapshot, &box);
  cairo_move_to (cr, box.origin.x + size / 4, box.origin.y);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, size / 4.5);
  cairo_set_source_rgb (cr, 0.11, 0.07, 0.22);
  cairo_stroke_preserve (cr);
  set_color (cr, color, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

/* @age runs from 0 to 1 as the number floats away. */
static void
draw_number (const JujutsuScene *scene, GtkWidget *widget, GtkSnapshot *snapshot, const JujutsuHit *hit,
             double age)
{
  int gain = hit->healed + hit->shielded;
  g_autofree char *text = g_strdup_printf ("%s%d",
                                           gain > 0          ? "+"
                                           : hit->damage > 0 ? "−"
                                                             : "",
                                           gain + hit->damage);
  graphene_point_t at = jujutsu_scene_get_chest (scene, hit->target);
  double height = scene->spots[hit->target].figure.size.height;
  GdkRGBA color = hit->damage > 0   ? (GdkRGBA){ 1, 0.94F, 0.45F }
                  : hit->healed > 0 ? (GdkRGBA){ 0.56F, 0.94F, 0.64F }
                                    : (GdkRGBA){ 0.65F, 0.82F, 1 };

  color.alpha = MIN (1, 5 * (1 - age));
  at.y += height * (0.1 - 0.5 * (1 - pow (1 - age, 2)));
  draw_lettering (widget, snapshot, text, at,
                  (12 + height * 0.15) * (1 + 0.35 * sin (MIN (age * 4, 1) * G_PI)), &color);
}

void
jujutsu_effects_draw_numbers (const JujutsuScene *scene, GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (int i = 0; !scene->has_beat && i < scene->preview.n_effects; i++)
    {
      const JujutsuEffect *effect = &scene->preview.effects[i];

      draw_number (scene, widget, snapshot,
                   &(JujutsuHit){ effect->target, effect->damage, effect->healed, effect->shielded }, 0);
    }

  for (int i = 0; scene->has_beat && scene->has_landed && i < scene->beat.n_hits; i++)
    draw_number (scene, widget, snapshot, &scene->beat.hits[i],
                 scene->is_moving ? jujutsu_scene_get_aftermath (scene) : 0.3);

  if (scene->has_beat && scene->beat.action.kind == JUJUTSU_ACTION_NONE)
    {
      g_autofree char *text = g_strdup_printf (_ ("Round %d"), scene->beat.after.round);
      double swing = scene->is_moving ? pow (1 - 2 * scene->progress, 7) : 0;

      draw_lettering (widget, snapshot, text,
                      GRAPHENE_POINT_INIT (scene->width * (0.5 + 0.3 * swing), scene->height * 0.48),
                      MIN (68, scene->width / 7), &(GdkRGBA){ 1, 0.95F, 0.84F, 1 - fabs (swing) });
    }
}
