#include "poke-scene.h"

#include "poke-paint.h"

#define ARENA_WIDTH 1600.0f
#define ARENA_HEIGHT 900.0f

struct _PokeScene
{
  AdwBin parent_instance;

  LudoArt *arena;
};

G_DEFINE_FINAL_TYPE (PokeScene, poke_scene, ADW_TYPE_BIN)

static const char night_style[] =
    ".sky { fill: #241a2b } .beam { opacity: .05 } .far { fill: #33233a } .near { fill: #3b273f }"
    ".crowd { opacity: .2 } .wall { fill: #6b2634 } .field { fill: #1d3d33 } .lines { opacity: .14 }";

static void
follow_style (PokeScene *self)
{
  ludo_art_set_style (self->arena,
                      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? night_style : "");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
poke_scene_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  float scale = MAX (width / ARENA_WIDTH, height / ARENA_HEIGHT);
  graphene_rect_t box = GRAPHENE_RECT_INIT ((width - ARENA_WIDTH * scale) / 2, height - ARENA_HEIGHT * scale,
                                            ARENA_WIDTH * scale, ARENA_HEIGHT * scale);

  if (!adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    ludo_art_draw (POKE_SCENE (widget)->arena, snapshot, &box);

  GTK_WIDGET_CLASS (poke_scene_parent_class)->snapshot (widget, snapshot);
}

static void
poke_scene_finalize (GObject *object)
{
  g_object_unref (POKE_SCENE (object)->arena);

  G_OBJECT_CLASS (poke_scene_parent_class)->finalize (object);
}

static void
poke_scene_class_init (PokeSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = poke_scene_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = poke_scene_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "poke-scene");
}

static void
poke_scene_init (PokeScene *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  /* Every screen of the game stands on a scene. */
  ludo_add_style (POKE_RESOURCE ("style.css"));

  self->arena = ludo_art_new_from_resource (POKE_RESOURCE ("arena.svg"));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (follow_style), self,
                           G_CONNECT_SWAPPED);
  follow_style (self);
}
