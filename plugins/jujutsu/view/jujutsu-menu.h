#pragma once

#include "jujutsu-art.h"
#include "jujutsu-controller.h"

G_BEGIN_DECLS

#define JUJUTSU_MAX_ENTRIES 4

typedef struct
{
  GdkPaintable *picture;
  const char *title;
  char *detail;
  int fighter;          /* the one that it stands for, or JUJUTSU_NOBODY */
  gboolean is_allowed;  /* one that is not can still be picked, to be told why */
  gboolean is_move;     /* picking it plays @action */
  JujutsuAction action; /* the selection with this entry added */
} JujutsuEntry;

/* What the controller's present state offers the player. */
typedef struct
{
  char *prompt;
  const char *tip;
  int n_entries;
  JujutsuEntry entries[JUJUTSU_MAX_ENTRIES];
} JujutsuMenu;

void jujutsu_menu_fill (JujutsuMenu *menu, JujutsuController *controller);
void jujutsu_menu_clear (JujutsuMenu *menu);
int jujutsu_menu_find_fighter (const JujutsuMenu *menu, int fighter); /* its entry, or -1 */
/* Makes the entry's selection. */
gboolean jujutsu_menu_select (JujutsuController *controller, const JujutsuAction *action, GError **error);

G_END_DECLS
