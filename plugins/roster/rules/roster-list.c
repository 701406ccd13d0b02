#include "roster-list.h"

#include "roster-questions.h"

typedef struct
{
  guint position;
  int rank;
  char *name; /* folded, when sorting by name */
} Entry;

struct _RosterList
{
  GObject parent_instance;

  GArray *entries;
};

static void roster_list_iface_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RosterList, roster_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, roster_list_iface_init))

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return first->name != NULL ? strcmp (first->name, second->name) : first->rank - second->rank;
}

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->name);
}

static int
get_rank (const RolCharacter *character, RosterSort sort, const int *species_ranks)
{
  if (sort >= ROSTER_SORT_STATS)
    return -character->stats[sort - ROSTER_SORT_STATS];
  return sort == ROSTER_SORT_LIFE ? -character->life : species_ranks[character->species];
}

static void
add_entries (RosterList *self, RosterDocument *document, const char *wanted, RosterSort sort)
{
  const RolCharacter *characters = roster_document_get_characters (document);
  RolSpecies order[ROL_N_SPECIES];
  int ranks[ROL_N_SPECIES] = { 0 };
  gboolean is_wanted[ROL_N_SPECIES] = { 0 };

  roster_sort_species (order, rol_species_get_label);
  for (int i = 0; i < ROL_N_SPECIES; i++)
    {
      g_autofree char *label = ludo_text_fold (rol_species_get_label (i));

      ranks[order[i]] = i;
      is_wanted[i] = *wanted == '\0' || g_str_equal (label, wanted);
    }
  for (guint i = 0; i < roster_document_get_length (document); i++)
    {
      g_autofree char *name =
          *wanted != '\0' || sort == ROSTER_SORT_NAME ? ludo_text_fold (characters[i].name) : NULL;
      Entry entry = { i, get_rank (&characters[i], sort, ranks) };

      if (name != NULL && !is_wanted[characters[i].species] && strstr (name, wanted) == NULL)
        continue;
      if (sort == ROSTER_SORT_NAME)
        entry.name = g_steal_pointer (&name);
      g_array_append_val (self->entries, entry);
    }
}

void
roster_list_fill (RosterList *self, RosterDocument *document, const char *search, RosterSort sort)
{
  g_autofree char *clean = ludo_cell_clean (search);
  g_autofree char *wanted = ludo_text_fold (clean);
  guint before = self->entries->len;
  guint kept;

  g_array_set_size (self->entries, 0);
  add_entries (self, document, wanted, sort);
  if (sort != ROSTER_SORT_FILE)
    g_array_sort (self->entries, compare_entries);
  kept = MIN (before, self->entries->len);
  if (before != self->entries->len)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, self->entries->len - kept);
}

guint
roster_list_resolve (RosterList *self, GObject *item)
{
  guint place = GPOINTER_TO_UINT (g_object_get_data (item, "place"));

  return place < self->entries->len ? g_array_index (self->entries, Entry, place).position : G_MAXUINT;
}

guint
roster_list_find (RosterList *self, RosterDocument *document, guint id)
{
  for (guint place = 0; place < self->entries->len; place++)
    if (roster_document_get_id (document, g_array_index (self->entries, Entry, place).position) == id)
      return place;
  return G_MAXUINT;
}

static GType
roster_list_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
roster_list_get_n_items (GListModel *model)
{
  return ROSTER_LIST (model)->entries->len;
}

static gpointer
roster_list_get_item (GListModel *model, guint place)
{
  GObject *item;

  if (place >= roster_list_get_n_items (model))
    return NULL;
  item = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data (item, "place", GUINT_TO_POINTER (place));
  return item;
}

static void
roster_list_finalize (GObject *object)
{
  g_array_unref (ROSTER_LIST (object)->entries);

  G_OBJECT_CLASS (roster_list_parent_class)->finalize (object);
}

static void
roster_list_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = roster_list_get_item_type;
  iface->get_n_items = roster_list_get_n_items;
  iface->get_item = roster_list_get_item;
}

static void
roster_list_class_init (RosterListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = roster_list_finalize;
}

static void
roster_list_init (RosterList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
}

RosterList *
roster_list_new (void)
{
  return g_object_new (ROSTER_TYPE_LIST, NULL);
}
