#pragma once

#include "hangman-list-editor.h"
#include "hangman-list-preview.h"
#include "hangman-list-shelf.h"
#include "hangman-my-lists.h"

G_BEGIN_DECLS

struct _HangmanMyLists
{
  AdwBin parent;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  HangmanListShelf *shelf;
  HangmanListPreview *preview;
  HangmanListEditor *editor;
  AdwStatusPage *failure;
  HangmanListWorker *worker;

  LudoContext *context; /* which outlives the page */
  HangmanListStore *store;
  HangmanListInfo *chosen;
  GCancellable *scanning;
};

void hangman_my_lists_show_page (HangmanMyLists *self, gpointer page);
void hangman_my_lists_rescan (HangmanMyLists *self);
/* Tells the owner if the list at @path, which has been edited or deleted, is the chosen one. */
void hangman_my_lists_refresh_chosen (HangmanMyLists *self, const char *path);

void hangman_my_lists_install_actions (GtkWidgetClass *widget_class);
void hangman_my_lists_accept_drops (HangmanMyLists *self);
void hangman_my_lists_edit (HangmanMyLists *self, const char *path);
void hangman_my_lists_delete (HangmanMyLists *self, const char *path);

G_END_DECLS
