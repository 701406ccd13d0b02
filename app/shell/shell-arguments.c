#include "shell-arguments.h"

#include <glib/gi18n-lib.h>
#include <ludoteca.h>

gboolean
shell_arguments_parse (ShellArguments *arguments, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_STRING, &arguments->language,
      _ ("Use this language, such as ca, es or en"), _ ("CODE") },
    { "plugin", 0, 0, G_OPTION_ARG_FILENAME, &arguments->plugin_dir,
      _ ("Try the plugin in this folder, in a separate window"), _ ("FOLDER") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &arguments->version, _ ("Show the version and exit"), NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[GAME | FILE]"));
  g_auto (GStrv) rest = g_strdupv (argv);

  g_option_context_set_summary (context,
                                _ ("Opens the library, a game, or a file in the game that reads it."));
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;

  /* GOption leaves “--” in place when what follows looks like an option. */
  char **targets = rest + (g_strcmp0 (rest[1], "--") == 0 ? 2 : 1);

  if (g_strv_length (targets) > 1)
    return ludo_fail (error, LUDO_ERROR_USAGE, _ ("Only one game or file can be opened at a time"));
  arguments->target = g_strdup (targets[0]);
  return TRUE;
}

const char *
shell_arguments_peek_language (char **argv)
{
  const char *code = NULL;

  for (guint i = 1; argv[i] != NULL && !g_str_equal (argv[i], "--"); i++)
    if (g_str_equal (argv[i], "--language"))
      code = argv[i + 1];
    else if (g_str_has_prefix (argv[i], "--language="))
      code = strchr (argv[i], '=') + 1;
  return code;
}

void
shell_arguments_clear (ShellArguments *arguments)
{
  g_clear_pointer (&arguments->language, g_free);
  g_clear_pointer (&arguments->plugin_dir, g_free);
  g_clear_pointer (&arguments->target, g_free);
}
