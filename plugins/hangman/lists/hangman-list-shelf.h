#pragma once

#include "hangman-list-store.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_SHELF (hangman_list_shelf_get_type ())

/* Every list as a card, under the ways of adding one. It only activates the lists.* actions. */
G_DECLARE_FINAL_TYPE (HangmanListShelf, hangman_list_shelf, HANGMAN, LIST_SHELF, AdwBin)

/* Takes @scan. */
void hangman_list_shelf_set_scan (HangmanListShelf *self, HangmanListScan *scan);
void hangman_list_shelf_set_chosen (HangmanListShelf *self, const char *path);

G_END_DECLS
