/* A window to drag a file from, as from a file manager: drag-source FILE */

#include <gtk/gtk.h>

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_path (argv[argc - 1]);
  g_autoptr (GdkContentProvider) content = NULL;
  GtkWidget *window;

  gtk_init ();
  content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  window =
      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 200, "default-height", 200, NULL);
  gtk_widget_add_controller (window, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
