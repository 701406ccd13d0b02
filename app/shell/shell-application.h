#pragma once

#include "shell-arguments.h"
#include <ludoteca-gtk.h>

#define SHELL_TYPE_APPLICATION (shell_application_get_type ())

/* The running program. Signal: language-changed (), on which every window rebuilds its text. */
G_DECLARE_FINAL_TYPE (ShellApplication, shell_application, SHELL, APPLICATION, AdwApplication)

#define SHELL_APPLICATION_DEFAULT (SHELL_APPLICATION (g_application_get_default ()))

ShellApplication *shell_application_new (const ShellArguments *arguments);
LudoRegistry *shell_application_get_registry (ShellApplication *self);
gboolean shell_application_wants_restart (ShellApplication *self);

/* The chosen language's code, or "" for the system's. A choice takes effect from the main loop. */
const char *shell_application_get_language (ShellApplication *self);
void shell_application_choose_language (ShellApplication *self, const char *code);
