#include "cli.h"

static char *
dup_state (LudoPlugin *plugin)
{
  g_autoptr (GError) error = NULL;

  /* No code of a plugin that is turned off runs, not even in the probe. */
  if (!ludo_plugin_get_enabled (plugin))
    return g_strdup (_ ("It is turned off."));
  return g_strdup (ludo_plugin_probe (plugin, &error) ? "ok" : error->message);
}

gboolean
cli_list (const CliCommand *command, GStrv line, GError **error)
{
  g_auto (CliArguments) arguments = { NULL };
  g_autoptr (LudoRegistry) registry = NULL;
  const GOptionEntry flags[] = { { NULL } };

  if (!cli_parse (command, line, flags, 0, 0, &arguments, error))
    return FALSE;
  if (arguments.help)
    return TRUE;

  registry = ludo_registry_new (NULL);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (registry)); i++)
    {
      g_autoptr (LudoPlugin) plugin = g_list_model_get_item (G_LIST_MODEL (registry), i);
      g_autofree char *state = dup_state (plugin);

      cli_print_row (ludo_plugin_get_id (plugin), ludo_plugin_get_name (plugin), state);
    }
  return TRUE;
}
