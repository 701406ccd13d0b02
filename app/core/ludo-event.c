#include "ludo-private.h"

G_DEFINE_BOXED_TYPE (LudoEvent, ludo_event, ludo_event_ref, ludo_event_unref)

/**
 * ludo_event_new:
 * @name: an untranslated id
 * @text: what happened, translated
 * @sound: (nullable): a sound cue
 * @values: (nullable): what a view needs to draw it; a floating reference is taken
 *
 * Makes an event, for [method@Ludo.Game.emit_event] or [method@Ludo.Context.present].
 *
 * Returns: (transfer full): the event
 */
LudoEvent *
ludo_event_new (const char *name, const char *text, const char *sound, GVariant *values)
{
  LudoEvent *event;

  g_return_val_if_fail (name != NULL && text != NULL, NULL);

  event = g_atomic_rc_box_new0 (LudoEvent);
  event->name = g_strdup (name);
  event->text = g_strdup (text);
  event->sound = g_strdup (sound);
  event->values = values != NULL ? g_variant_ref_sink (values) : NULL;
  return event;
}

/**
 * ludo_event_ref:
 * @event: an event
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @event
 */
LudoEvent *
ludo_event_ref (LudoEvent *event)
{
  return g_atomic_rc_box_acquire (event);
}

static void
clear (gpointer data)
{
  LudoEvent *event = data;

  g_free (event->name);
  g_free (event->text);
  g_free (event->sound);
  g_clear_pointer (&event->values, g_variant_unref);
}

/**
 * ludo_event_unref:
 * @event: (transfer full): an event
 *
 * Drops a reference.
 */
void
ludo_event_unref (LudoEvent *event)
{
  g_atomic_rc_box_release_full (event, clear);
}
