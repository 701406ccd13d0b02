#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void hangman_set_css_class (GtkWidget *widget, const char *name, gboolean set);
/* Shows @text and frees it. The label is hidden while it is empty. */
void hangman_take_label (GtkLabel *label, char *text);
/* A label of plain text, with a style class or NULL, appended to @box. */
GtkLabel *hangman_append_label (GtkWidget *box, const char *text, const char *css_class);
/* The focus method of an AdwBin that overrides grab_focus. GTK's own would grab the focus again when
 * Shift+Tab leaves the first control, and so never let it out. */
gboolean hangman_focus_bin_child (GtkWidget *bin, GtkDirectionType direction);

G_END_DECLS
