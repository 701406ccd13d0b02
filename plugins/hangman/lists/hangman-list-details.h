#pragma once

#include "hangman-list-store.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_DETAILS (hangman_list_details_get_type ())

/* A list's name and language. Signals: changed (), and activate () on Enter in the name. */
G_DECLARE_FINAL_TYPE (HangmanListDetails, hangman_list_details, HANGMAN, LIST_DETAILS, GtkBox)

void hangman_list_details_set (HangmanListDetails *self, const char *title, const char *language);
const char *hangman_list_details_get_title (HangmanListDetails *self); /* never empty */
const char *hangman_list_details_get_language (HangmanListDetails *self);
void hangman_list_details_apply (HangmanListDetails *self, HangmanWordList *list);

G_END_DECLS
