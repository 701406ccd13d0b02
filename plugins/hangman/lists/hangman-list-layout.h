#pragma once

#include "hangman-word-list-private.h"

G_BEGIN_DECLS

/* How a line becomes cells. */
typedef enum
{
  HANGMAN_SPLIT_NONE,    /* a word or a phrase, though a line here and there may be classic */
  HANGMAN_SPLIT_WHOLE,   /* a phrase, whatever it holds */
  HANGMAN_SPLIT_CLASSIC, /* word, level, points and the rest */
  HANGMAN_SPLIT_CELLS,   /* by the table's separator */
} HangmanSplit;

/* Works out how the table is laid out, sets its separator, and fills in the list's columns. */
HangmanSplit hangman_layout_find (HangmanReading *reading, LudoTable *table);
/* Whether the separator is missing from the row, which is then one word or phrase. */
gboolean hangman_row_is_whole (const LudoRow *row);

G_END_DECLS
