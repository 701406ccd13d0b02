#pragma once

#include "hangman-word-list.h"

G_BEGIN_DECLS

typedef enum
{
  HANGMAN_ORIGIN_KEPT,
  HANGMAN_ORIGIN_BUILT_IN,
  HANGMAN_ORIGIN_KHANGMAN,
} HangmanOrigin;

/* A list that can be played. */
typedef struct
{
  char *path;     /* for the words option */
  char *title;    /* "" for a built-in list */
  char *language; /* "" if unknown */
  GStrv themes;
  guint n_words;
  HangmanOrigin origin;
} HangmanListInfo;

/* Its title, or its language if it has none. */
char *hangman_list_info_dup_name (const HangmanListInfo *info);
void hangman_list_info_free (HangmanListInfo *info);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HangmanListInfo, hangman_list_info_free)

/* The codes of the languages that have a built-in list. */
#define HANGMAN_N_LANGUAGES 3
extern const char *const hangman_languages[HANGMAN_N_LANGUAGES];

/* Translated for those; any other code is its own name. */
const char *hangman_language_get_name (const char *code);
/* "Setmana 3" for setmana_3.csv. */
char *hangman_list_title_from_name (const char *name);

/* Where the lists are. It never changes, so any thread may use it. */
typedef struct _HangmanListStore HangmanListStore;

/* @shared_dirs are the data folders in which KHangMan's lists are looked for; NULL for the system's. */
HangmanListStore *hangman_list_store_new (const char *plugin_dir, const char *data_dir,
                                          const char *const *shared_dirs);
HangmanListStore *hangman_list_store_ref (HangmanListStore *store);
void hangman_list_store_unref (HangmanListStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HangmanListStore, hangman_list_store_unref)

typedef struct
{
  GPtrArray *lists;   /* of HangmanListInfo: kept ones, the latest first; built-in ones; KHangMan's */
  GPtrArray *damaged; /* the paths of kept lists that have been set aside, now or before */
  GPtrArray *notes;   /* why each of the other kept files cannot be opened, translated */
} HangmanListScan;

/* Reads every list, so it belongs on a thread. It sets damaged kept lists aside. */
HangmanListScan *hangman_list_store_scan (HangmanListStore *store, GCancellable *cancellable);
void hangman_list_scan_free (HangmanListScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HangmanListScan, hangman_list_scan_free)

/* One list, quickly: of a kept one it reads only the head. NULL if it is not there. */
HangmanListInfo *hangman_list_store_peek (HangmanListStore *store, const char *path);
char *hangman_list_store_new_path (HangmanListStore *store);
/* Writes now, atomically. */
gboolean hangman_list_store_keep (HangmanListStore *store, const HangmanWordList *list, const char *path,
                                  GError **error);
/* Deleting only hides the file, until it is restored or purged. */
gboolean hangman_list_store_delete (const char *path, GError **error);
gboolean hangman_list_store_restore (const char *path, GError **error);
void hangman_list_store_purge (const char *path);

G_END_DECLS
