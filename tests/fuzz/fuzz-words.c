/* Any bytes as a word list. What is read can be played, and is the same once stored and read again. */

#include "fuzz.h"
#include "hangman-word-list.h"

static void
assert_survives_storing (const HangmanWordList *list)
{
  g_autoptr (GBytes) stored = hangman_word_list_to_bytes (list);
  g_autoptr (GError) error = NULL;
  g_autoptr (HangmanWordList) again = hangman_word_list_load (stored, "f", NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (hangman_word_list_get_length (again), ==, hangman_word_list_get_length (list));
  for (guint i = 0; i < hangman_word_list_get_length (list); i++)
    {
      const HangmanEntry *before = hangman_word_list_get (list, i), *after = hangman_word_list_get (again, i);

      assert_printable (before->text);
      assert_printable (before->hint);
      g_assert_true (hangman_text_check_word (before->text, NULL));
      g_assert_cmpstr (after->text, ==, before->text);
      g_assert_cmpstr (after->hint, ==, before->hint);
      g_assert_cmpstr (after->theme, ==, before->theme);
      g_assert_cmpuint (after->level, ==, before->level);
      g_assert_cmpuint (after->points, ==, before->points);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const HangmanReadOptions options = { NULL };
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (HangmanWordList) list = hangman_word_list_read (bytes, "f", &options, &error);

  hangman_word_list_rate (bytes, "f");
  if (list == NULL)
    assert_explained (error);
  else if (hangman_word_list_get_length (list) > 0)
    assert_survives_storing (list);
  return 0;
}
