#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows @text and frees it. The label is hidden while it is empty. */
void hangman_take_label (GtkLabel *label, char *text);
/* A label of plain text, with a style class or NULL, appended to @box. */
GtkLabel *hangman_append_label (GtkWidget *box, const char *text, const char *css_class);

G_END_DECLS
