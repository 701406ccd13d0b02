#pragma once

#include "roster-document.h"

G_BEGIN_DECLS

typedef enum
{
  ROSTER_SORT_FILE,
  ROSTER_SORT_NAME,
  ROSTER_SORT_SPECIES,
  ROSTER_SORT_LIFE,
  ROSTER_SORT_STATS, /* plus a RolStat */
} RosterSort;

#define ROSTER_TYPE_LIST (roster_list_get_type ())

/* A document's characters, searched and sorted, as a GListModel. Its items are mere places, made on demand,
 * so a large roster costs no objects and a grid keeps its focus and scrolling through an edit. */
G_DECLARE_FINAL_TYPE (RosterList, roster_list, ROSTER, LIST, GObject)

RosterList *roster_list_new (void);
/* Numbers sort from the most down, and ties keep the file's order. */
void roster_list_fill (RosterList *self, RosterDocument *document, const char *search, RosterSort sort);
/* The position in the document of what is now at the item's place, or G_MAXUINT. */
guint roster_list_resolve (RosterList *self, GObject *item);
/* The place of a character, or G_MAXUINT if the search hides it. */
guint roster_list_find (RosterList *self, RosterDocument *document, guint id);

G_END_DECLS
