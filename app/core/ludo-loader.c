/* Opens a plugin's module, takes what its entry point registers, and words what went wrong. */

#include "ludo-plugin-private.h"

#include <gmodule.h>

#define ENTRY_POINT "ludo_plugin_register"
#define UNDEFINED_SYMBOL "undefined symbol: "
#define NEUTRAL_RATING 50

void
ludo_fault_set (LudoFault *fault, LudoFaultKind kind, const char *detail)
{
  g_free (fault->detail);
  fault->kind = kind;
  fault->detail = ludo_text_printable (detail != NULL ? detail : "", FALSE);
}

static gboolean
word_manifest_fault (LudoPlugin *plugin, GError **error)
{
  LudoManifest again;

  if (ludo_manifest_read (&again, plugin->dir, error))
    ludo_fail (error, LUDO_ERROR_PLUGIN, _ ("Its manifest has changed since it was read."));
  ludo_manifest_clear (&again);
  return FALSE;
}

/* Fails, in the current language, if the plugin has a fault. */
gboolean
ludo_plugin_check (LudoPlugin *plugin, GError **error)
{
  const char *path = plugin->manifest.module_path;
  g_autofree char *module = g_filename_display_basename (path != NULL ? path : "");
  const char *detail = plugin->fault.detail;
  const LudoError code = LUDO_ERROR_PLUGIN;

  switch (plugin->fault.kind)
    {
    case LUDO_FAULT_NONE:
      return TRUE;
    case LUDO_FAULT_MANIFEST:
      return word_manifest_fault (plugin, error);
    case LUDO_FAULT_DUPLICATE:
      return ludo_fail (error, code, _ ("The plugin in %s has the same id, and comes first."), detail);
    case LUDO_FAULT_NO_MODULE:
      return ludo_fail (error, code, _ ("Its module, %s, is missing."), module);
    case LUDO_FAULT_NOT_LIBRARY:
      return ludo_fail (error, code, _ ("Its module, %s, is not a shared library."), module);
    case LUDO_FAULT_UNDEFINED_SYMBOL:
      return ludo_fail (error, code, _ ("Its module uses an undefined symbol, %s."), detail);
    case LUDO_FAULT_LINKER:
      return ludo_fail (error, code, _ ("Its module cannot be opened: %s"), detail);
    case LUDO_FAULT_NO_ENTRY:
      return ludo_fail (error, code, _ ("Its module has no entry point, %s."), ENTRY_POINT);
    case LUDO_FAULT_NO_RULES:
      return ludo_fail (error, code, _ ("Its module registers no complete game: %s is missing."), detail);
    case LUDO_FAULT_CRASH:
      return ludo_fail (error, code, _ ("Its module crashed while loading (%s)."), detail);
    case LUDO_FAULT_HANG:
      return ludo_fail (error, code, _ ("Its module did not finish loading in time."));
    default:
      return ludo_fail (error, code, _ ("Its module could not be tried safely: %s"), detail);
    }
}

/**
 * ludo_plugin_dup_problem:
 * @plugin: a plugin
 *
 * Says why it cannot load. Faults inside the module are known once it has been probed.
 *
 * Returns: (transfer full) (nullable): the reason, in the current language
 */
char *
ludo_plugin_dup_problem (LudoPlugin *plugin)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), NULL);

  ludo_plugin_check (plugin, &error);
  return error != NULL ? g_strdup (error->message) : NULL;
}

LudoGameInterface *
ludo_plugin_get_rules (LudoPlugin *plugin)
{
  return g_type_interface_peek (g_type_class_peek (plugin->game_type), LUDO_TYPE_GAME);
}

static const char *
find_missing_method (LudoPlugin *plugin)
{
  const LudoGameInterface *rules;

  if (plugin->game_type == G_TYPE_INVALID)
    return "ludo_plugin_set_rules()";

  rules = ludo_plugin_get_rules (plugin);
  if (rules->start == NULL)
    return "start()";
  if (rules->list_moves == NULL)
    return "list_moves()";
  if (rules->play == NULL)
    return "play()";
  if (rules->describe == NULL)
    return "describe()";
  return rules->outcome == NULL ? "outcome()" : NULL;
}

static void
set_linker_fault (LudoPlugin *plugin, const char *message)
{
  g_autoptr (GBytes) bytes = ludo_read_file (plugin->manifest.module_path, NULL, NULL);
  const char *symbol = strstr (message, UNDEFINED_SYMBOL);

  if (symbol != NULL)
    ludo_fault_set (&plugin->fault, LUDO_FAULT_UNDEFINED_SYMBOL, symbol + strlen (UNDEFINED_SYMBOL));
  else if (bytes != NULL &&
           (g_bytes_get_size (bytes) < 4 || memcmp (g_bytes_get_data (bytes, NULL), "\177ELF", 4) != 0))
    ludo_fault_set (&plugin->fault, LUDO_FAULT_NOT_LIBRARY, NULL);
  else
    ludo_fault_set (&plugin->fault, LUDO_FAULT_LINKER, message);
}

void
ludo_plugin_open_module (LudoPlugin *plugin)
{
  /* Lazy binding would accept an undefined symbol, and die of it in the middle of a game. */
  GModule *module = g_module_open (plugin->manifest.module_path, G_MODULE_BIND_LOCAL);
  void (*entry_point) (LudoPlugin * plugin);
  const char *missing;

  if (module == NULL)
    {
      g_autofree char *message = g_strdup (g_module_error ());

      set_linker_fault (plugin, message);
      return;
    }

  /* Its types can never be unregistered. */
  g_module_make_resident (module);
  if (!g_module_symbol (module, ENTRY_POINT, (gpointer *) &entry_point))
    {
      ludo_fault_set (&plugin->fault, LUDO_FAULT_NO_ENTRY, NULL);
      return;
    }

  plugin->loaded_stamp = ludo_module_stamp (plugin->manifest.module_path);
  ludo_plugin_bind_domain (plugin);
  entry_point (plugin);

  missing = find_missing_method (plugin);
  if (missing != NULL)
    {
      plugin->game_type = G_TYPE_INVALID;
      ludo_fault_set (&plugin->fault, LUDO_FAULT_NO_RULES, missing);
    }
}

/**
 * ludo_plugin_load:
 * @plugin: a plugin
 * @error: why it cannot load
 *
 * Probes the module and then opens it, once. It does not look at the plugin's switch.
 *
 * Returns: whether the plugin is loaded
 */
gboolean
ludo_plugin_load (LudoPlugin *plugin, GError **error)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), FALSE);

  if (ludo_plugin_is_loaded (plugin))
    return TRUE;
  if (!ludo_plugin_probe (plugin, error))
    return FALSE;

  ludo_plugin_open_module (plugin);
  return ludo_plugin_check (plugin, error);
}

/**
 * ludo_plugin_is_loaded:
 * @plugin: a plugin
 *
 * Tells whether it can deal games.
 *
 * Returns: whether it has its rules
 */
gboolean
ludo_plugin_is_loaded (LudoPlugin *plugin)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), FALSE);

  return plugin->game_type != G_TYPE_INVALID;
}

/**
 * ludo_plugin_has_changed:
 * @plugin: a plugin
 *
 * Tells whether only a restart would bring in its module as it now is on disk.
 *
 * Returns: whether it is loaded, and its module has been replaced
 */
gboolean
ludo_plugin_has_changed (LudoPlugin *plugin)
{
  g_autofree char *stamp = NULL;

  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), FALSE);

  if (plugin->loaded_stamp == NULL)
    return FALSE;
  stamp = ludo_module_stamp (plugin->manifest.module_path);
  return stamp != NULL && !g_str_equal (stamp, plugin->loaded_stamp);
}

/**
 * ludo_plugin_set_game_type:
 * @plugin: the plugin being loaded
 * @type: a type that implements [iface@Ludo.Game]
 *
 * Registers a game that has a type of its own, for signals or to free what it allocates.
 */
void
ludo_plugin_set_game_type (LudoPlugin *plugin, GType type)
{
  g_return_if_fail (LUDO_IS_PLUGIN (plugin) && g_type_is_a (type, LUDO_TYPE_GAME));

  /* The class is kept, so that a deal can find its methods from any thread. */
  g_type_class_ref (type);
  plugin->game_type = type;
  if (plugin->fault.kind == LUDO_FAULT_NO_MODULE)
    plugin->fault.kind = LUDO_FAULT_NONE;
}

/**
 * ludo_plugin_set_rules_sized:
 * @plugin: the plugin being loaded
 * @rules: the game's methods
 * @rules_size: the size of that struct when the plugin was built
 * @state_size: the size of the game's struct, which starts with a `GObject` and is under 64 KiB
 *
 * Does the work of [func@Ludo.plugin_set_rules].
 */
void
ludo_plugin_set_rules_sized (LudoPlugin *plugin, const LudoGameInterface *rules, gsize rules_size,
                             gsize state_size)
{
  g_return_if_fail (LUDO_IS_PLUGIN (plugin) && rules != NULL);
  g_return_if_fail (state_size >= sizeof (GObject) && state_size <= G_MAXUINT16);

  ludo_plugin_set_game_type (plugin,
                             ludo_game_register_rules (plugin->manifest.id, rules, rules_size, state_size));
}

/**
 * ludo_plugin_set_view_type:
 * @plugin: the plugin being loaded
 * @type: a widget that implements `LudoView`
 *
 * Replaces the default view.
 */
void
ludo_plugin_set_view_type (LudoPlugin *plugin, GType type)
{
  g_return_if_fail (LUDO_IS_PLUGIN (plugin));

  plugin->view_type = type;
}

/**
 * ludo_plugin_set_page_type:
 * @plugin: the plugin being loaded
 * @type: a widget that implements `LudoPage`
 *
 * Replaces the new-game form with a front page.
 */
void
ludo_plugin_set_page_type (LudoPlugin *plugin, GType type)
{
  g_return_if_fail (LUDO_IS_PLUGIN (plugin));

  plugin->page_type = type;
}

/**
 * ludo_plugin_set_file_rater:
 * @plugin: the plugin being loaded
 * @func: (scope forever): rates a file
 *
 * Lets the plugin claim a file that fits other plugins' patterns too.
 */
void
ludo_plugin_set_file_rater (LudoPlugin *plugin, LudoRateFunc func)
{
  g_return_if_fail (LUDO_IS_PLUGIN (plugin));

  plugin->rate = func;
}

/**
 * ludo_plugin_get_view_type:
 * @plugin: a loaded plugin
 *
 * Gets its play view.
 *
 * Returns: the widget's type, or %G_TYPE_INVALID
 */
GType
ludo_plugin_get_view_type (LudoPlugin *plugin)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), G_TYPE_INVALID);

  return plugin->view_type;
}

/**
 * ludo_plugin_get_page_type:
 * @plugin: a loaded plugin
 *
 * Gets its front page.
 *
 * Returns: the widget's type, or %G_TYPE_INVALID
 */
GType
ludo_plugin_get_page_type (LudoPlugin *plugin)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), G_TYPE_INVALID);

  return plugin->page_type;
}

/**
 * ludo_plugin_rate_file:
 * @plugin: a loaded plugin
 * @name: the file's name
 * @head: its first 64 KiB at most
 *
 * Asks how likely it is that a file is meant for this game.
 *
 * Returns: from 0 to 100; 50 if the plugin has no rater
 */
guint
ludo_plugin_rate_file (LudoPlugin *plugin, const char *name, GBytes *head)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), 0);

  return plugin->rate != NULL ? plugin->rate (name, head) : NEUTRAL_RATING;
}
