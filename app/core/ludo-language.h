#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/* A program calls this first, before any thread starts, in place of setlocale(). */
void ludo_language_init (void);
/* NULL or "" follows the system. */
gboolean ludo_language_set (const char *code, GError **error);
const char *ludo_language_get (void);
GStrv ludo_language_list (void);
char *ludo_language_get_name (const char *code);

G_END_DECLS
