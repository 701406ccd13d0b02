#pragma once

#include "ludo-table.h"
#include "ludo-text.h"

#include <glib/gi18n-lib.h>

G_BEGIN_DECLS

/* What stands for a character that was lost before the file reached us. */
#define REPLACEMENT_CHARACTER "\357\277\275"

/* A file as UTF-8, and how to turn it back. */
typedef struct
{
  GBytes *text;
  const char *encoding;
  gboolean has_mark;
} DecodedText;

/* A place between two lines of the source. */
typedef struct
{
  gsize offset;
  guint line; /* how many are behind */
} TablePosition;

struct _LudoTable
{
  GBytes *original;
  DecodedText decoded;
  const char *source;
  gsize length;
  guint n_lines;
  gboolean is_spreadsheet;

  GCancellable *cancellable;
  LudoTableProgress progress;
  gpointer progress_data;

  char declared_separator;
  char separator;
  guint margin;          /* first columns that are empty on every row */
  gboolean is_aligned;   /* runs of tabs line the columns up, and hold no empty cells */
  gboolean is_wrapped;   /* most rows are inside one pair of quotes */
  gboolean seeks_header; /* "#;name;age" is not a comment */

  GStrv header;
  char *title;
  GArray *columns; /* int: the cell of each known column */

  TablePosition top;   /* below any "sep=" line */
  TablePosition first; /* below any header */
  TablePosition position;

  LudoRow row;
  gboolean row_is_wrapped;
  GString *row_text;
  GString *cell_text;
  GPtrArray *cells;
};

static inline gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t';
}

/* A spreadsheet would take text that starts with one of these for a formula. */
static inline gboolean
starts_formula (char c)
{
  return c == '=' || c == '+' || c == '-' || c == '@';
}

/* ludo-cell.c. Tabs stay, and nothing is trimmed. `text` is valid UTF-8. */
G_GNUC_INTERNAL void cell_append_clean (GString *out, const char *text, gsize length);
G_GNUC_INTERNAL void cell_append_quoted (GString *out, const char *text);

/* ludo-encoding.c */
G_GNUC_INTERNAL gboolean text_check_limits (const char *text, gsize length, const char *name, guint *n_lines,
                                            GError **error);
G_GNUC_INTERNAL const char *text_find_line_end (const char *text, const char *end);
G_GNUC_INTERNAL const char *text_skip_line_end (const char *line_end, const char *end);
G_GNUC_INTERNAL gboolean text_decode (GBytes *bytes, const char *name, DecodedText *out,
                                      LudoProblems *problems, GError **error);

/* ludo-document.c. Each document_fail function sets the error and returns FALSE. */
G_GNUC_INTERNAL gboolean document_check_is_text (GBytes *bytes, const char *name, GError **error);
G_GNUC_INTERNAL gboolean document_fail (GError **error, LudoError code, const char *name, guint line,
                                        const char *format, ...) G_GNUC_PRINTF (5, 6);
G_GNUC_INTERNAL gboolean document_fail_size (GError **error, const char *name);
G_GNUC_INTERNAL gboolean document_fail_rows (GError **error, const char *name);
G_GNUC_INTERNAL gboolean document_fail_line (GError **error, const char *name, guint line);
G_GNUC_INTERNAL gboolean document_fail_kind (GError **error, const char *name, const char *kind);

/* ludo-row.c */
G_GNUC_INTERNAL const char *row_find_closing_quote (const char *text, const char *end);
G_GNUC_INTERNAL gsize row_match_separator (const char *text, char separator);

G_END_DECLS
