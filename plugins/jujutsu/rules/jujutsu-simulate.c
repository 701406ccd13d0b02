#include "jujutsu-simulate.h"

#include "jujutsu-catalog.h"
#include "jujutsu-policy.h"

#include <glib/gi18n-lib.h>

#define MAX_GAMES 100000000

static const char *
get_flag (LudoCall *call, const char *name, const char *fallback)
{
  const char *value = ludo_call_get_flag (call, name);

  return value != NULL ? value : fallback;
}

static gboolean
get_number (LudoCall *call, const char *name, const char *fallback, guint64 min, guint64 max, guint64 *number,
            GError **error)
{
  g_autofree char *range = g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, min, max);

  return g_ascii_string_to_unsigned (get_flag (call, name, fallback), 10, min, max, number, NULL) ||
         ludo_fail (error, LUDO_ERROR_USAGE, _ ("The option --%s takes a whole number in the range %s."),
                    name, range);
}

static JujutsuPolicy
find_policy (const char *id)
{
  if (g_str_equal (id, "random"))
    return jujutsu_policy_random;
  if (g_str_equal (id, "greedy"))
    return jujutsu_policy_greedy;
  return g_str_equal (id, "lookahead") ? jujutsu_policy_lookahead : NULL;
}

static gboolean
simulate (LudoCall *call, GError **error)
{
  LudoPlugin *plugin = ludo_context_get_plugin (ludo_call_get_context (call));
  JujutsuPolicy policy = find_policy (get_flag (call, "policy", "random"));
  g_autoptr (JujutsuCatalog) catalog = NULL;
  g_autofree char *won = NULL;
  g_autofree char *played = NULL;
  JujutsuSetup setup;
  guint64 games;
  guint64 seed;

  if (policy == NULL)
    return ludo_fail (error, LUDO_ERROR_USAGE, _ ("The policy must be random, greedy or lookahead."));
  if (!get_number (call, "games", "1000", 1, MAX_GAMES, &games, error) ||
      !get_number (call, "seed", "1", 0, G_MAXUINT64, &seed, error))
    return FALSE;

  catalog = jujutsu_catalog_load (ludo_plugin_get_dir (plugin), error);
  if (catalog == NULL ||
      !jujutsu_catalog_make_setup (catalog, get_flag (call, "mission", "easy"), NULL, 0, &setup, error))
    return FALSE;

  setup.seed = seed;
  won = g_strdup_printf ("%u", jujutsu_policy_simulate (policy, &setup, games));
  played = g_strdup_printf ("%u", (guint) games);
  ludo_call_print_row (call, won, played, NULL);
  return TRUE;
}

void
jujutsu_simulate_register (LudoPlugin *plugin)
{
  LudoCommand *command = ludo_plugin_add_command (
      plugin, "simulate", NULL, N_ ("Let the computer play a mission, and print the battles won and played"),
      0, 0, simulate);

  ludo_command_add_flag (command, "mission", "ID", N_ ("The mission (default: easy)"));
  ludo_command_add_flag (command, "policy", "POLICY",
                         N_ ("How it plays: random (the default), greedy or lookahead"));
  ludo_command_add_flag (command, "games", "N", N_ ("How many battles (default: 1000)"));
  ludo_command_add_flag (command, "seed", "N", N_ ("The seed of the first battle (default: 1)"));
}
