/* Opens one plugin's module and reports on it, so that a crash or a hang takes only this process. */

#include "ludo-plugin-private.h"

int
main (int argc, char **argv)
{
  return argc == 2 ? ludo_private_probe_main (argv[1]) : 2;
}
