#pragma once

#include "poke-dex.h"

G_BEGIN_DECLS

/* Starts the test program and loads the bundled data, which lasts until it ends. */
void fixture_init (int *argc, char ***argv);
const PokeDex *fixture_dex (void);
const PokeRules *fixture_rules (const char *id);
const PokeType *fixture_type (const char *id);
/* Adds a test for each rule set, which it gets as its data. */
void fixture_add_for_each_rule_set (const char *path, GTestDataFunc func);
void fixture_speak (const char *language);
void fixture_assert_says (const GError *error, const char *part);

G_END_DECLS
