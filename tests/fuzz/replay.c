/* Stands in for libFuzzer: runs a target once on each file of its corpus. */

#include "fuzz.h"

static void
replay (gconstpointer path)
{
  g_autoptr (GBytes) bytes = ludo_read_file (path, NULL, NULL);

  g_assert_nonnull (bytes);
  LLVMFuzzerTestOneInput (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) corpus = g_dir_open (CORPUS_DIR, 0, NULL);
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (corpus);
  if (LLVMFuzzerInitialize != NULL)
    LLVMFuzzerInitialize (&argc, &argv);

  while ((name = g_dir_read_name (corpus)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/corpus/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (CORPUS_DIR, name, NULL), replay, g_free);
    }
  return g_test_run ();
}
