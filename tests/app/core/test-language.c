#include "counting-game.h"

static void
test_switches_while_running (void)
{
  static const char *const steps[][2] = {
    { "en", "Computer" }, { "ca", "Ordinador" }, { "es", "Ordenador" }, { "en", "Computer" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_assert_true (ludo_language_set (steps[i][0], NULL));
      g_assert_cmpstr (g_dgettext ("ludoteca", "Computer"), ==, steps[i][1]);
    }
}

static void
test_each_language_names_itself (void)
{
  g_auto (GStrv) codes = ludo_language_list ();
  g_autofree char *name = ludo_language_get_name ("ca");

  g_assert_true (g_strv_contains ((const char *const *) codes, "es"));
  g_assert_cmpstr (name, ==, "Català");
  g_assert_cmpstr (g_dgettext ("ludoteca", "Computer"), ==, "Computer");
}

static gpointer
ask_for_names (gpointer done)
{
  for (int i = 0; i < 20000; i++)
    g_free (ludo_language_get_name ("ca"));
  g_atomic_int_set ((int *) done, TRUE);
  return NULL;
}

static void
test_asking_for_a_name_leaves_other_threads_alone (void)
{
  int done = FALSE;
  GThread *thread = g_thread_new ("names", ask_for_names, &done);

  do
    g_assert_cmpstr (g_dgettext ("ludoteca", "Computer"), ==, "Computer");
  while (!g_atomic_int_get (&done));
  g_thread_join (thread);
}

static void
test_an_unknown_language_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (ludo_language_set ("tlh", &error));
  g_assert_error (error, LUDO_ERROR, LUDO_ERROR_USAGE);
  g_assert_nonnull (strstr (error->message, "tlh"));
  g_assert_cmpstr (ludo_language_get (), ==, "en");
}

int
main (int argc, char **argv)
{
  core_test_init (&argc, &argv);
  core_test_add ("/language/switches-while-running", test_switches_while_running);
  core_test_add ("/language/each-language-names-itself", test_each_language_names_itself);
  core_test_add ("/language/asking-for-a-name-leaves-other-threads-alone",
                 test_asking_for_a_name_leaves_other_threads_alone);
  core_test_add ("/language/an-unknown-language-is-refused", test_an_unknown_language_is_refused);
  return g_test_run ();
}
