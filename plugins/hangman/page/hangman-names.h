#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_NAMES (hangman_names_get_type ())

/* The names of the player or of the teams. Signal: activate (), on Enter in the last name. */
G_DECLARE_FINAL_TYPE (HangmanNames, hangman_names, HANGMAN, NAMES, GtkBox)

/* @value is that of the name option if @most is 1, and else of the teams option. */
void hangman_names_show (HangmanNames *self, const char *value, guint fewest, guint most);
char *hangman_names_dup_value (HangmanNames *self);
gboolean hangman_names_take_focus (HangmanNames *self);

G_END_DECLS
