#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

#define LUDO_TYPE_OPTIONS (ludo_options_get_type ())

/**
 * LudoOptions:
 *
 * The values chosen for a new game, as text by key, and its seed if one was asked for. Reference counted.
 */
typedef struct _LudoOptions LudoOptions;

GType ludo_options_get_type (void);
LudoOptions *ludo_options_new (void);
LudoOptions *ludo_options_copy (LudoOptions *options);
LudoOptions *ludo_options_ref (LudoOptions *options);
void ludo_options_unref (LudoOptions *options);

void ludo_options_set (LudoOptions *options, const char *key, const char *value); /* NULL unsets */
void ludo_options_set_int (LudoOptions *options, const char *key, int value);
/* Gives a file option its content in memory; @name stands for the file in messages. */
void ludo_options_set_bytes (LudoOptions *options, const char *key, const char *name, GBytes *bytes);
void ludo_options_set_seed (LudoOptions *options, guint64 seed);
const char *ludo_options_get (LudoOptions *options, const char *key); /* NULL if unset */
gboolean ludo_options_get_seed (LudoOptions *options, guint64 *seed);
GStrv ludo_options_list_keys (LudoOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LudoOptions, ludo_options_unref)

G_END_DECLS
