#include "hangman-picture.h"

#include <glib/gi18n-lib.h>

#define FADE_MS 280
#define GALLOWS "/org/ludoteca/hangman/art/gallows.svg"
#define ROCKET "/org/ludoteca/hangman/art/rocket.svg"

struct _HangmanPicture
{
  GtkWidget parent_instance;

  LudoArt *art;
  LudoArt *previous; /* under the art, while a new part fades in */
  AdwAnimation *fade;
  const char *resource;
  char *style;
  guint parts;
};

G_DEFINE_FINAL_TYPE (HangmanPicture, hangman_picture, GTK_TYPE_WIDGET)

static char *
make_style (HangmanStage stage, guint parts)
{
  GString *css = g_string_new (stage == HANGMAN_STAGE_FOUND ? ".crew" : ".won");

  g_string_append (css, stage == HANGMAN_STAGE_LOST ? ",.worried" : ",.lost");
  for (guint part = parts + 1; part <= HANGMAN_N_PARTS; part++)
    g_string_append_printf (css, ",.part-%u", part);
  g_string_append (css, "{display:none}");
  if (stage == HANGMAN_STAGE_LOST)
    g_string_append (css, ".flying{transform:translate(0px,-28px)}");
  return g_string_free (css, FALSE);
}

void
hangman_picture_show (HangmanPicture *self, const char *name, const HangmanState *state)
{
  gboolean rocket = g_str_equal (name, "rocket");
  guint parts = hangman_state_count_parts (state);
  const char *resource = rocket ? ROCKET : GALLOWS;
  g_autofree char *style = make_style (state->board.stage, parts);
  g_autofree char *label =
      g_strdup_printf (rocket ? _ ("Rocket, stage %u of %u") : _ ("Gallows, stage %u of %u"),
                       state->board.misses, state->max_misses);

  if (g_strcmp0 (resource, self->resource) == 0 && g_strcmp0 (style, self->style) == 0)
    return;

  adw_animation_skip (self->fade);
  if (parts > self->parts && state->board.stage == HANGMAN_STAGE_GUESSING)
    {
      g_set_object (&self->previous, self->art);
      adw_animation_play (self->fade);
    }

  g_clear_object (&self->art);
  self->art = ludo_art_new_from_resource (resource);
  ludo_art_set_style (self->art, style);
  self->parts = parts;
  self->resource = resource;
  g_free (self->style);
  self->style = g_steal_pointer (&style);
  ludo_set_accessible_label (GTK_WIDGET (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

LudoArt *
hangman_picture_new_poster (const char *name)
{
  gboolean rocket = g_str_equal (name, "rocket");
  LudoArt *art = ludo_art_new_from_resource (rocket ? ROCKET : GALLOWS);

  ludo_art_set_style (art, rocket ? ".won,.part-11,.part-12{display:none}" : ".crew{display:none}");
  return art;
}

static void
on_fade (double value, gpointer data)
{
  HangmanPicture *self = data;

  if (value >= 1)
    g_clear_object (&self->previous);
  gtk_widget_queue_draw (data);
}

static void
hangman_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HangmanPicture *self = HANGMAN_PICTURE (widget);
  float ratio = self->art ? gdk_paintable_get_intrinsic_aspect_ratio (GDK_PAINTABLE (self->art)) : 1;
  float width = gtk_widget_get_width (widget);
  float height = MIN (gtk_widget_get_height (widget), width / ratio);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, gtk_widget_get_height (widget) - height, width, height);

  if (self->art == NULL)
    return;
  if (self->previous != NULL)
    ludo_art_draw (self->previous, snapshot, &box);
  gtk_snapshot_push_opacity (snapshot, self->previous ? adw_animation_get_value (self->fade) : 1);
  ludo_art_draw (self->art, snapshot, &box);
  gtk_snapshot_pop (snapshot);
}

static void
hangman_picture_dispose (GObject *object)
{
  HangmanPicture *self = HANGMAN_PICTURE (object);

  g_clear_object (&self->fade);
  g_clear_object (&self->art);
  g_clear_object (&self->previous);
  g_clear_pointer (&self->style, g_free);
  G_OBJECT_CLASS (hangman_picture_parent_class)->dispose (object);
}

static void
hangman_picture_class_init (HangmanPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hangman_picture_dispose;
  widget_class->snapshot = hangman_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "hangman-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hangman_picture_init (HangmanPicture *self)
{
  self->fade = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FADE_MS,
                                        adw_callback_animation_target_new (on_fade, self, NULL));
}
