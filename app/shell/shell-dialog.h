#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_DIALOG (shell_dialog_get_type ())

/* A small modal window around a sheet, which it builds again when the language changes. */
G_DECLARE_FINAL_TYPE (ShellDialog, shell_dialog, SHELL, DIALOG, AdwWindow)

typedef struct
{
  const char *title; /* a message id */
  int width;

  /* Returns a full reference. */
  GtkWidget *(*build) (gpointer subject);
} ShellSheet;

extern const ShellSheet shell_about_sheet;
extern const ShellSheet shell_shortcuts_sheet;
extern const ShellSheet shell_preferences_sheet; /* of a LudoRegistry */
extern const ShellSheet shell_plugins_sheet;     /* of a LudoRegistry */
extern const ShellSheet shell_help_sheet;        /* of a LudoPlugin */
extern const ShellSheet shell_scores_sheet;      /* of a LudoContext */

void shell_dialog_present (GtkWidget *parent, const ShellSheet *sheet, gpointer subject);
