#include "jujutsu-widgets.h"

void
jujutsu_widgets_set_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/* GTK's own method grabs the focus for the container on the way out backwards, which would send it in again.
 */
gboolean
jujutsu_widgets_focus_column (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_backward = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child != NULL && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT))
    return gtk_widget_child_focus (child, direction);
  if (child == NULL)
    child = is_backward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);

  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = is_backward ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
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
