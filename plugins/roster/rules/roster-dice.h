#pragma once

#include "rol-character.h"

G_BEGIN_DECLS

void roster_roll_numbers (RolCharacter *character, LudoRandom *random);
/* Rolls a character. Its name, made from the syllables in @plugin_dir, is returned for the caller to free. */
char *roster_roll_character (RolCharacter *character, const char *plugin_dir, LudoRandom *random);

G_END_DECLS
