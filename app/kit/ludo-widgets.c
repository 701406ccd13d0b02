#include "ludo-widgets.h"

#include "ludo-adaptive.h"

/**
 * ludo_set_css_class:
 * @widget: (type GtkWidget): a widget
 * @css_class: a style class
 * @is_set: whether the widget should have it
 *
 * Adds a style class or removes it.
 */
void
ludo_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/**
 * ludo_remove_children:
 * @box: (type GtkWidget): a `GtkBox` or a `GtkFlowBox`
 *
 * Empties a box.
 */
void
ludo_remove_children (gpointer box)
{
  GtkWidget *child;

  g_return_if_fail (GTK_IS_BOX (box) || GTK_IS_FLOW_BOX (box));

  while ((child = gtk_widget_get_first_child (box)) != NULL)
    if (GTK_IS_BOX (box))
      gtk_box_remove (box, child);
    else
      gtk_flow_box_remove (box, child);
}

/**
 * ludo_rgba: (skip)
 * @rgb: a colour, as 0xRRGGBB
 * @alpha: its opacity, from 0 to 1
 *
 * Makes a colour to draw with.
 *
 * Returns: the colour
 */
GdkRGBA
ludo_rgba (guint32 rgb, float alpha)
{
  return (GdkRGBA){ (rgb >> 16 & 0xff) / 255.F, (rgb >> 8 & 0xff) / 255.F, (rgb & 0xff) / 255.F, alpha };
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

/**
 * ludo_stack_when_narrow:
 * @box: a horizontal `GtkBox`, not yet in a window
 *
 * Lays a box out in a column whenever the [class@LudoGtk.Adaptive] around it is narrow. It is for a box in
 * another template, which cannot bind to [property@LudoGtk.Adaptive:orientation].
 */
void
ludo_stack_when_narrow (GtkWidget *box)
{
  g_return_if_fail (GTK_IS_BOX (box));

  /* Equal widths look right in a row, but equal heights would waste a small screen. */
  if (gtk_box_get_homogeneous (GTK_BOX (box)))
    g_object_bind_property_full (box, "orientation", box, "homogeneous", G_BINDING_DEFAULT, is_row, NULL,
                                 NULL, NULL);

  g_signal_connect (box, "notify::root", G_CALLBACK (follow_adaptive), NULL);
}
