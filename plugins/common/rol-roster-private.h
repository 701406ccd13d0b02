#pragma once

#include "rol-roster.h"

G_BEGIN_DECLS

typedef enum
{
  ROL_FIELD_NAME,
  ROL_FIELD_SPECIES,
  ROL_FIELD_LIFE,
  ROL_FIELD_STATS,
  ROL_N_FIELDS = ROL_FIELD_STATS + ROL_N_STATS,
} RolField;

/* Joins the cells of unknown columns. The table reader lets no control character through. */
#define ROL_CELL_BREAK "\037"

typedef struct
{
  guint start, end, next; /* in the table's source */
  const char *others;     /* the cells of its unknown columns, or NULL if the file has none */
} RolRow;

struct _RolRoster
{
  LudoTable *table;
  RolReadFlags flags;
  guint columns[ROL_N_FIELDS];
  guint n_columns;
  GArray *characters;
  GArray *rows;
  GStringChunk *text;
};

const char *rol_field_get_label (RolField field);
/* The field that a column holds, or -1 if it is an unknown one. */
int rol_roster_get_field (const RolRoster *roster, guint column);
/* Adds the row's character to the roster, or says what is wrong with it. */
gboolean rol_roster_add_row (RolRoster *roster, const LudoRow *row, GError **error);

G_END_DECLS
