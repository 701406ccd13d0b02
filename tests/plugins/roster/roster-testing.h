#pragma once

#include "rol-roster.h"

#define KAREN "Karen elf 12 4 5 7 8 2"
#define WILLOW "Willow nan 18 5 6 3 8 2"

/* @text must have no bad row. */
RolRoster *read_text (const char *text);
/* Characters as "name|species|life|five numbers" lines, which a failed assertion shows well. */
char *list_characters (const RolCharacter *characters, guint length);
void assert_roster (const RolRoster *roster, const char *expected);
void assert_bytes (GBytes *bytes, const char *expected);
/* The plugin's rules, with no module and so no GTK. */
LudoContext *new_context (void);
