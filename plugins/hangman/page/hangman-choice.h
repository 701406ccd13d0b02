#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_CHOICE (hangman_choice_get_type ())

/* An entry of a menu, with the key that chooses it. Properties: key, title, subtitle. */
G_DECLARE_FINAL_TYPE (HangmanChoice, hangman_choice, HANGMAN, CHOICE, GtkButton)

gboolean hangman_choice_has_key (HangmanChoice *self, const char *text);

G_END_DECLS
