#pragma once

#include <ludoteca-gtk.h>

/* Turns the events that a context presents into sound and speech. */
typedef struct _ShellPresenter ShellPresenter;

ShellPresenter *shell_presenter_new (LudoContext *context, GtkWidget *window);
void shell_presenter_free (ShellPresenter *presenter);
