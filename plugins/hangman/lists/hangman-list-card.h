#pragma once

#include "hangman-list-store.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_CARD (hangman_list_card_get_type ())

/* A list on the shelf. It activates lists.choose, lists.edit, lists.export and lists.delete with its path. */
G_DECLARE_FINAL_TYPE (HangmanListCard, hangman_list_card, HANGMAN, LIST_CARD, GtkFlowBoxChild)

GtkWidget *hangman_list_card_new (const HangmanListInfo *info);
/* Shows a tick if this is the list at @path, which may be NULL. */
void hangman_list_card_mark (HangmanListCard *self, const char *path);

G_END_DECLS
