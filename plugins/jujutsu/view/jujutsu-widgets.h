#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void jujutsu_widgets_set_class (gpointer widget, const char *css_class, gboolean is_set);
void jujutsu_widgets_empty_box (GtkBox *box);
void jujutsu_widgets_append_card (GtkFlowBox *box, GtkWidget *card);
void jujutsu_widgets_remove_cards (GtkFlowBox *box);

G_END_DECLS
