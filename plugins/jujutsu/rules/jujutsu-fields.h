#pragma once

#include "jujutsu-setup.h"

G_BEGIN_DECLS

typedef enum
{
  JUJUTSU_FIELD_ID,
  JUJUTSU_FIELD_TEXT,
  JUJUTSU_FIELD_NUMBER,
  JUJUTSU_FIELD_WORD,  /* one of @words, kept as its position */
  JUJUTSU_FIELD_WORDS, /* any of @words, kept as a bit each */
} JujutsuFieldType;

/* A member of a struct, described once for the data files and for saves, so that both obey the same limits.
 * Lists of them end with an empty one. */
typedef struct
{
  const char *key;
  JujutsuFieldType type;
  gsize offset;
  int min; /* of a number, or of a text's bytes */
  int max;
  const char *fallback; /* NULL if the key is required */
  const char *const *words;
} JujutsuField;

extern const JujutsuField jujutsu_spell_fields[];
extern const JujutsuField jujutsu_profile_fields[];
extern const JujutsuField jujutsu_mission_fields[];

/* Sets the member from @text, or from the fallback if that is NULL. The error says what would be right. */
gboolean jujutsu_field_parse (const JujutsuField *field, gpointer record, const char *text, GError **error);
void jujutsu_fields_write (const JujutsuField *fields, gconstpointer record, JsonObject *object);
gboolean jujutsu_fields_read (const JujutsuField *fields, gpointer record, JsonObject *object,
                              GError **error);

G_END_DECLS
