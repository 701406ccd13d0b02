/* Modules that fail to load, one for each macro. */

#include <ludoteca.h>
#include <signal.h>
#include <unistd.h>

#if defined(BROKEN_crash) || defined(BROKEN_hang)
__attribute__ ((constructor)) static void
on_load (void)
{
#ifdef BROKEN_crash
  /* Past any handler of a sanitizer. */
  signal (SIGSEGV, SIG_DFL);
  raise (SIGSEGV);
#endif
  for (;;)
    pause ();
}
#endif

#ifndef BROKEN_no_entry
void function_that_nobody_defines (void);

void
ludo_plugin_register (LudoPlugin *plugin)
{
#ifdef BROKEN_undefined_symbol
  function_that_nobody_defines ();
#endif
}
#endif
