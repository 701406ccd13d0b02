#pragma once

#include "hangman-draft.h"
#include "hangman-list-store.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

/* What a piece of slow work takes and gives. It owns whichever members are set. */
typedef struct
{
  GFile *file;
  GBytes *bytes;
  char *name;
  GArray *columns; /* of HangmanColumn */
  gboolean whole_lines;
  HangmanWordList *list;
  HangmanDraft *draft;
  HangmanListStore *store;
  char *path;
  GCancellable *cancellable;
  int permille;
} HangmanListJob;

/* Runs on a thread, and touches nothing but its job. */
typedef gboolean (*HangmanWorkFunc) (HangmanListJob *job, GError **error);
/* After Cancel, @job is NULL and @error is G_IO_ERROR_CANCELLED. */
typedef void (*HangmanDoneFunc) (gpointer owner, HangmanListJob *job, const GError *error);

/* Reads the job's bytes, or else its file, into its list. */
gboolean hangman_list_job_read (HangmanListJob *job, GError **error);

#define HANGMAN_TYPE_LIST_WORKER (hangman_list_worker_get_type ())

/* Covers its parent with progress and Cancel while a job takes long enough to be noticed. */
G_DECLARE_FINAL_TYPE (HangmanListWorker, hangman_list_worker, HANGMAN, LIST_WORKER, AdwBin)

/* Takes over the members of @job, and cancels any job before it. @owner must last as long as the worker. */
void hangman_list_worker_run (HangmanListWorker *self, const HangmanListJob *job, HangmanWorkFunc work,
                              HangmanDoneFunc done, gpointer owner);
gboolean hangman_list_worker_is_running (HangmanListWorker *self);
gboolean hangman_list_worker_cancel (HangmanListWorker *self); /* FALSE if there was no job */
/* Drops the job without telling its owner, who is going away. */
void hangman_list_worker_stop (HangmanListWorker *self);

G_END_DECLS
