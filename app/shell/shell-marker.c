#include "shell-marker.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <ludoteca.h>
#include <sys/file.h>

struct _ShellMarker
{
  char *path;
  int fd;
};

static char *
dup_folder (void)
{
  g_autofree char *data = ludo_get_dir (LUDO_DIR_USER_DATA);

  return g_build_filename (data, "running", NULL);
}

/* Where no marker can be written, the game opens all the same. */
ShellMarker *
shell_marker_new (const char *game_id)
{
  ShellMarker *marker = g_new0 (ShellMarker, 1);
  g_autofree char *folder = dup_folder ();

  g_mkdir_with_parents (folder, 0700);
  marker->path = g_build_filename (folder, "XXXXXX", NULL);
  marker->fd = g_mkstemp_full (marker->path, O_WRONLY | O_CLOEXEC, 0600);

  /* It gets its content only once locked, so that another instance never reads a live one. */
  if (marker->fd >= 0 &&
      (flock (marker->fd, LOCK_EX) != 0 || write (marker->fd, game_id, strlen (game_id)) < 0))
    g_unlink (marker->path);
  return marker;
}

void
shell_marker_free (ShellMarker *marker)
{
  if (marker->fd >= 0)
    {
      g_unlink (marker->path);
      close (marker->fd);
    }
  g_free (marker->path);
  g_free (marker);
}

static char *
take_if_abandoned (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  char id[256];
  gssize length = 0;

  if (fd < 0)
    return NULL;
  if (flock (fd, LOCK_SH | LOCK_NB) == 0)
    length = read (fd, id, sizeof id);

  /* If it is already gone, its owner left the game between the open and the lock. */
  if (length > 0 && g_unlink (path) != 0)
    length = 0;
  close (fd);
  return length > 0 ? g_strndup (id, length) : NULL;
}

GStrv
shell_marker_take_crashes (void)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *id = take_if_abandoned (path);

      if (id != NULL)
        g_strv_builder_add (ids, id);
    }
  return g_strv_builder_end (ids);
}
