#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

void jujutsu_widgets_append_card (GtkFlowBox *box, GtkWidget *card);

G_END_DECLS
