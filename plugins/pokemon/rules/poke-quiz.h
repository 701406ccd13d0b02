#pragma once

#include "poke-paper.h"

G_BEGIN_DECLS

#define POKE_POINTS 10
#define POKE_PASS_MARK 6

#define POKE_TYPE_QUIZ (poke_quiz_get_type ())

/* The scored game. Its moves are left, tie and right.
 *
 * Signal: called (guint round) */
G_DECLARE_FINAL_TYPE (PokeQuiz, poke_quiz, POKE, QUIZ, GObject)

/* How many pairs have been called, which is also the index of the one being asked. */
guint poke_quiz_get_round (PokeQuiz *quiz);
const PokeDuel *poke_quiz_get_duel (PokeQuiz *quiz, guint round);
gboolean poke_quiz_was_right (PokeQuiz *quiz, guint round);
guint poke_quiz_count_right (PokeQuiz *quiz);
char *poke_quiz_dup_question (PokeQuiz *quiz, guint round);
char *poke_quiz_dup_summary (PokeQuiz *quiz);
const char *poke_quiz_get_rules_label (PokeQuiz *quiz); /* translated */

G_END_DECLS
