#include "ludo-private.h"

/**
 * ludo_error_quark:
 *
 * Identifies the errors of [error@Ludo.Error].
 *
 * Returns: the error domain
 */
G_DEFINE_QUARK (ludo_error, ludo_error)

/**
 * ludo_fail:
 * @error: (out) (optional): where to put the error
 * @code: its kind
 * @format: a translated printf() format that names the cause
 * @...: its arguments
 *
 * Sets an error, for `return ludo_fail (error, …);`.
 *
 * Returns: %FALSE
 */
gboolean
ludo_fail (GError **error, LudoError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LUDO_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

/**
 * ludo_refuse:
 * @error: (out) (optional): where to put the error
 * @format: a translated printf() format that gives the reason
 * @...: its arguments
 *
 * Refuses a move, for `return ludo_refuse (error, …);` in a game's `play`.
 *
 * Returns: %FALSE
 */
gboolean
ludo_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LUDO_ERROR, LUDO_ERROR_REFUSED, format, args));
  va_end (args);
  return FALSE;
}
