#include "shell-dialog.h"
#include "shell-ui.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
build_about (gpointer unused)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SHELL_UI ("about"));

  shell_ui_set_text (builder, "version", ludo_get_version ());
  return g_object_ref (shell_ui_get (builder, "sheet"));
}

const ShellSheet shell_about_sheet = { N_ ("About Ludoteca"), 400, build_about };
