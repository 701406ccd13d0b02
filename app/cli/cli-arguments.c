#include "cli.h"

void
cli_arguments_clear (CliArguments *arguments)
{
  g_strfreev (arguments->words);
}

static char *
dup_usage (const CliCommand *command)
{
  g_autofree char *line = g_strjoin (" ", "ludoteca-cli", command->name,
                                     command->usage != NULL ? _ (command->usage) : NULL, NULL);

  return g_strdup_printf (_ ("Usage: %s"), line);
}

/* GLib's own help would be in the locale's character set, and half in its own catalogue. */
static void
print_help (const CliCommand *command, const GOptionEntry *flags)
{
  g_autofree char *usage = dup_usage (command);

  cli_print ("%s\n\n%s%s", usage, _ (command->summary), flags->long_name != NULL ? "\n" : "");
  for (const GOptionEntry *flag = flags; flag->long_name != NULL; flag++)
    {
      g_autofree char *term = g_strconcat ("--", flag->long_name, flag->arg_description != NULL ? " " : NULL,
                                           flag->arg_description, NULL);

      cli_print_term (term, flag->description);
    }
}

static gboolean
fail_usage (const CliCommand *command, const char *cause, GError **error)
{
  g_autofree char *usage = dup_usage (command);

  return ludo_fail (error, LUDO_ERROR_USAGE, "%s\n%s", cause, usage);
}

static gboolean
parse_flags (GStrv line, const GOptionEntry *flags, CliArguments *arguments, GError **error)
{
  g_autoptr (GOptionContext) parser = g_option_context_new (NULL);
  g_auto (GStrv) copy = g_strdupv (line);
  /* As file names, words pass through with no conversion. */
  const GOptionEntry fixed[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &arguments->help },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->words },
    { NULL },
  };

  g_option_context_set_help_enabled (parser, FALSE);
  g_option_context_add_main_entries (parser, fixed, NULL);
  g_option_context_add_main_entries (parser, flags, NULL);
  return g_option_context_parse_strv (parser, &copy, error);
}

gboolean
cli_parse (const CliCommand *command, GStrv line, const GOptionEntry *flags, guint min_words, guint max_words,
           CliArguments *arguments, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gboolean parsed = parse_flags (line, flags, arguments, &cause);

  if (arguments->words == NULL)
    arguments->words = g_new0 (char *, 1);
  if (!parsed)
    return fail_usage (command, cause->message, error);

  if (arguments->help)
    print_help (command, flags);
  else if (g_strv_length (arguments->words) < min_words)
    return fail_usage (command, _ ("An argument is missing."), error);
  else if (g_strv_length (arguments->words) > max_words)
    return fail_usage (command, _ ("There are too many arguments."), error);
  return TRUE;
}

gboolean
cli_parse_number (const char *flag, const char *text, guint64 min, guint64 max, guint64 *number,
                  GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  return ludo_fail (error, LUDO_ERROR_USAGE, _ ("%s takes a whole number from %llu to %llu, not “%s”."), flag,
                    (unsigned long long) min, (unsigned long long) max, text);
}

gboolean
cli_parse_options (GStrv pairs, LudoOptions *options, GError **error)
{
  for (guint i = 0; pairs != NULL && pairs[i] != NULL; i++)
    {
      const char *equals = strchr (pairs[i], '=');
      g_autofree char *key = NULL;

      if (equals == NULL || equals == pairs[i])
        return ludo_fail (error, LUDO_ERROR_USAGE, _ ("An option is written KEY=VALUE, not “%s”."), pairs[i]);
      key = g_strndup (pairs[i], equals - pairs[i]);
      ludo_options_set (options, key, equals + 1);
    }
  return TRUE;
}

static LudoPlugin *
open_folder (const char *folder, GError **error)
{
  g_autoptr (LudoPlugin) plugin = ludo_plugin_new (folder);
  g_autoptr (GError) cause = NULL;

  if (ludo_plugin_load (plugin, &cause))
    return g_steal_pointer (&plugin);

  ludo_fail (error, LUDO_ERROR_PLUGIN, _ ("The game “%s” cannot load. %s"), folder, cause->message);
  return NULL;
}

LudoPlugin *
cli_open_game (const char *name, GError **error)
{
  g_autoptr (LudoRegistry) registry = NULL;
  LudoPlugin *plugin;

  if (strchr (name, '/') != NULL)
    return open_folder (name, error);

  registry = ludo_registry_new (NULL);
  plugin = ludo_registry_open (registry, name, error);
  return plugin != NULL ? g_object_ref (plugin) : NULL;
}
