#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define LUDO_TYPE_ART (ludo_art_get_type ())

/* A GdkPaintable that draws an SVG sharply at any size, and keeps the last rendering. For a GtkPicture or a
 * GtkImage. Properties: resource, path, style. */
G_DECLARE_FINAL_TYPE (LudoArt, ludo_art, LUDO, ART, GObject)

LudoArt *ludo_art_new_from_resource (const char *resource_path);
LudoArt *ludo_art_new_from_path (const char *path); /* a file that cannot be read draws nothing */
/* One copy for all who ask, kept for ever. @css may be NULL. */
LudoArt *ludo_art_get_shared (const char *resource_path, const char *css);
/* CSS for the drawing's elements, which overrides their own: recolours or hides parts. */
void ludo_art_set_style (LudoArt *art, const char *css);
/* Draws it centred in the box, at its own proportions. */
void ludo_art_draw (LudoArt *art, GtkSnapshot *snapshot, const graphene_rect_t *box);
/* Stretches it over @box, and draws only what is inside @crop. */
void ludo_art_draw_cropped (LudoArt *art, GtkSnapshot *snapshot, const graphene_rect_t *box,
                            const graphene_rect_t *crop);
/* Fills the widget. @yalign is 0 to keep the drawing's top in sight, and 1 its bottom. */
void ludo_art_draw_backdrop (LudoArt *art, GtkSnapshot *snapshot, GtkWidget *widget, float yalign);

G_END_DECLS
