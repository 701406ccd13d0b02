#pragma once

#include "hangman-game.h"

/* Games played through a real session, as the terminal and the window play them. */

void table_init (int *argc, char ***argv);
LudoContext *table_get_context (void);

/* @list is the content of a word file, or NULL. @settings is like "mode=teams rounds=1". */
LudoOptions *table_options (const char *list, const char *settings);
LudoSession *table_deal (LudoOptions *options);
LudoSession *table_start (const char *list, const char *settings);
/* A list of @easy words of level 1, and so on. */
char *table_make_list (guint easy, guint intermediate, guint hard);

void table_play (LudoSession *session, const char *move);
void table_guess (LudoSession *session, const char *letters);
/* Finds or loses the current word, and goes on to the next. */
void table_finish_word (LudoSession *session, gboolean found);
const HangmanWord *table_word (LudoSession *session);

void assert_refused (LudoSession *session, const char *move, const char *reason);
/* @expected is the word with _ for each hidden letter. */
void assert_showing (LudoSession *session, const char *expected);
/* @expected is the ids, with spaces between. */
void assert_moves (LudoSession *session, const char *expected);
/* The names of the events since the last call. */
void assert_events (LudoSession *session, const char *expected);
void assert_described (LudoSession *session, const char *text, gboolean present);
