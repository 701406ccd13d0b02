#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/* A setup may come from a damaged or foreign file. These read a member or say what is wrong with it. */
gboolean ludo_setup_get_int (JsonObject *setup, const char *key, int min, int max, int *value,
                             GError **error);
gboolean ludo_setup_get_boolean (JsonObject *setup, const char *key, gboolean *value, GError **error);
const char *ludo_setup_get_string (JsonObject *setup, const char *key, GError **error);
JsonObject *ludo_setup_get_object (JsonObject *setup, const char *key, GError **error);
/* Every element is checked to be of @type: G_TYPE_INT64, G_TYPE_STRING, G_TYPE_BOOLEAN, JSON_TYPE_OBJECT or
 * JSON_TYPE_ARRAY. */
JsonArray *ludo_setup_get_array (JsonObject *setup, const char *key, GType type, guint min_length,
                                 guint max_length, GError **error);
gboolean ludo_setup_get_seed (JsonObject *setup, const char *key, guint64 *seed, GError **error);
void ludo_setup_set_seed (JsonObject *setup, const char *key, guint64 seed);
/* Fails with "The setup has a wrong value for KEY", for a game's own checks. */
gboolean ludo_setup_reject (const char *key, GError **error);

G_END_DECLS
