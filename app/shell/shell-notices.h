#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_NOTICES (shell_notices_get_type ())

/* The bars across the top of the window, for what must not pass unseen: failed saves, crashes, damaged files.
 */
G_DECLARE_FINAL_TYPE (ShellNotices, shell_notices, SHELL, NOTICES, GtkBox)

/* Shows plain text until it is dismissed. */
void shell_notices_warn (ShellNotices *self, const char *text);
/* Names the games that an earlier run died in. */
void shell_notices_report_crashes (ShellNotices *self);
