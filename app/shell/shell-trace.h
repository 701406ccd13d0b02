#pragma once

#include <gtk/gtk.h>

/* With LUDOTECA_TRACE set, prints “ludoteca-trace NAME MICROSECONDS” on standard error, for benchmarks. */
void shell_trace (const char *name);
/* Traces the first frame of a window that is not yet shown, and then every frame. */
void shell_trace_frames (GtkWidget *window);
/* Traces @name, a static string, when the next frame has been painted. */
void shell_trace_next_frame (const char *name);
