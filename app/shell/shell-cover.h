#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_COVER (shell_cover_get_type ())

/* A game’s cover at 16:9. A game with none gets one drawn from its colour and icon. */
G_DECLARE_FINAL_TYPE (ShellCover, shell_cover, SHELL, COVER, GtkWidget)

/* The cache holds one size of each cover, so only the library asks for @cached. */
void shell_cover_set_plugin (ShellCover *self, LudoPlugin *plugin, gboolean cached);
