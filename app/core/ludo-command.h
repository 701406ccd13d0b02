#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/**
 * LudoCall:
 *
 * One run of a plugin's terminal command: its arguments and flags.
 */
typedef struct _LudoCall LudoCall;

/**
 * LudoCommandFunc:
 * @call: the arguments and flags
 * @error: the reason for failing, which goes to standard error and may have several lines
 *
 * Runs a command. The exit status is 2 for %LUDO_ERROR_USAGE and 1 for any other error.
 *
 * Returns: whether it succeeded
 */
typedef gboolean (*LudoCommandFunc) (LudoCall *call, GError **error);

/**
 * LudoCommand:
 *
 * A plugin's own terminal command, `ludoteca-cli GAME COMMAND`. The host parses its line and gives it
 * `--help`.
 */
typedef struct _LudoCommand LudoCommand;

/* Texts are message ids (N_). @usage names the arguments, such as "FILE [NAME]", or is NULL. */
LudoCommand *ludo_plugin_add_command (LudoPlugin *plugin, const char *name, const char *usage,
                                      const char *summary, guint min_args, guint max_args,
                                      LudoCommandFunc func);
/* A NULL @value_name makes a switch. */
void ludo_command_add_flag (LudoCommand *command, const char *name, const char *value_name,
                            const char *description);
const char *ludo_command_get_name (const LudoCommand *command);
const char *ludo_command_get_summary (const LudoCommand *command);
/* @args follow the command's name. Prints the help and succeeds on --help. */
gboolean ludo_command_run (const LudoCommand *command, LudoContext *context, const char *const *args,
                           GError **error);

const char *ludo_call_get_arg (LudoCall *call, guint index);       /* NULL past the end */
const char *ludo_call_get_flag (LudoCall *call, const char *name); /* NULL if absent; "true" for a switch */
LudoContext *ludo_call_get_context (LudoCall *call);
/* Tab-separated cells to standard output, with no control characters. */
void ludo_call_print_row (LudoCall *call, const char *first_cell, ...) G_GNUC_NULL_TERMINATED;
/* One line to standard error. */
void ludo_call_warn (LudoCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
