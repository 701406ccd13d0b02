#include "shell-presenter.h"

#include "shell-sound.h"

struct _ShellPresenter
{
  LudoContext *context;
  GtkWidget *window;

  char *cue;
  guint source;
};

static void
play_cue (gpointer user_data)
{
  ShellPresenter *presenter = user_data;
  g_autofree char *cue = g_steal_pointer (&presenter->cue);

  presenter->source = 0;
  shell_sound_play (ludo_context_get_plugin (presenter->context), cue);
}

static void
on_present (ShellPresenter *presenter, LudoEvent *event)
{
  ludo_announce (presenter->window, event->text);
  if (event->sound == NULL)
    return;

  /* The events of one move come together, and only the last one's sound is played. */
  g_free (presenter->cue);
  presenter->cue = g_strdup (event->sound);
  if (presenter->source == 0)
    presenter->source = g_timeout_add_once (0, play_cue, presenter);
}

ShellPresenter *
shell_presenter_new (LudoContext *context, GtkWidget *window)
{
  ShellPresenter *presenter = g_new0 (ShellPresenter, 1);

  presenter->context = g_object_ref (context);
  presenter->window = window;

  g_signal_connect_swapped (context, "present", G_CALLBACK (on_present), presenter);
  return presenter;
}

void
shell_presenter_free (ShellPresenter *presenter)
{
  g_clear_handle_id (&presenter->source, g_source_remove);
  g_signal_handlers_disconnect_by_data (presenter->context, presenter);
  g_object_unref (presenter->context);

  g_free (presenter->cue);
  g_free (presenter);
}
