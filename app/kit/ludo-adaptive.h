#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define LUDO_TYPE_ADAPTIVE (ludo_adaptive_get_type ())

/* Holds one child and tells it how much room there is. It can always shrink to 360 × 294.
 *
 * Properties: child; narrow-width (default 640); and, to bind to, narrow, wide (its opposite) and orientation
 * (vertical when narrow). It has the style class "narrow" when narrow.
 * With design-width and design-height set, a larger allocation zooms the child, text included, so that a
 * game fills a projector. */
G_DECLARE_FINAL_TYPE (LudoAdaptive, ludo_adaptive, LUDO, ADAPTIVE, GtkWidget)

GtkWidget *ludo_adaptive_new (void);
void ludo_adaptive_set_child (LudoAdaptive *adaptive, GtkWidget *child);
gboolean ludo_adaptive_get_narrow (LudoAdaptive *adaptive);

G_END_DECLS
