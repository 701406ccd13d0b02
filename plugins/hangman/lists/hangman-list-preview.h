#pragma once

#include "hangman-list-worker.h"

G_BEGIN_DECLS

#define HANGMAN_TYPE_LIST_PREVIEW (hangman_list_preview_get_type ())

/* A file as it was understood, to be corrected and kept.
 *
 * Signal: kept (const char *path, gboolean play_now) */
G_DECLARE_FINAL_TYPE (HangmanListPreview, hangman_list_preview, HANGMAN, LIST_PREVIEW, AdwBin)

void hangman_list_preview_attach (HangmanListPreview *self, HangmanListStore *store,
                                  HangmanListWorker *worker);
/* @job has been read. Its list is called @title, unless it has one of its own. */
void hangman_list_preview_show (HangmanListPreview *self, const HangmanListJob *job, const char *title);
/* Lets go of the list, which may be large. */
void hangman_list_preview_clear (HangmanListPreview *self);

GVariant *hangman_list_preview_save_state (HangmanListPreview *self);
void hangman_list_preview_restore_state (HangmanListPreview *self, GVariant *state);

G_END_DECLS
