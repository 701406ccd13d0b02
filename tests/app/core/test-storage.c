#include "counting-game.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_the_autosave_follows_every_change (void)
{
  g_autoptr (LudoSession) session = counting_session_new ("");
  g_autofree char *path = ludo_context_dup_save_path (ludo_session_get_context (session));

  ludo_session_set_autosave (session, path);
  play_all (session, "add:1 add:1 add:1 undo");
  /* Once while the write may still be waiting, and once from the disk. */
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (LudoSave) save = ludo_save_load (path, NULL);

      g_assert_cmpuint (ludo_save_get_n_moves (save), ==, 3);
      g_assert_cmpuint (ludo_save_get_position (save), ==, 2);
      assert_flushed ();
    }
}

static void
set_true (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for (const char *signal)
{
  gboolean heard = FALSE;
  gulong handler =
      g_signal_connect_swapped (ludo_storage_get_default (), signal, G_CALLBACK (set_true), &heard);

  while (!heard)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (ludo_storage_get_default (), handler);
}

static void
test_a_failed_write_is_announced_and_tried_again (void)
{
  g_autofree char *obstacle = write_data_file ("folder", "a file where a folder should be");
  g_autofree char *path = g_build_filename (obstacle, "save", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("kept", 4);
  g_autoptr (GError) error = NULL;

  ludo_storage_write (ludo_storage_get_default (), path, bytes);
  wait_for ("failed");
  g_assert_false (ludo_storage_flush (ludo_storage_get_default (), &error));
  g_assert_nonnull (strstr (error->message, path));

  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  wait_for ("recovered");
  assert_holds (path, "kept");
}

static void
test_writing_follows_a_link_and_keeps_the_mode (void)
{
  g_autofree char *path = write_data_file ("rol.txt", "old");
  g_autofree char *link = g_strconcat (path, ".link", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  GStatBuf info;

  g_assert_cmpint (g_chmod (path, 0664), ==, 0);
  g_assert_cmpint (symlink (path, link), ==, 0);
  g_assert_true (ludo_write_file (link, bytes, NULL));
  assert_holds (path, "new");
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpint (info.st_mode & 0777, ==, 0664);
}

static void
test_setting_aside_never_overwrites (void)
{
  g_autofree char *earlier = write_data_file ("x.ludo.set-aside-1", "first");
  g_autofree char *path = write_data_file ("x.ludo", "second");
  g_autofree char *aside = ludo_storage_set_aside (path, NULL);

  assert_holds (earlier, "first");
  assert_holds (aside, "second");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_a_file_past_the_limit_is_refused (void)
{
  g_autofree char *path = write_data_file ("huge.txt", "");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (truncate (path, LUDO_MAX_FILE_SIZE + 1), ==, 0);
  g_assert_null (ludo_read_file (path, NULL, &error));
  g_assert_error (error, LUDO_ERROR, LUDO_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/storage/the-autosave-follows-every-change", test_the_autosave_follows_every_change);
  core_test_add ("/storage/a-failed-write-is-announced-and-tried-again",
                 test_a_failed_write_is_announced_and_tried_again);
  core_test_add ("/storage/writing-follows-a-link-and-keeps-the-mode",
                 test_writing_follows_a_link_and_keeps_the_mode);
  core_test_add ("/storage/setting-aside-never-overwrites", test_setting_aside_never_overwrites);
  core_test_add ("/storage/a-file-past-the-limit-is-refused", test_a_file_past_the_limit_is_refused);
  return g_test_run ();
}
