#include "hangman-draft.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _HangmanDraftRow
{
  GObject parent;
  guint index;
};

G_DEFINE_FINAL_TYPE (HangmanDraftRow, hangman_draft_row, G_TYPE_OBJECT)

static void
hangman_draft_row_class_init (HangmanDraftRowClass *klass)
{
}

static void
hangman_draft_row_init (HangmanDraftRow *self)
{
}

/* Slots are never taken out, so an index is a row's name for good and removing is easily undone. */
typedef struct
{
  HangmanEntry entry;
  HangmanDraftRow *row;
  gboolean removed;
  gboolean estimated;
} Slot;

struct _HangmanDraft
{
  GObject parent;
  HangmanWordList *original; /* owns the texts that have not been edited */
  GStringChunk *strings;     /* and this, the rest */
  GArray *slots;
  GArray *shown;      /* indexes of slots, rising */
  GHashTable *counts; /* how many rows have each good word */
  char *search;
};

static guint edited_signal;

static Slot *
get_slot (HangmanDraft *self, guint index)
{
  return &g_array_index (self->slots, Slot, index);
}

static GType
get_item_type (GListModel *model)
{
  return HANGMAN_TYPE_DRAFT_ROW;
}

static guint
get_n_items (GListModel *model)
{
  return HANGMAN_DRAFT (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  HangmanDraft *self = HANGMAN_DRAFT (model);
  guint index;
  Slot *slot;

  if (position >= self->shown->len)
    return NULL;

  index = g_array_index (self->shown, guint, position);
  slot = get_slot (self, index);
  if (!slot->row)
    {
      slot->row = g_object_new (HANGMAN_TYPE_DRAFT_ROW, NULL);
      slot->row->index = index;
    }
  return g_object_ref (slot->row);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HangmanDraft, hangman_draft, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
hangman_draft_finalize (GObject *object)
{
  HangmanDraft *self = HANGMAN_DRAFT (object);

  for (guint i = 0; i < self->slots->len; i++)
    g_clear_object (&get_slot (self, i)->row);
  g_array_unref (self->slots);
  g_array_unref (self->shown);
  g_hash_table_unref (self->counts);
  g_string_chunk_free (self->strings);
  hangman_word_list_unref (self->original);
  g_free (self->search);

  G_OBJECT_CLASS (hangman_draft_parent_class)->finalize (object);
}

static void
hangman_draft_class_init (HangmanDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hangman_draft_finalize;
  edited_signal =
      g_signal_new ("edited", HANGMAN_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hangman_draft_init (HangmanDraft *self)
{
  self->strings = g_string_chunk_new (4096);
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
  self->counts = g_hash_table_new (hangman_text_hash, hangman_text_equal);
  self->search = g_strdup ("");
}

static int
get_count (HangmanDraft *self, const char *word)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->counts, word));
}

static void
change_count (HangmanDraft *self, const char *word, int change)
{
  int count = get_count (self, word) + change;

  if (count > 0 && hangman_text_check_word (word, NULL))
    g_hash_table_insert (self->counts, (gpointer) word, GINT_TO_POINTER (count));
  else
    g_hash_table_remove (self->counts, word);
}

static void
add_slot (HangmanDraft *self, const Slot *slot)
{
  g_array_append_val (self->shown, self->slots->len);
  g_array_append_vals (self->slots, slot, 1);
  change_count (self, slot->entry.text, 1);
}

HangmanDraft *
hangman_draft_new (HangmanWordList *list)
{
  HangmanDraft *self = g_object_new (HANGMAN_TYPE_DRAFT, NULL);

  self->original = hangman_word_list_ref (list);
  for (guint i = 0; i < hangman_word_list_get_length (list); i++)
    add_slot (self, &(Slot){ .entry = *hangman_word_list_get (list, i) });
  return self;
}

const HangmanEntry *
hangman_draft_get (HangmanDraft *self, HangmanDraftRow *row)
{
  return &get_slot (self, row->index)->entry;
}

static void
move_to_level (HangmanEntry *entry, guint level)
{
  if (entry->points == hangman_level_get_points (entry->level))
    entry->points = hangman_level_get_points (level);
  entry->level = level;
}

void
hangman_draft_set_text (HangmanDraft *self, HangmanDraftRow *row, HangmanColumn column, const char *text)
{
  g_autofree char *normal = hangman_text_normalize (text);
  const char *kept = g_string_chunk_insert_const (self->strings, normal);
  Slot *slot = get_slot (self, row->index);

  g_return_if_fail (!slot->removed);

  if (column == HANGMAN_COLUMN_WORD)
    {
      change_count (self, slot->entry.text, -1);
      change_count (self, kept, 1);
      slot->entry.text = kept;
      if (slot->estimated)
        move_to_level (&slot->entry, hangman_level_estimate (kept));
    }
  else if (column == HANGMAN_COLUMN_HINT)
    slot->entry.hint = kept;
  else
    slot->entry.theme = kept;
  g_signal_emit (self, edited_signal, 0);
}

void
hangman_draft_set_level (HangmanDraft *self, HangmanDraftRow *row, guint level)
{
  Slot *slot = get_slot (self, row->index);

  g_return_if_fail (level >= 1 && level <= HANGMAN_N_LEVELS);

  slot->estimated = FALSE;
  move_to_level (&slot->entry, level);
  g_signal_emit (self, edited_signal, 0);
}

void
hangman_draft_set_points (HangmanDraft *self, HangmanDraftRow *row, guint points)
{
  get_slot (self, row->index)->entry.points = MIN (points, HANGMAN_MAX_POINTS);
  g_signal_emit (self, edited_signal, 0);
}

static gboolean
is_blank (const HangmanEntry *entry)
{
  return !*entry->text && !*entry->hint;
}

guint
hangman_draft_append (HangmanDraft *self)
{
  Slot slot = { .entry = { "", "", "", hangman_level_get_points (1), 1 }, .estimated = TRUE };

  hangman_draft_search (self, "");
  if (self->shown->len > 0)
    {
      const Slot *last = get_slot (self, g_array_index (self->shown, guint, self->shown->len - 1));

      if (is_blank (&last->entry))
        return self->shown->len - 1;
      slot.entry.theme = last->entry.theme;
    }
  add_slot (self, &slot);
  g_list_model_items_changed (G_LIST_MODEL (self), self->shown->len - 1, 0, 1);
  return self->shown->len - 1;
}

void
hangman_draft_set_removed (HangmanDraft *self, HangmanDraftRow *row, gboolean removed)
{
  Slot *slot = get_slot (self, row->index);
  guint position = 0;
  gboolean is_shown;

  if (slot->removed == removed)
    return;
  slot->removed = removed;
  change_count (self, slot->entry.text, removed ? -1 : 1);

  while (position < self->shown->len && g_array_index (self->shown, guint, position) < row->index)
    position++;
  is_shown = position < self->shown->len && g_array_index (self->shown, guint, position) == row->index;
  if (!removed)
    g_array_insert_val (self->shown, position, row->index);
  else if (is_shown)
    g_array_remove_index (self->shown, position);

  g_list_model_items_changed (G_LIST_MODEL (self), position, is_shown, !removed);
  g_signal_emit (self, edited_signal, 0);
}

static gboolean
contains (const char *text, const char *folded)
{
  g_autofree char *copy = g_str_is_ascii (text) ? NULL : ludo_text_fold (text);

  return strcasestr (copy ? copy : text, folded) != NULL;
}

void
hangman_draft_search (HangmanDraft *self, const char *text)
{
  g_autofree char *folded = ludo_text_fold (text);
  guint n_before = self->shown->len;

  if (g_str_equal (folded, self->search))
    return;
  g_free (self->search);
  self->search = g_strdup (folded);

  g_array_set_size (self->shown, 0);
  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = get_slot (self, i);

      if (!slot->removed && (!*folded || contains (slot->entry.text, folded) ||
                             contains (slot->entry.hint, folded) || contains (slot->entry.theme, folded)))
        g_array_append_val (self->shown, i);
    }
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, self->shown->len);
}

gboolean
hangman_draft_check_row (HangmanDraft *self, HangmanDraftRow *row, GError **error)
{
  const HangmanEntry *entry = hangman_draft_get (self, row);

  if (is_blank (entry))
    return TRUE;
  if (get_count (self, entry->text) > 1)
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("“%s” is in the list more than once"), entry->text);
  return hangman_text_check_word (entry->text, error);
}

guint
hangman_draft_count_words (HangmanDraft *self)
{
  return g_hash_table_size (self->counts);
}

HangmanWordList *
hangman_draft_to_list (HangmanDraft *self, guint *n_left_out)
{
  HangmanWordList *list = hangman_word_list_new ();

  *n_left_out = 0;
  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = get_slot (self, i);

      if (!slot->removed && !is_blank (&slot->entry) &&
          !(hangman_text_check_word (slot->entry.text, NULL) && hangman_word_list_add (list, &slot->entry)))
        (*n_left_out)++;
    }
  return list;
}
