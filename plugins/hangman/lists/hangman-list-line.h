#pragma once

#include "hangman-word-list.h"

G_BEGIN_DECLS

#define HANGMAN_CLASSIC_CELLS 4

typedef enum
{
  HANGMAN_LINE_PLAIN,   /* no level and points */
  HANGMAN_LINE_NUMBERS, /* two numbers in a row, of which the first is no level */
  HANGMAN_LINE_CLASSIC,
} HangmanLineKind;

/* Past a leading "1.", "1)", dash or bullet. */
const char *hangman_line_skip_numbering (const char *text);
/* Whether a cell is only a row's number or bullet. */
gboolean hangman_line_is_numbering (const char *cell);
/* Unless the line is plain, points @cells at its word, level, points and hint, which are kept in @scratch. */
HangmanLineKind hangman_line_split_classic (const char *text, GString *scratch, const char **cells);
/* Whether a number stands alone after the first word. */
gboolean hangman_line_has_number (const char *text);

G_END_DECLS
