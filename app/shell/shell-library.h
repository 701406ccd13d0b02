#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_LIBRARY (shell_library_get_type ())

/* The first page: a card for each game that can be played, made from manifests alone. */
G_DECLARE_FINAL_TYPE (ShellLibrary, shell_library, SHELL, LIBRARY, GtkBox)

GtkWidget *shell_library_new (LudoRegistry *registry);
/* Puts the keyboard on a game's card, or on the first if @id is NULL. */
void shell_library_focus (ShellLibrary *self, const char *id);
