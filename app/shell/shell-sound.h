#pragma once

#include <ludoteca.h>

/* Plays a cue from the plugin's sounds folder, or else the host's, unless sound is off. It returns at once.
 * With no audio, the display's bell rings instead. */
void shell_sound_play (LudoPlugin *plugin, const char *cue);
