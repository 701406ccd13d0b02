/* Reads and writes whole files, with errors that a player can act on. */

#include "ludo-private.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_SIZE (1 << 16)

/* The C library's own messages need catalogues that many systems lack. */
static const char *
explain (GFileError code)
{
  switch (code)
    {
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
      return _ ("there is no such file or folder");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
      return _ ("you do not have permission");
    case G_FILE_ERROR_ROFS:
      return _ ("the disk is read-only");
    case G_FILE_ERROR_NOSPC:
      return _ ("the disk is full");
    case G_FILE_ERROR_ISDIR:
      return _ ("it is a folder");
    case G_FILE_ERROR_NODEV:
      return _ ("it is not an ordinary file");
    case G_FILE_ERROR_NAMETOOLONG:
      return _ ("its name is too long");
    default:
      return NULL;
    }
}

/* @code is an errno. */
gboolean
ludo_file_fail (GError **error, int code, gboolean writing, const char *path)
{
  const char *known = explain (g_file_error_from_errno (code == EDQUOT ? ENOSPC : code));
  g_autofree char *name = ludo_text_printable (path, FALSE);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
               /* Translators: a file's name, then a cause such as “the disk is full”. */
               writing ? _ ("Cannot write “%s”: %s.") : _ ("Cannot read “%s”: %s."), name,
               known != NULL ? known : g_strerror (code));
  return FALSE;
}

static gboolean
fail_too_large (const char *path, GError **error)
{
  g_autofree char *name = ludo_text_printable (path, FALSE);

  return ludo_fail (error, LUDO_ERROR_LIMIT, _ ("“%s” is larger than the limit of %d MiB a file."), name,
                    LUDO_MAX_FILE_SIZE >> 20);
}

/* A pipe has no size, so the limit is watched while reading too. */
static gboolean
read_all (int fd, const char *path, GString **content, GCancellable *cancellable, GError **error)
{
  struct stat info;
  char chunk[CHUNK_SIZE];

  if (fstat (fd, &info) != 0)
    return ludo_file_fail (error, errno, FALSE, path);
  if (info.st_size > LUDO_MAX_FILE_SIZE)
    return fail_too_large (path, error);

  *content = g_string_sized_new (info.st_size);
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      gssize count = TEMP_FAILURE_RETRY (read (fd, chunk, sizeof chunk));

      if (count <= 0)
        return count == 0 || ludo_file_fail (error, errno, FALSE, path);
      if ((*content)->len + count > LUDO_MAX_FILE_SIZE)
        return fail_too_large (path, error);
      g_string_append_len (*content, chunk, count);
    }
  return FALSE;
}

/**
 * ludo_read_file:
 * @path: (type filename): a file of up to 64 MiB
 * @cancellable: (nullable): stops the reading
 * @error: a `G_IO_ERROR`, or %LUDO_ERROR_LIMIT; translated, and naming the file
 *
 * Reads a whole file.
 *
 * Returns: (transfer full) (nullable): its content, with an uncounted NUL after it
 */
GBytes *
ludo_read_file (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) content = NULL;
  gboolean good;
  int fd;

  g_return_val_if_fail (path != NULL, NULL);

  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    {
      ludo_file_fail (error, errno, FALSE, path);
      return NULL;
    }

  good = read_all (fd, path, &content, cancellable, error);
  close (fd);
  return good ? g_string_free_to_bytes (g_steal_pointer (&content)) : NULL;
}

/* GLib reports a GFileError; this finds the errno that it stands for. */
static int
to_errno (const GError *error)
{
  static const int codes[] = { ENOENT, ENOTDIR, EACCES, EPERM, EROFS, ENOSPC, EISDIR, ENAMETOOLONG };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    if (g_error_matches (error, G_FILE_ERROR, g_file_error_from_errno (codes[i])))
      return codes[i];
  return EIO;
}

/**
 * ludo_write_file:
 * @path: (type filename): where to write
 * @bytes: the content
 * @error: a `G_IO_ERROR`; translated, and naming the file
 *
 * Replaces a file atomically and waits for the disk. It follows a link, keeps the file's permissions, and
 * leaves the old content if anything fails.
 *
 * Returns: whether it was written
 */
gboolean
ludo_write_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *resolved = NULL;
  g_autoptr (GError) cause = NULL;
  const char *target;
  GStatBuf info;
  gboolean existed;

  g_return_val_if_fail (path != NULL && bytes != NULL, FALSE);

  resolved = realpath (path, NULL);
  target = resolved != NULL ? resolved : path;
  existed = g_stat (target, &info) == 0;
  if (existed && !S_ISREG (info.st_mode))
    return ludo_file_fail (error, S_ISDIR (info.st_mode) ? EISDIR : ENODEV, TRUE, path);
  if (existed && g_access (target, W_OK) != 0)
    return ludo_file_fail (error, errno, TRUE, path);

  if (!g_file_set_contents_full (target, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 existed ? info.st_mode & 0777 : 0666, &cause))
    return ludo_file_fail (error, to_errno (cause), TRUE, path);

  /* The umask has trimmed the mode. */
  if (existed)
    g_chmod (target, info.st_mode & 0777);
  return TRUE;
}
