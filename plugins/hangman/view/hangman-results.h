#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_RESULTS (hangman_results_get_type ())

/* The end of a game: the verdict, the scores and each word. */
G_DECLARE_FINAL_TYPE (HangmanResults, hangman_results, HANGMAN, RESULTS, AdwBin)

/* Fills it in, once. */
void hangman_results_show (HangmanResults *self, LudoSession *session);
gboolean hangman_results_take_focus (HangmanResults *self);

G_END_DECLS
