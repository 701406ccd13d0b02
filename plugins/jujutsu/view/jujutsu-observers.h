#pragma once

#include "jujutsu-game.h"
#include "jujutsu-timeline.h"

G_BEGIN_DECLS

/* The window's observers. Each writes its own part of the timeline's beats, and works without the others. */
void jujutsu_animations_observe (JujutsuController *controller, JujutsuTimeline *timeline);
void jujutsu_sounds_observe (JujutsuController *controller, JujutsuTimeline *timeline);
void jujutsu_captions_observe (JujutsuGame *game, JujutsuTimeline *timeline);

G_END_DECLS
