#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

#define LUDO_TYPE_STORAGE (ludo_storage_get_type ())

/* Writes files atomically on a thread of its own, and tries failed writes again.
 *
 * Signals: failed (const char *text) when writing stops working, recovered () when all is on disk again */
G_DECLARE_FINAL_TYPE (LudoStorage, ludo_storage, LUDO, STORAGE, GObject)

LudoStorage *ludo_storage_get_default (void);
/* Returns at once. Folders are created; NULL @bytes deletes; a later write to a path replaces a waiting one.
 */
void ludo_storage_write (LudoStorage *storage, const char *path, GBytes *bytes);
/* Reads what the file holds, or is about to. */
GBytes *ludo_storage_read (LudoStorage *storage, const char *path, GError **error);
/* Waits for every write, trying failed ones once more. */
gboolean ludo_storage_flush (LudoStorage *storage, GError **error);
/* Renames a file that cannot be read to a free name beside it, and returns that path. */
char *ludo_storage_set_aside (const char *path, GError **error);

/**
 * LUDO_MAX_FILE_SIZE:
 *
 * The size of the largest file that is read, in bytes: 64 MiB.
 */
#define LUDO_MAX_FILE_SIZE (64 << 20)

/* Reads a person's file. Errors are translated and name it. */
GBytes *ludo_read_file (const char *path, GCancellable *cancellable, GError **error);
/* Replaces a person's file atomically, now, following a link and keeping its permissions. */
gboolean ludo_write_file (const char *path, GBytes *bytes, GError **error);

G_END_DECLS
