#pragma once

#include "hangman-list-store.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_MY_LISTS (hangman_my_lists_get_type ())

/* A full pane with the built-in, kept and KHangMan lists, and all that imports, edits and deletes them. It
 * takes dropped files and text, and Ctrl+V and Ctrl+O while it is shown.
 *
 * Signals:
 *   chosen (): the person picked a list, or pressed "Keep and Play"
 *   changed (): the chosen list was edited, or deleted (and then none is chosen), or is one just kept */
G_DECLARE_FINAL_TYPE (HangmanMyLists, hangman_my_lists, HANGMAN, MY_LISTS, AdwBin)

GtkWidget *hangman_my_lists_new (void);
void hangman_my_lists_attach (HangmanMyLists *self, LudoContext *context);

/* Each of these ends in the preview, so show the pane first. */
void hangman_my_lists_choose_file (HangmanMyLists *self);
void hangman_my_lists_open_file (HangmanMyLists *self, GFile *file);
void hangman_my_lists_paste (HangmanMyLists *self);

/* Leaves the preview or the editor; FALSE when the cards are showing already. */
gboolean hangman_my_lists_go_back (HangmanMyLists *self);

/* Restores a remembered choice, with no signal. FALSE, and none is chosen, if that list is gone. */
gboolean hangman_my_lists_select (HangmanMyLists *self, const char *path);
const HangmanListInfo *hangman_my_lists_get_chosen (HangmanMyLists *self); /* or NULL */

/* What a new pane needs to go on with a preview or an edit after a change of language. */
GVariant *hangman_my_lists_save_state (HangmanMyLists *self); /* floating */
void hangman_my_lists_restore_state (HangmanMyLists *self, GVariant *state);

G_END_DECLS
