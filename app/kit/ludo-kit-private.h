#pragma once

#include "ludoteca-gtk.h"

G_BEGIN_DECLS

/* A paintable cannot ask how much its drawing will be enlarged, so LudoAdaptive says so while it draws its
 * child. Returns the zoom that was in force. */
G_GNUC_INTERNAL double ludo_art_swap_zoom (double zoom);

/* Draws a burst of confetti in a box; @progress goes from 0 to 1. */
G_GNUC_INTERNAL void ludo_confetti_draw (GtkSnapshot *snapshot, float width, float height, float progress);

/* Lays out a widget's children in centred lines, as text is. */
G_GNUC_INTERNAL GtkLayoutManager *ludo_wrap_layout_new (void);

G_END_DECLS
