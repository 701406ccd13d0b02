#pragma once

#include "ludo-table-private.h"

G_BEGIN_DECLS

/* A spreadsheet on its way to being tab-separated text, with one line for each of its rows. */
typedef struct
{
  const char *name;
  GCancellable *cancellable;
  GHashTable *parts; /* from a path in the archive to its GBytes */

  GString *text;
  gsize line_start;
  guint64 row, column; /* where the text ends, from 0 */
  guint64 first_column, last_column;
  GError *past_limit;
} Sheet;

G_GNUC_INTERNAL gboolean sheet_sniff (GBytes *bytes);
G_GNUC_INTERNAL GBytes *sheet_read (GBytes *bytes, const char *name, gboolean *has_columns,
                                    GCancellable *cancellable, GError **error);

/* Parses a part, once. A missing one is an error. */
G_GNUC_INTERNAL gboolean sheet_parse (Sheet *sheet, const char *path, const GMarkupParser *parser,
                                      gpointer data, GError **error);

/* For the parsers' callbacks. Cells come in reading order; a repeat copies the row that was put last. */
G_GNUC_INTERNAL gboolean sheet_put (Sheet *sheet, guint64 row, guint64 column, char *text, GError **error);
G_GNUC_INTERNAL gboolean sheet_repeat_row (Sheet *sheet, guint64 times, GError **error);
G_GNUC_INTERNAL gboolean sheet_fail_damaged (const char *name, GError **error);
G_GNUC_INTERNAL void sheet_format_number (GString *cell, const char *value);

/* Writers choose their own namespace prefixes, so names are compared without them. */
G_GNUC_INTERNAL gboolean sheet_name_is (const char *name, const char *local);
G_GNUC_INTERNAL const char *sheet_attribute (const char **names, const char **values, const char *local);
G_GNUC_INTERNAL guint64 sheet_count (const char *text, guint64 fallback);

G_GNUC_INTERNAL gboolean sheet_read_ods (Sheet *sheet, GError **error);
G_GNUC_INTERNAL gboolean sheet_read_xlsx (Sheet *sheet, GError **error);

G_END_DECLS
