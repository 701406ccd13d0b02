#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A signal's arguments need a GType. These register the battle's plain structs and its states. */

#define JUJUTSU_TYPE_FIGHTER (jujutsu_fighter_get_type ())
#define JUJUTSU_TYPE_SPELL (jujutsu_spell_get_type ())
#define JUJUTSU_TYPE_EFFECT (jujutsu_effect_get_type ())
#define JUJUTSU_TYPE_ACTION (jujutsu_action_get_type ())
#define JUJUTSU_TYPE_STATE (jujutsu_state_get_type ())

GType jujutsu_fighter_get_type (void);
GType jujutsu_spell_get_type (void);
GType jujutsu_effect_get_type (void);
GType jujutsu_action_get_type (void);
GType jujutsu_state_get_type (void);

G_END_DECLS
