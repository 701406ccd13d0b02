/* Shows the window called "window" of a GtkBuilder file, for the harness to be tested on. */

#include <adwaita.h>

static void
on_activate (GtkApplication *app, const char *path)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_file (path);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_application (window, app);
  gtk_window_present (window);
}

static void
on_warn (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_warning ("Asked to warn");
}

int
main (int argc, char **argv)
{
  static const GActionEntry actions[] = { { "warn", on_warn } };
  g_autoptr (AdwApplication) app = adw_application_new ("org.ludoteca.Sample", G_APPLICATION_NON_UNIQUE);

  g_return_val_if_fail (argc == 2, 2);

  g_action_map_add_action_entries (G_ACTION_MAP (app), actions, G_N_ELEMENTS (actions), NULL);
  g_signal_connect (app, "activate", G_CALLBACK (on_activate), argv[1]);
  return g_application_run (G_APPLICATION (app), 0, NULL);
}
