#include "poke-widgets.h"

GtkWidget *
poke_label_new (const char *text, const char *style_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style_class);
  return label;
}

void
poke_flow_append (GtkFlowBox *flow, GtkWidget *child, const char *name)
{
  gtk_flow_box_append (flow, child);
  gtk_widget_set_focusable (gtk_widget_get_parent (child), FALSE);
  ludo_set_accessible_label (gtk_widget_get_parent (child), name);
}

void
poke_name_list_item (GtkListItem *item, const char *name)
{
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

  if (row != NULL)
    ludo_set_accessible_label (row, name);
}

static gboolean
is_row (GBinding *binding, const GValue *orientation, GValue *result, gpointer user_data)
{
  g_value_set_boolean (result, g_value_get_enum (orientation) == GTK_ORIENTATION_HORIZONTAL);
  return TRUE;
}

static void
follow_adaptive (GtkWidget *box)
{
  GtkWidget *adaptive = gtk_widget_get_ancestor (box, LUDO_TYPE_ADAPTIVE);

  if (adaptive == NULL)
    return;

  g_object_bind_property (adaptive, "orientation", box, "orientation", G_BINDING_SYNC_CREATE);
  g_signal_handlers_disconnect_by_func (box, follow_adaptive, NULL);
}

void
poke_stack_when_narrow (GtkWidget *box)
{
  /* Equal widths look right in a row, but equal heights would waste a small screen. */
  if (gtk_box_get_homogeneous (GTK_BOX (box)))
    g_object_bind_property_full (box, "orientation", box, "homogeneous", G_BINDING_DEFAULT, is_row, NULL,
                                 NULL, NULL);

  g_signal_connect (box, "notify::root", G_CALLBACK (follow_adaptive), NULL);
}
