#include "shell-dialog.h"
#include "shell-ui.h"

#include <glib/gi18n-lib.h>

static void
add_section (GtkBox *sheet, guint number, const char *title, const char *text)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SHELL_UI ("help-section"));
  g_autofree char *digits = g_strdup_printf ("%u", number);

  shell_ui_set_text (builder, "number", digits);
  shell_ui_set_text (builder, "title", title);
  shell_ui_set_text (builder, "text", text);
  gtk_box_append (sheet, shell_ui_get (builder, "section"));
}

static GtkWidget *
build_help (gpointer plugin)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SHELL_UI ("help"));
  GtkWidget *sheet = shell_ui_get (builder, "sheet");
  const char *title;
  const char *text;
  guint count;

  shell_ui_set_icon (shell_ui_get (builder, "icon"), plugin);
  shell_ui_set_text (builder, "name", ludo_plugin_get_name (plugin));
  shell_ui_set_text (builder, "summary", ludo_plugin_get_summary (plugin));
  for (count = 0; ludo_plugin_get_help (plugin, count, &title, &text); count++)
    add_section (GTK_BOX (sheet), count + 1, title, text);
  gtk_widget_set_visible (shell_ui_get (builder, "empty"), count == 0);
  return g_object_ref (sheet);
}

const ShellSheet shell_help_sheet = { N_ ("How to Play"), 580, build_help };
