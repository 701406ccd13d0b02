#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_PAGE (hangman_page_get_type ())

/* The front page: the menus, the choices for a new game and My Lists. */
G_DECLARE_FINAL_TYPE (HangmanPage, hangman_page, HANGMAN, PAGE, AdwBin)

G_END_DECLS
