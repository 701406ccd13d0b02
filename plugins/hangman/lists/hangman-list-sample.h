#pragma once

#include "hangman-word-list.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_SAMPLE (hangman_list_sample_get_type ())

/* The first rows of a list, under a menu for each column. Signal: reassigned () */
G_DECLARE_FINAL_TYPE (HangmanListSample, hangman_list_sample, HANGMAN, LIST_SAMPLE, GtkGrid)

void hangman_list_sample_show (HangmanListSample *self, const HangmanWordList *list);
/* Of HangmanColumn, as the menus have them; empty for a format with fixed columns. */
GArray *hangman_list_sample_dup_columns (HangmanListSample *self);

G_END_DECLS
