#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

#define HANGMAN_N_LEVELS 3
#define HANGMAN_MAX_WORD_LENGTH 64
#define HANGMAN_MAX_POINTS 1000000

/* Its strings belong to the list, and are "" rather than NULL. */
typedef struct
{
  const char *text;
  const char *hint;
  const char *theme;
  guint points;
  guint level; /* 1 to HANGMAN_N_LEVELS */
} HangmanEntry;

typedef enum
{
  HANGMAN_COLUMN_NONE,
  HANGMAN_COLUMN_WORD,
  HANGMAN_COLUMN_HINT,
  HANGMAN_COLUMN_THEME,
  HANGMAN_COLUMN_LEVEL,
  HANGMAN_COLUMN_POINTS,
  HANGMAN_N_COLUMN_KINDS,
} HangmanColumn;

/* Distinct words in file order. Counted references; one thread at a time may change it. */
typedef struct _HangmanWordList HangmanWordList;

HangmanWordList *hangman_word_list_new (void);
HangmanWordList *hangman_word_list_ref (HangmanWordList *list);
void hangman_word_list_unref (HangmanWordList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HangmanWordList, hangman_word_list_unref)

/* Reading, on any thread */

/* Reads any supported file, and fails with a "FILE:LINE: cause" line for each bad row. Never empty. */
HangmanWordList *hangman_word_list_load (GBytes *bytes, const char *name, GCancellable *cancellable,
                                         GError **error);
HangmanWordList *hangman_word_list_load_file (const char *path, GCancellable *cancellable, GError **error);
/* The list that comes with the game for @language (ca, es or en), from the plugin's folder. */
char *hangman_word_list_bundled_path (const char *plugin_folder, const char *language);
/* How much a file looks like a word list, from 0 to 100. */
int hangman_word_list_rate (GBytes *bytes, const char *name);

typedef struct
{
  const HangmanColumn *columns; /* what each column holds, or NULL to work it out */
  guint n_columns;
  gboolean whole_lines; /* each line is a phrase, whatever separators it has */
  GCancellable *cancellable;
  int *permille; /* progress, set atomically; or NULL */
} HangmanReadOptions;

/* Keeps the good rows and lists the bad ones. Fails only when nothing can be made of the file. */
HangmanWordList *hangman_word_list_read (GBytes *bytes, const char *name, const HangmanReadOptions *options,
                                         GError **error);

/* Content */

guint hangman_word_list_get_length (const HangmanWordList *list);
const HangmanEntry *hangman_word_list_get (const HangmanWordList *list, guint index);
const char *hangman_word_list_get_title (const HangmanWordList *list);    /* "" if it has none */
const char *hangman_word_list_get_language (const HangmanWordList *list); /* "" if it does not say */
void hangman_word_list_set_title (HangmanWordList *list, const char *title);
void hangman_word_list_set_language (HangmanWordList *list, const char *language);
GStrv hangman_word_list_dup_themes (const HangmanWordList *list); /* in order of appearance */
/* The language that it says, or else the one that its spelling suggests, or else @fallback. */
const char *hangman_word_list_guess_language (const HangmanWordList *list, const char *fallback);
/* Copies an entry whose texts are normalised already. FALSE if the list has the word. */
gboolean hangman_word_list_add (HangmanWordList *list, const HangmanEntry *entry);

/* What reading found */

LudoProblems *hangman_word_list_get_problems (const HangmanWordList *list); /* NULL if it was not read */
/* The columns as understood; none when the format fixes them. */
const HangmanColumn *hangman_word_list_get_columns (const HangmanWordList *list, guint *n_columns);
/* The first rows as they were split, each a GStrv. */
const GPtrArray *hangman_word_list_get_sample (const HangmanWordList *list);
/* Whether the columns are only a guess, which a person must confirm. */
gboolean hangman_word_list_is_ambiguous (const HangmanWordList *list);
const char *hangman_column_get_name (HangmanColumn column); /* translated */

/* Writing */

/* For a spreadsheet, with a header in the interface's language. */
GBytes *hangman_word_list_to_csv (const HangmanWordList *list);
/* Ludoteca's own format, which reads back exactly. */
GBytes *hangman_word_list_to_bytes (const HangmanWordList *list);

/* Words */

/* Composed accents, single spaces, no invisible characters, ' for ’, and l·l however it was typed. */
char *hangman_text_normalize (const char *text);
/* Whether normalised text can be a word: 1 to 64 characters, with a letter. */
gboolean hangman_text_check_word (const char *text, GError **error);
/* Whether two normalised words are one: equal but for case. */
gboolean hangman_text_equal (gconstpointer a, gconstpointer b);
guint hangman_text_hash (gconstpointer text);
/* Whether @hint has @word in it as a word, or as its plural. */
gboolean hangman_text_gives_away (const char *hint, const char *word);
guint hangman_level_parse (const char *text); /* a number or a name; 0 if it is neither */
guint hangman_level_estimate (const char *word);
guint hangman_level_get_points (guint level);
const char *hangman_level_get_name (guint level); /* translated */

/* Adds `ludoteca-cli hangman words FILE`. */
void hangman_words_command_register (LudoPlugin *plugin);

G_END_DECLS
