#include "shell-presenter.h"

#include "shell-sound.h"

struct _ShellPresenter
{
  LudoContext *context;
  GtkWidget *window;
  GString *text;
  char *cue;
  guint source;
};

/* The events of one move come together. Apart, each would cut off the one before it, so they are read as
 * one text, with the last one's sound. */
static void
flush (gpointer user_data)
{
  ShellPresenter *presenter = user_data;

  presenter->source = 0;
  if (presenter->cue != NULL)
    shell_sound_play (ludo_context_get_plugin (presenter->context), presenter->cue);
  if (presenter->text->len > 0)
    ludo_announce (presenter->window, presenter->text->str);
  g_clear_pointer (&presenter->cue, g_free);
  g_string_truncate (presenter->text, 0);
}

static void
on_present (ShellPresenter *presenter, LudoEvent *event)
{
  if (event->text != NULL && *event->text != '\0')
    g_string_append_printf (presenter->text, "%s%s", presenter->text->len > 0 ? "\n" : "", event->text);
  if (event->sound != NULL)
    {
      g_free (presenter->cue);
      presenter->cue = g_strdup (event->sound);
    }

  /* At the default priority, so that it does not wait for an animation to end. */
  if (presenter->source == 0)
    presenter->source = g_timeout_add_once (0, flush, presenter);
}

ShellPresenter *
shell_presenter_new (LudoContext *context, GtkWidget *window)
{
  ShellPresenter *presenter = g_new0 (ShellPresenter, 1);

  presenter->context = g_object_ref (context);
  presenter->window = window;
  presenter->text = g_string_new (NULL);
  g_signal_connect_swapped (context, "present", G_CALLBACK (on_present), presenter);
  return presenter;
}

void
shell_presenter_free (ShellPresenter *presenter)
{
  g_clear_handle_id (&presenter->source, g_source_remove);
  g_signal_handlers_disconnect_by_data (presenter->context, presenter);
  g_object_unref (presenter->context);
  g_string_free (presenter->text, TRUE);
  g_free (presenter->cue);
  g_free (presenter);
}
