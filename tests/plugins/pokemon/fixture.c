#include "fixture.h"

static PokeDex *dex;

void
fixture_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  ludo_language_init ();
  g_test_init (argc, argv, NULL);
  fixture_speak ("en");
  dex = poke_dex_load (PLUGIN_DIR, &error);
  g_assert_no_error (error);
}

const PokeDex *
fixture_dex (void)
{
  return dex;
}

const PokeRules *
fixture_rules (const char *id)
{
  const PokeRules *rules = poke_dex_find_rules (dex, id, NULL);

  g_assert_nonnull (rules);
  return rules;
}

const PokeType *
fixture_type (const char *id)
{
  const PokeType *type = poke_dex_find_type (dex, id);

  g_assert_nonnull (type);
  return type;
}

void
fixture_add_for_each_rule_set (const char *path, GTestDataFunc func)
{
  for (guint i = 0; i < dex->rule_sets->len; i++)
    {
      const PokeRules *rules = g_ptr_array_index (dex->rule_sets, i);
      g_autofree char *full_path = g_strjoin ("/", path, rules->id, NULL);

      g_test_add_data_func (full_path, rules, func);
    }
}

void
fixture_speak (const char *language)
{
  g_assert_true (ludo_language_set (language, NULL));
}

void
fixture_assert_says (const GError *error, const char *part)
{
  g_assert_nonnull (error);
  if (strstr (error->message, part) == NULL)
    g_error ("“%s” does not say “%s”", error->message, part);
}
