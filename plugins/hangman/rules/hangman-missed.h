#pragma once

#include "hangman-state.h"

G_BEGIN_DECLS

/* The words that a finished game did not find. */

GBytes *hangman_missed_to_csv (const HangmanState *state);
/* A new game of only those words, for the same players and by the same rules. */
LudoOptions *hangman_missed_to_options (const HangmanState *state);

G_END_DECLS
