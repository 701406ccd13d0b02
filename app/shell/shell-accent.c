#include "shell-accent.h"

#include <ludoteca-gtk.h>

static GtkCssProvider *provider;
static GdkRGBA accent;
static gboolean has_accent;

static void
update (void)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  gboolean pale = 0.299 * accent.red + 0.587 * accent.green + 0.114 * accent.blue > 0.65;
  g_autofree char *color = gdk_rgba_to_string (&accent);

  /* Text in the accent colour has to stand out from the window, and text on it from the colour. */
  g_autofree char *css = g_strdup_printf ("@define-color accent_bg_color %s;"
                                          "@define-color accent_fg_color %s;"
                                          "@define-color accent_color mix(%s, %s);",
                                          color, pale ? "#241f31" : "white", color,
                                          dark ? "white, 0.45" : (pale ? "black, 0.5" : "black, 0.2"));

  ludo_load_css (provider, has_accent ? css : "");
}

void
shell_accent_set (const char *color)
{
  if (provider == NULL)
    {
      provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
      g_signal_connect (adw_style_manager_get_default (), "notify::dark", update, NULL);
    }
  has_accent = color != NULL && gdk_rgba_parse (&accent, color);
  update ();
}
