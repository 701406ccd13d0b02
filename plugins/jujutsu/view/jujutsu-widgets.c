#include "jujutsu-widgets.h"

void
jujutsu_widgets_set_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
jujutsu_widgets_empty_box (GtkBox *box)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

/* The card takes the focus and the clicks, so its wrapper has no part to play. */
void
jujutsu_widgets_append_card (GtkFlowBox *box, GtkWidget *card)
{
  gtk_flow_box_append (box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE,
                                          "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
}

void
jujutsu_widgets_remove_cards (GtkFlowBox *box)
{
  while (gtk_flow_box_get_child_at_index (box, 0) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (gtk_flow_box_get_child_at_index (box, 0)));
}
