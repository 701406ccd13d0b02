#pragma once

#include <glib.h>

/* A file that exists, locked, while a game is open. The lock dies with the process, so an unlocked marker
 * means a crash, and a locked one another running instance. */
typedef struct _ShellMarker ShellMarker;

ShellMarker *shell_marker_new (const char *game_id);
void shell_marker_free (ShellMarker *marker);
/* The ids of the games that earlier runs died in. Each crash is reported once. */
GStrv shell_marker_take_crashes (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShellMarker, shell_marker_free)
