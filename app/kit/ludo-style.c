#include "ludo-toolkit.h"

/**
 * ludo_add_style:
 * @resource_path: the resource of a CSS file
 *
 * Adds a style sheet to the display, once however often it is called. It applies to the whole app, so start
 * each selector with a name of the game's own. A later sheet overrides an earlier one.
 */
void
ludo_add_style (const char *resource_path)
{
  GdkDisplay *display = gdk_display_get_default ();
  GtkCssProvider *provider;

  g_return_if_fail (resource_path != NULL);

  if (display == NULL || g_object_get_data (G_OBJECT (display), resource_path) != NULL)
    return;

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (display), resource_path, provider, g_object_unref);
}

/**
 * ludo_load_css:
 * @provider: a provider
 * @css: a style sheet
 *
 * Replaces the content of a provider.
 */
void
ludo_load_css (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

/**
 * ludo_get_text_color:
 * @widget: a widget
 * @color: (out): its CSS `color`
 *
 * Gets the colour to draw with, which follows the light and dark styles.
 */
void
ludo_get_text_color (GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}
