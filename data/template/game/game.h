#pragma once

#include <ludoteca.h>

/* One game's state. Each starts zeroed, and undo replays the moves into a new one. */
typedef struct
{
  GObject parent;
  LudoRandom random;
  int stones, score;
  LudoResult result;
} Game;

GType view_get_type (void); /* in view.c, if there is one */
