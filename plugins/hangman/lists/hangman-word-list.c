#include "hangman-word-list-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* More themes than this are no help in choosing one. */
#define MAX_THEMES 500
#define ENTRIES_FOR_GUESSING 300

HangmanWordList *
hangman_word_list_new (void)
{
  HangmanWordList *list = g_atomic_rc_box_new0 (HangmanWordList);

  list->entries = g_array_new (FALSE, FALSE, sizeof (HangmanEntry));
  list->strings = g_string_chunk_new (16384);
  list->title = g_strdup ("");
  list->language = g_strdup ("");
  list->columns = g_array_new (FALSE, TRUE, sizeof (HangmanColumn));
  list->sample = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return list;
}

static void
clear (gpointer data)
{
  HangmanWordList *list = data;

  g_array_unref (list->entries);
  g_string_chunk_free (list->strings);
  g_free (list->index);
  g_free (list->title);
  g_free (list->language);
  g_clear_pointer (&list->problems, ludo_problems_unref);
  g_array_unref (list->columns);
  g_ptr_array_unref (list->sample);
}

HangmanWordList *
hangman_word_list_ref (HangmanWordList *list)
{
  return g_atomic_rc_box_acquire (list);
}

void
hangman_word_list_unref (HangmanWordList *list)
{
  g_atomic_rc_box_release_full (list, clear);
}

guint
hangman_word_list_get_length (const HangmanWordList *list)
{
  return list->entries->len;
}

const HangmanEntry *
hangman_word_list_get (const HangmanWordList *list, guint index)
{
  g_return_val_if_fail (index < list->entries->len, NULL);

  return &g_array_index (list->entries, HangmanEntry, index);
}

const char *
hangman_word_list_get_title (const HangmanWordList *list)
{
  return list->title;
}

const char *
hangman_word_list_get_language (const HangmanWordList *list)
{
  return list->language;
}

static void
set_text (char **field, const char *text)
{
  char *normal = hangman_text_normalize (text ? text : "");

  g_free (*field);
  *field = normal;
}

void
hangman_word_list_set_title (HangmanWordList *list, const char *title)
{
  set_text (&list->title, title);
}

void
hangman_word_list_set_language (HangmanWordList *list, const char *language)
{
  set_text (&list->language, language);
  /* Of a locale such as ca_ES@valencia, only the language matters. */
  list->language[strcspn (list->language, "_-@. ")] = '\0';
}

static guint
count_marks (const HangmanWordList *list, const char *const *marks)
{
  guint count = 0;

  for (guint i = 0; i < MIN (list->entries->len, ENTRIES_FOR_GUESSING); i++)
    {
      const HangmanEntry *entry = hangman_word_list_get (list, i);
      g_autofree char *both = g_strdup_printf (" %s %.200s ", entry->text, entry->hint);
      g_autofree char *text = g_utf8_strdown (both, -1);

      for (const char *const *mark = marks; *mark; mark++)
        count += strstr (text, *mark) != NULL;
    }
  return count;
}

const char *
hangman_word_list_guess_language (const HangmanWordList *list, const char *fallback)
{
  static const struct
  {
    const char *code;
    const char *marks[14];
  } languages[] = {
    { "ca", { "à", "è", "ò", "ç", "·", "ï", " amb ", " els ", " és ", " l'", " d'", "tx", "tge" } },
    { "es", { "á", "ñ", "¿", "¡", "ón ", " y ", " con ", " los ", " las ", " por ", " muy " } },
    { "en", { " the ", " and ", " with ", " of ", " it ", " you ", "sh", "ght", "oo" } },
  };
  guint most = 0;

  if (*list->language)
    return list->language;
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      guint count = count_marks (list, languages[i].marks);

      if (count > most)
        {
          most = count;
          fallback = languages[i].code;
        }
    }
  return fallback;
}

GStrv
hangman_word_list_dup_themes (const HangmanWordList *list)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) themes = g_strv_builder_new ();

  for (guint i = 0; i < list->entries->len && g_hash_table_size (seen) < MAX_THEMES; i++)
    {
      const char *theme = hangman_word_list_get (list, i)->theme;

      if (*theme && g_hash_table_add (seen, (gpointer) theme))
        g_strv_builder_add (themes, theme);
    }
  return g_strv_builder_end (themes);
}

/* The index is a hash table in one array, because a GHashTable cannot be sized beforehand and was a third of
 * the time for a dictionary. A slot is 0, or an entry's number from 1 under the top bits of its hash. */
static guint32 *
find_slot (const HangmanWordList *list, const char *word, guint32 hash)
{
  guint32 mask = list->index_size - 1;

  for (guint32 i = hash & mask;; i = (i + 1) & mask)
    {
      guint32 slot = list->index[i];

      if (slot == 0 || ((slot & ~mask) == (hash & ~mask) &&
                        hangman_text_equal (word, hangman_word_list_get (list, (slot & mask) - 1)->text)))
        return &list->index[i];
    }
}

static guint32
make_slot (const HangmanWordList *list, guint32 hash, guint index)
{
  return (hash & ~(list->index_size - 1)) | (index + 1);
}

void
hangman_word_list_reserve (HangmanWordList *list, guint n_words)
{
  if (list->index && n_words < list->index_size / 4 * 3)
    return;

  g_free (list->index);
  list->index_size = 1U << g_bit_storage (n_words + n_words / 2 + 16);
  list->index = g_new0 (guint32, list->index_size);
  for (guint i = 0; i < list->entries->len; i++)
    {
      const char *word = hangman_word_list_get (list, i)->text;
      guint32 hash = hangman_text_hash (word);

      *find_slot (list, word, hash) = make_slot (list, hash, i);
    }
}

guint32
hangman_word_list_prepare (HangmanWordList *list, const char *word)
{
  guint32 hash = hangman_text_hash (word);

  hangman_word_list_reserve (list, list->entries->len + 1);
  __builtin_prefetch (&list->index[hash & (list->index_size - 1)]);
  return hash;
}

gboolean
hangman_word_list_add (HangmanWordList *list, const HangmanEntry *entry)
{
  return hangman_word_list_add_prepared (list, entry, hangman_word_list_prepare (list, entry->text));
}

gboolean
hangman_word_list_add_prepared (HangmanWordList *list, const HangmanEntry *entry, guint32 hash)
{
  HangmanEntry copy = *entry;
  guint32 *slot;

  g_return_val_if_fail (entry->level >= 1 && entry->level <= HANGMAN_N_LEVELS, FALSE);

  slot = find_slot (list, entry->text, hash);
  if (*slot != 0)
    return FALSE;
  *slot = make_slot (list, hash, list->entries->len);

  copy.text = g_string_chunk_insert (list->strings, entry->text);
  copy.hint = entry->hint && *entry->hint ? g_string_chunk_insert (list->strings, entry->hint) : "";
  copy.theme = entry->theme && *entry->theme ? g_string_chunk_insert_const (list->strings, entry->theme) : "";
  g_array_append_val (list->entries, copy);
  return TRUE;
}

LudoProblems *
hangman_word_list_get_problems (const HangmanWordList *list)
{
  return list->problems;
}

const HangmanColumn *
hangman_word_list_get_columns (const HangmanWordList *list, guint *n_columns)
{
  *n_columns = list->columns->len;
  return (const HangmanColumn *) list->columns->data;
}

const GPtrArray *
hangman_word_list_get_sample (const HangmanWordList *list)
{
  return list->sample;
}

gboolean
hangman_word_list_is_ambiguous (const HangmanWordList *list)
{
  return list->ambiguous;
}

const char *
hangman_column_get_name (HangmanColumn column)
{
  /* Translators: exported files have these as their header. Ludoteca reads back only the English, Catalan and
   * Spanish ones, and exports in English for any other language. */
  static const char *const names[] = {
    NC_ ("word list column", "Not Used"), NC_ ("word list column", "Word"),
    NC_ ("word list column", "Hint"),     NC_ ("word list column", "Theme"),
    NC_ ("word list column", "Level"),    NC_ ("word list column", "Points"),
  };

  g_return_val_if_fail (column < G_N_ELEMENTS (names), "");

  return g_dpgettext2 (GETTEXT_PACKAGE, "word list column", names[column]);
}
