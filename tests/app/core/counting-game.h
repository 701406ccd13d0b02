#pragma once

/* A game for testing the host. `add:N` and the secret `whisper:TEXT` add to a total, and the game is won at
 * exactly the option `target` and lost above it. An option `rivals` adds players who never score. */

#include <ludoteca.h>

void core_test_init (int *argc, char ***argv);
/* Each test starts with an empty data folder. */
void core_test_add (const char *path, GTestFunc test);
/* Writes a file under the test's own data folder, and returns its path. */
char *write_data_file (const char *relative_path, const char *content);
/* A loaded plugin; @extra_keys go into its manifest. */
LudoPlugin *counting_plugin_new (const char *extra_keys);
/* A game to ten, on the test's own data. */
LudoSession *counting_session_new (const char *extra_keys);
/* Plays moves separated by spaces, each of which must be accepted. */
void play_all (LudoSession *session, const char *moves);
void assert_total (LudoSession *session, int total);
void assert_flushed (void);
