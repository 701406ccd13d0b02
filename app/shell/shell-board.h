#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_BOARD (shell_board_get_type ())

/* The play view of a game that has none: its description, and a button for each move. */
G_DECLARE_FINAL_TYPE (ShellBoard, shell_board, SHELL, BOARD, AdwBin)
