#pragma once

#include "hangman-draft.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_ENTRY_ROW (hangman_entry_row_get_type ())

/* The fields of one word in the editor, recycled as it scrolls. It activates editor.remove and editor.next
 * with its position. The orientation of its first child says whether the fields take one line or two. */
G_DECLARE_FINAL_TYPE (HangmanEntryRow, hangman_entry_row, HANGMAN, ENTRY_ROW, GtkBox)

/* Both are NULL to unbind. */
void hangman_entry_row_bind (HangmanEntryRow *self, HangmanDraft *draft, GtkListItem *item);
guint hangman_entry_row_get_position (HangmanEntryRow *self);

G_END_DECLS
