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

/* Starts to look after every window: its class for high contrast, and what it tells a screen reader. */
G_GNUC_INTERNAL void ludo_watch_windows (void);

/* Keeps an announcement from repeating the name that the focused control has just been given. */
G_GNUC_INTERNAL void ludo_note_focus_renamed (GtkWindow *window, const char *name);

static inline int
ludo_measure_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

G_END_DECLS
