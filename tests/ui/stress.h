#pragma once

#include "shell-window.h"

/* Runs the main loop until the window has painted a frame. */
void stress_wait_frame (GtkWidget *window);
/* The first widget of that type at or below @widget, or NULL. */
GtkWidget *stress_find (GtkWidget *widget, GType type);
/* Opens a game from wherever the window is, and waits for it. */
void stress_open (GtkWidget *window, const char *id, const char *action);

void stress_visit (GtkWidget *window, const char *id, guint count);
void stress_walk (GtkWidget *window, const char *id, guint count, guint64 seed);
