#pragma once

#include "jujutsu-scene.h"

G_BEGIN_DECLS

/* Spells in flight and their bursts, or the aim of a preview. */
void jujutsu_effects_draw_magic (const JujutsuScene *scene, GtkSnapshot *snapshot);
/* The numbers over the fighters, and the title of a new round, in the font of @widget. */
void jujutsu_effects_draw_numbers (const JujutsuScene *scene, GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
