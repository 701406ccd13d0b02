#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_WAIT (shell_wait_get_type ())

/* Keeps track of the one background job, and offers to cancel it once it proves slow. Property: visible. */
G_DECLARE_FINAL_TYPE (ShellWait, shell_wait, SHELL, WAIT, AdwBin)

/* Cancels the job before it. Every call is matched by shell_wait_end(), cancelled or not. */
GCancellable *shell_wait_begin (ShellWait *self, const char *text);
/* Returns whether the job's result is still wanted. */
gboolean shell_wait_end (ShellWait *self, GCancellable *cancellable);
void shell_wait_cancel (ShellWait *self);
