#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_VIEW (hangman_view_get_type ())

/* The play view. */
G_DECLARE_FINAL_TYPE (HangmanView, hangman_view, HANGMAN, VIEW, AdwBin)

G_END_DECLS
