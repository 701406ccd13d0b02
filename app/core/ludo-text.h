#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/* Lower case with no accents, for searching and sorting. */
char *ludo_text_fold (const char *text);
/* Valid UTF-8 with no control characters; line breaks stay only if asked. */
char *ludo_text_printable (const char *text, gboolean keep_lines);
/* "0,625" or "0.625", by the catalogue; no trailing zeros. */
char *ludo_text_decimal (double value, guint max_decimals);
/* "a, b and c", in the current language. */
char *ludo_text_join (const char *const *items);
/* Quotes the cells that need it, defuses formulas and ends the row. */
GString *ludo_text_begin_csv (char *separator);
void ludo_text_append_csv_row (GString *csv, const char *const *cells, char separator);

G_END_DECLS
