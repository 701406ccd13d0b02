/* Any bytes as a plugin.ini. No module is opened. */

#include "fuzz.h"

#include <glib/gstdio.h>

static void
check_options (GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++)
    {
      const LudoOption *option = options->pdata[i];
      g_auto (GStrv) labels = NULL;

      g_assert_nonnull (ludo_option_get_label (option));
      g_assert_true (ludo_option_check (option, ludo_option_get_default (option), NULL));
      if (ludo_option_get_value_type (option) != LUDO_OPTION_CHOICE)
        continue;
      labels = ludo_option_dup_choice_labels (option);
      g_assert_cmpuint (g_strv_length (labels), ==, g_strv_length ((GStrv) ludo_option_get_choices (option)));
    }
}

static void
check_plugin (const char *folder)
{
  g_autoptr (LudoPlugin) plugin = ludo_plugin_new (folder);
  g_autofree char *problem = ludo_plugin_dup_problem (plugin);
  const char *title, *text;

  if (problem != NULL)
    assert_printable (problem);
  assert_printable (ludo_plugin_get_id (plugin));
  g_assert_true (g_utf8_validate (ludo_plugin_get_name (plugin), -1, NULL));
  g_assert_cmpuint (strlen (ludo_plugin_get_color (plugin)), ==, strlen ("#rrggbb"));
  for (guint i = 0; ludo_plugin_get_help (plugin, i, &title, &text); i++)
    g_assert_true (g_utf8_validate (text, -1, NULL));
  ludo_plugin_matches_file (plugin, "paraules.txt");
  check_options (ludo_plugin_get_options (plugin));
  check_options (ludo_plugin_get_preferences (plugin));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *folder = g_dir_make_tmp ("ludoteca-fuzz-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "plugin.ini", NULL);

  g_assert_true (
      g_file_set_contents_full (path, (const char *) data, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  check_plugin (folder);
  g_unlink (path);
  g_rmdir (folder);
  return 0;
}
