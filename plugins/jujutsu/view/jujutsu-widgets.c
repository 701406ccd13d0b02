#include "jujutsu-widgets.h"

/* The card takes the focus and the clicks, so its wrapper has no part to play. */
void
jujutsu_widgets_append_card (GtkFlowBox *box, GtkWidget *card)
{
  gtk_flow_box_append (box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE,
                                          "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
}
