#pragma once

#include "hangman-draft.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_EDITOR (hangman_list_editor_get_type ())

/* Edits a list, saving it as it goes.
 *
 * Signal: finished (const char *path, gboolean emptied), with a NULL path if nothing was ever changed */
G_DECLARE_FINAL_TYPE (HangmanListEditor, hangman_list_editor, HANGMAN, LIST_EDITOR, AdwBin)

/* The file at @path is first written when something changes. */
void hangman_list_editor_open (HangmanListEditor *self, HangmanDraft *draft, const char *path,
                               const char *title, const char *language);
/* Ends with "finished", after asking if rows would be left out. */
void hangman_list_editor_finish (HangmanListEditor *self);
/* Puts the good rows on disk now, and returns the path; NULL when no list is open. */
const char *hangman_list_editor_flush (HangmanListEditor *self);
/* Saves, and lets go of the list with no question and no signal. */
void hangman_list_editor_close (HangmanListEditor *self);

G_END_DECLS
