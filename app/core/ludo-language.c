#include "ludo-private.h"

#include <locale.h>

#define SOURCE_LANGUAGE "en"

static const char *system_language = SOURCE_LANGUAGE;
static const char *current_language = SOURCE_LANGUAGE;
static GHashTable *own_names; /* by code */

static gboolean
is_available (const char *code)
{
  g_autofree char *dir = ludo_get_dir (LUDO_DIR_LOCALE);
  g_autofree char *path = g_build_filename (dir, code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

  return g_str_equal (code, SOURCE_LANGUAGE) ||
         (strchr (code, '/') == NULL && g_file_test (path, G_FILE_TEST_EXISTS));
}

static gboolean
is_c_locale (int category)
{
  const char *name = setlocale (category, NULL);

  return g_str_equal (name, "C") || g_str_equal (name, "POSIX") || g_str_has_prefix (name, "C.");
}

/* gettext ignores LANGUAGE while the locale is called C or, in newer glibc, C.anything. Any other name will
 * do, and glibc resolves C_ZZ.UTF-8, a territory that does not exist, to the C.UTF-8 that every system has.
 */
static void
leave_c_locale (void)
{
  static const char *const stand_ins[] = { "C_ZZ.UTF-8", "en_US.UTF-8", "C.UTF-8" };

  if (is_c_locale (LC_CTYPE))
    setlocale (LC_CTYPE, "C.UTF-8");
  for (guint i = 0; i < G_N_ELEMENTS (stand_ins) && is_c_locale (LC_MESSAGES); i++)
    setlocale (LC_MESSAGES, stand_ins[i]);
}

static void
apply (const char *code)
{
  /* The variable exists from ludo_language_init() on, so this only swaps a pointer under other threads. */
  g_setenv ("LANGUAGE", code, TRUE);
  /* Setting the domain again makes gettext drop the translations that it has cached. */
  textdomain (GETTEXT_PACKAGE);
}

/* gettext speaks one language at a time, to every thread, so the catalogues are asked before any starts. */
static void
collect_own_names (void)
{
  g_auto (GStrv) codes = ludo_language_list ();

  own_names = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; codes[i] != NULL; i++)
    {
      apply (codes[i]);
      g_hash_table_insert (own_names, g_strdup (codes[i]),
                           /* Translators: the name of your own language, in that language. */
                           g_strdup (C_ ("name of this language", "English")));
    }
}

/**
 * ludo_language_init:
 *
 * Sets up the locale and gettext in the system's language, whether or not that locale was generated. A
 * program calls it first, before any thread starts, in place of setlocale().
 */
void
ludo_language_init (void)
{
  static gboolean done;
  g_autofree char *dir = ludo_get_dir (LUDO_DIR_LOCALE);

  if (done)
    return;
  done = TRUE;

  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (is_available (*name))
      {
        system_language = g_intern_string (*name);
        break;
      }

  bindtextdomain (GETTEXT_PACKAGE, dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib decides at its first call, for good, whether to translate at all. In the C locale it says yes. */
  setlocale (LC_ALL, "C");
  (void) g_dgettext (GETTEXT_PACKAGE, "");

  setlocale (LC_ALL, "");
  leave_c_locale ();
  collect_own_names ();
  ludo_language_set (NULL, NULL);
}

/**
 * ludo_language_set:
 * @code: (nullable): a language's code; %NULL or an empty string follows the system
 * @error: the reason, if there is no such catalogue
 *
 * Changes the language of everything translated from now on.
 *
 * Returns: whether the language exists
 */
gboolean
ludo_language_set (const char *code, GError **error)
{
  if (code == NULL || *code == '\0')
    code = system_language;

  if (!is_available (code))
    {
      g_auto (GStrv) codes = ludo_language_list ();
      g_autofree char *known = g_strjoinv (", ", codes);
      g_autofree char *shown = ludo_text_excerpt (code);

      return ludo_fail (error, LUDO_ERROR_USAGE, _ ("There is no language “%s”. The languages are: %s."),
                        shown, known);
    }

  current_language = g_intern_string (code);
  apply (current_language);
  return TRUE;
}

/**
 * ludo_language_get:
 *
 * Tells the interface's language.
 *
 * Returns: its code, such as `ca`
 */
const char *
ludo_language_get (void)
{
  return current_language;
}

/**
 * ludo_language_list:
 *
 * Lists English and every language that has a catalogue.
 *
 * Returns: (transfer full): their codes, sorted
 */
GStrv
ludo_language_list (void)
{
  g_autofree char *path = ludo_get_dir (LUDO_DIR_LOCALE);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *name;

  g_hash_table_add (codes, g_strdup (SOURCE_LANGUAGE));
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (is_available (name))
      g_hash_table_add (codes, g_strdup (name));
  return ludo_sorted_keys (codes);
}

/**
 * ludo_language_get_name:
 * @code: a code from [func@Ludo.language_list]
 *
 * Names a language.
 *
 * Returns: (transfer full): what the language calls itself; @code, if it was installed after the program
 * started
 */
char *
ludo_language_get_name (const char *code)
{
  const char *name;

  g_return_val_if_fail (code != NULL, NULL);

  name = own_names != NULL ? g_hash_table_lookup (own_names, code) : NULL;
  return g_strdup (name != NULL ? name : code);
}

/* gettext would answer an empty id with the catalogue's header. */
const char *
ludo_translate (const char *domain, const char *msgid)
{
  return msgid == NULL || *msgid == '\0' ? msgid : g_dgettext (domain, msgid);
}
