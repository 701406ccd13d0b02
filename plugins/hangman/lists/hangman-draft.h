#pragma once

#include "hangman-word-list.h"

G_BEGIN_DECLS

#define HANGMAN_TYPE_DRAFT_ROW (hangman_draft_row_get_type ())

/* Names a row of a draft, wherever it moves. */
G_DECLARE_FINAL_TYPE (HangmanDraftRow, hangman_draft_row, HANGMAN, DRAFT_ROW, GObject)

#define HANGMAN_TYPE_DRAFT (hangman_draft_get_type ())

/* A list being edited, whose rows may be blank, wrong or repeated. It is a GListModel of HangmanDraftRow,
 * made only when asked for, so a dictionary opens as readily as twenty words.
 *
 * Signal: edited () */
G_DECLARE_FINAL_TYPE (HangmanDraft, hangman_draft, HANGMAN, DRAFT, GObject)

HangmanDraft *hangman_draft_new (HangmanWordList *list);
const HangmanEntry *hangman_draft_get (HangmanDraft *self, HangmanDraftRow *row);
/* Sets the word, the hint or the theme. */
void hangman_draft_set_text (HangmanDraft *self, HangmanDraftRow *row, HangmanColumn column,
                             const char *text);
/* Points that were the usual ones follow the level. */
void hangman_draft_set_level (HangmanDraft *self, HangmanDraftRow *row, guint level);
void hangman_draft_set_points (HangmanDraft *self, HangmanDraftRow *row, guint points);
/* Adds a blank row, unless the last one is, and returns its position. Its level follows its word until set.
 */
guint hangman_draft_append (HangmanDraft *self);
void hangman_draft_set_removed (HangmanDraft *self, HangmanDraftRow *row, gboolean removed);
/* Shows only the rows that have @text, in any case, with or without accents. */
void hangman_draft_search (HangmanDraft *self, const char *text);

/* Fails, with the reason, for a row that cannot be kept. A blank row is no fault. */
gboolean hangman_draft_check_row (HangmanDraft *self, HangmanDraftRow *row, GError **error);
guint hangman_draft_count_words (HangmanDraft *self); /* distinct, and good */
/* The good rows. @n_left_out counts the others, but for blank ones. */
HangmanWordList *hangman_draft_to_list (HangmanDraft *self, guint *n_left_out);

G_END_DECLS
