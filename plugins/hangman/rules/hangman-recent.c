#include "hangman-recent.h"

#define HEADER "ludoteca-recent-words 1\n"
#define MAX_WORDS 5000

struct _HangmanRecent
{
  char *path;
  GPtrArray *words; /* oldest first */
};

static char *
dup_path (LudoContext *context, LudoOptions *options)
{
  const char *file = ludo_options_get (options, "words");
  const char *language = ludo_options_get (options, "language");
  g_autofree char *name = NULL;

  if (file == NULL || *file == '\0')
    file = language ? language : ludo_language_get ();

  /* The options may come from a shared save, so they never become part of a path. */
  name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, file, -1);
  return g_build_filename (ludo_context_get_data_dir (context), "recent", name, NULL);
}

GStrv
hangman_recent_parse (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  g_autofree char *text = g_strndup (data ? data : "", size);

  /* Forgetting costs only a repeated word, so anything else counts as empty. */
  if (!g_str_has_prefix (text, HEADER))
    return g_new0 (char *, 1);
  return g_strsplit (g_strchomp (text + strlen (HEADER)), "\n", MAX_WORDS + 1);
}

HangmanRecent *
hangman_recent_open (LudoContext *context, LudoOptions *options)
{
  HangmanRecent *recent = g_new0 (HangmanRecent, 1);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char **words = NULL;

  recent->path = dup_path (context, options);
  recent->words = g_ptr_array_new_with_free_func (g_free);
  bytes = ludo_storage_read (ludo_storage_get_default (), recent->path, NULL);
  words = hangman_recent_parse (bytes);
  for (guint i = 0; words[i] != NULL; i++)
    g_ptr_array_add (recent->words, words[i]);
  return recent;
}

void
hangman_recent_free (HangmanRecent *recent)
{
  g_free (recent->path);
  g_ptr_array_unref (recent->words);
  g_free (recent);
}

static void
save (HangmanRecent *recent)
{
  GString *text = g_string_new (HEADER);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < recent->words->len; i++)
    g_string_append_c (g_string_append (text, recent->words->pdata[i]), '\n');
  bytes = g_string_free_to_bytes (text);
  ludo_storage_write (ludo_storage_get_default (), recent->path, bytes);
}

void
hangman_recent_add (HangmanRecent *recent, const char *word)
{
  GPtrArray *words = recent->words;
  guint index;

  if (words->len > 0 && g_str_equal (words->pdata[words->len - 1], word))
    return;

  if (g_ptr_array_find_with_equal_func (words, word, g_str_equal, &index))
    g_ptr_array_remove_index (words, index);
  else if (words->len >= MAX_WORDS)
    g_ptr_array_remove_index (words, 0);
  g_ptr_array_add (words, g_strdup (word));
  save (recent);
}

void
hangman_recent_pass (LudoContext *context, LudoOptions *options)
{
  g_autofree char *path = dup_path (context, options);
  g_autoptr (GBytes) bytes = NULL;
  guint64 seed;

  if (!ludo_options_get_seed (options, &seed))
    bytes = ludo_storage_read (ludo_storage_get_default (), path, NULL);
  if (bytes != NULL)
    ludo_options_set_bytes (options, "recent", "recent", bytes);
}
