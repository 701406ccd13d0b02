#pragma once

#include "ludo-outcome.h"

G_BEGIN_DECLS

/**
 * LudoScore:
 * @mode: the id of its table
 * @mode_label: the table's translated name, or an empty string
 * @name: the player or team
 * @score: the points
 * @result: how the game ended for this side
 * @time: when, in seconds since 1970
 *
 * A row of a score table. Only the library allocates one.
 */
typedef struct
{
  char *mode;
  char *mode_label;
  char *name;
  int score;
  LudoResult result;
  gint64 time;
} LudoScore;

G_END_DECLS
