#include "cli-player.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static struct termios echoing;

static void
restore_and_die (int number)
{
  tcsetattr (STDIN_FILENO, TCSANOW, &echoing);
  signal (number, SIG_DFL);
  raise (number);
}

static void
handle_fatal_signals (void (*handler) (int))
{
  for (guint i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    if (signal (fatal_signals[i], handler) == SIG_IGN)
      signal (fatal_signals[i], SIG_IGN);
}

static gboolean
stop_echo (void)
{
  struct termios silent;

  if (tcgetattr (STDIN_FILENO, &echoing) != 0)
    return FALSE;

  handle_fatal_signals (restore_and_die);
  silent = echoing;
  silent.c_lflag = (silent.c_lflag & ~ECHO) | ECHONL;
  /* A shell turns the echo back on when it suspends a job. */
  silent.c_cc[VSUSP] = _POSIX_VDISABLE;
  tcsetattr (STDIN_FILENO, TCSANOW, &silent);
  return TRUE;
}

static void
restore_echo (void)
{
  tcsetattr (STDIN_FILENO, TCSANOW, &echoing);
  handle_fatal_signals (SIG_DFL);
}

static char *
read_raw_line (void)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;
  ssize_t length = getline (&line, &capacity, stdin);

  if (length < 0)
    return NULL;

  while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
    line[--length] = '\0';
  /* A zero byte would cut the line down to another move. As a byte that is never UTF-8, it is refused. */
  for (ssize_t i = 0; i < length; i++)
    if (line[i] == '\0')
      line[i] = '\xff';
  return g_steal_pointer (&line);
}

char *
cli_read_line (const char *prompt, gboolean secret)
{
  gboolean prompts = prompt != NULL && isatty (STDIN_FILENO);
  gboolean silenced = secret && stop_echo ();
  char *line;

  if (prompts)
    {
      g_autofree char *printable = ludo_text_printable (prompt, FALSE);

      printf ("%s> ", printable);
    }
  fflush (stdout);
  line = read_raw_line ();
  if (silenced)
    restore_echo ();
  if (prompts && line == NULL)
    putchar ('\n');
  return line;
}
