#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

gboolean hangman_deal (LudoDeal *deal, JsonObject *setup, GError **error);

/* The value of the teams option: names between commas, with a backslash before a name's own. */
GStrv hangman_teams_split (const char *value);
char *hangman_teams_join (const char *const *names);

G_END_DECLS
