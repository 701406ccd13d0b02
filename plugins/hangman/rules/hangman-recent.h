#pragma once

#include <ludoteca.h>

G_BEGIN_DECLS

/* The words of one list that have been on screen, kept so that they do not come back too soon. */
typedef struct _HangmanRecent HangmanRecent;

/* For the list that @options would play. */
HangmanRecent *hangman_recent_open (LudoContext *context, LudoOptions *options);
void hangman_recent_free (HangmanRecent *recent);
/* Makes @word the newest. It does not wait for the disk. */
void hangman_recent_add (HangmanRecent *recent, const char *word);

/* Sets the recent option for the list that @options would play, unless they have a seed. */
void hangman_recent_pass (LudoContext *context, LudoOptions *options);
/* That option's words, oldest first. */
GStrv hangman_recent_parse (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HangmanRecent, hangman_recent_free)

G_END_DECLS
