#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

#define LUDO_TYPE_EVENT (ludo_event_get_type ())

/**
 * LudoEvent:
 * @name: an untranslated id, such as `hit`
 * @text: what happened, translated
 * @sound: (nullable): a cue: a `.wav` in the plugin's `sounds` folder, or the host's `move`, `good`, `bad`,
 *   `hit`, `magic`, `win` or `lose`
 * @values: (nullable): whatever the game's view needs to draw it
 *
 * Something that happened in a game. Immutable and reference counted, so a view can queue it. Only the
 * library allocates one.
 */
typedef struct
{
  char *name;
  char *text;
  char *sound;
  GVariant *values;
} LudoEvent;

GType ludo_event_get_type (void);
LudoEvent *ludo_event_new (const char *name, const char *text, const char *sound, GVariant *values);
LudoEvent *ludo_event_ref (LudoEvent *event);
void ludo_event_unref (LudoEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LudoEvent, ludo_event_unref)

G_END_DECLS
