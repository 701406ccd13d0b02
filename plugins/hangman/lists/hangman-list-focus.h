#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The focus method of a container that has a grab_focus of its own. GTK's would call that on the way out, and
 * so never let Shift+Tab leave. */
gboolean hangman_list_focus_children (GtkWidget *widget, GtkDirectionType direction);

G_END_DECLS
