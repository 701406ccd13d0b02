#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

/* One of the plugin’s key files, whose errors name the file, the group and the key. */
typedef struct
{
  char *path;
  GKeyFile *keys;
  GStrv groups; /* all but [Format] */
} PokeFile;

PokeFile *poke_file_open (const char *plugin_dir, const char *name, GError **error);
void poke_file_free (PokeFile *file);

/* These fail, and return FALSE. */
gboolean poke_file_reject_group (PokeFile *file, const char *group, GError **error);
gboolean poke_file_reject (PokeFile *file, const char *group, const char *key, GError **error);

/* Fails on a key that is not in @known, which would otherwise be a silent misspelling. */
gboolean poke_file_check_keys (PokeFile *file, const char *group, const char *const *known, GError **error);
char *poke_file_get_name (PokeFile *file, const char *group, const char *key, GError **error);
/* From 1 to @max. Leaves @value alone if the key is absent. */
gboolean poke_file_get_number (PokeFile *file, const char *group, const char *key, guint max, guint *value,
                               GError **error);
guint poke_parse_number (const char *text, guint max); /* from 1 to @max, or 0 */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PokeFile, poke_file_free)

G_END_DECLS
