#pragma once

#include "hangman-word-list.h"

G_BEGIN_DECLS

struct _HangmanWordList
{
  GArray *entries; /* of HangmanEntry */
  GStringChunk *strings;
  guint32 *index; /* built when a word is added, and dropped when reading ends */
  guint index_size;
  char *title;
  char *language;

  LudoProblems *problems;
  GArray *columns; /* of HangmanColumn */
  GPtrArray *sample;
  guint first_line;
  gboolean has_header;
  gboolean ambiguous;
};

/* Makes room for @n_words in all, which saves growing on the way. */
void hangman_word_list_reserve (HangmanWordList *list, guint n_words);

/* hangman_word_list_add() in two steps, so that a row is checked while its slot comes from memory. */
guint32 hangman_word_list_prepare (HangmanWordList *list, const char *word);
gboolean hangman_word_list_add_prepared (HangmanWordList *list, const HangmanEntry *entry, guint32 hash);

/* A list being read, which every format fills through hangman_reading_add(). */
typedef struct
{
  HangmanWordList *list;
  const char *name;
  const HangmanReadOptions *options;
  GString *scratch[HANGMAN_N_COLUMN_KINDS];
  guint n_repeats;
  guint first_repeat_line;
  char *first_repeat;
} HangmanReading;

/* @fields holds cleaned text for each HangmanColumn, NULL or "" where there is none. */
void hangman_reading_add (HangmanReading *reading, guint line, const char *const *fields);
void hangman_reading_report (double fraction, gpointer reading);

gboolean hangman_read_table (HangmanReading *reading, GBytes *bytes, GError **error);
gboolean hangman_read_kvtml (HangmanReading *reading, GBytes *bytes, GError **error);

/* The head of a file in Ludoteca's own format. */
typedef struct
{
  char *title;
  char *language;
  GStrv themes;
  guint n_words; /* 0 if it does not say */
  guint n_lines;
  gsize length;
} HangmanListHead;

/* The format's version, or 0 for any other file. */
guint hangman_list_head_get_version (GBytes *bytes);
/* FALSE unless @bytes start with a whole head of the current version. */
gboolean hangman_list_head_parse (HangmanListHead *head, GBytes *bytes);
void hangman_list_head_clear (HangmanListHead *head);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HangmanListHead, hangman_list_head_clear)
gboolean hangman_read_own_format (HangmanReading *reading, GBytes *bytes, const HangmanListHead *head,
                                  GError **error);

/* @text with each run of blanks as one space: itself, or a copy in @scratch. */
const char *hangman_text_squeeze (const char *text, GString *scratch);

G_END_DECLS
