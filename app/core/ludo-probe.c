/* Tries a module in a subprocess, since a constructor that faults kills whoever opens it. */

#include "ludo-plugin-private.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define DEFAULT_SECONDS 10
#define REPORT_FD 3
#define REPORT_SIZE 2048

/* Changes whenever the module, or the host that it is linked to, does. NULL if there is no such file. */
char *
ludo_module_stamp (const char *path)
{
  GStatBuf info;

  if (g_stat (path, &info) != 0)
    return NULL;
  return g_strdup_printf ("%s/%ju/%jd/%jd.%ld", ludo_get_version (), (uintmax_t) info.st_ino,
                          (intmax_t) info.st_size, (intmax_t) info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

/* A report is the fault's kind, a space and its detail. */
static char *
print_report (const LudoFault *fault)
{
  return g_strdup_printf ("%d %s", fault->kind, fault->detail != NULL ? fault->detail : "");
}

static gboolean
parse_report (const char *report, LudoFault *fault)
{
  char *end;
  guint64 kind = g_ascii_strtoull (report, &end, 10);

  if (end == report || *end != ' ' || kind > LUDO_FAULT_NO_PROBE)
    return FALSE;
  ludo_fault_set (fault, kind, end + 1);
  return TRUE;
}

int
ludo_private_probe_main (const char *dir)
{
  const struct rlimit no_core = { 0, 0 };
  g_autoptr (LudoPlugin) plugin = ludo_plugin_new (dir);
  g_autofree char *report = NULL;

  setrlimit (RLIMIT_CORE, &no_core);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  if (plugin->fault.kind == LUDO_FAULT_NONE)
    ludo_plugin_open_module (plugin);

  report = print_report (&plugin->fault);
  /* Leaves at once: the module's destructors are not on trial. */
  _exit (dprintf (REPORT_FD, "%.*s", REPORT_SIZE - 1, report) > 0 ? 0 : 1);
}

static char *
dup_cache_path (LudoPlugin *plugin)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, plugin->manifest.module_path, -1);

  return g_build_filename (g_get_user_cache_dir (), "ludoteca", "probes", name, NULL);
}

static gboolean
recall (LudoPlugin *plugin, const char *stamp, LudoFault *fault)
{
  g_autofree char *path = dup_cache_path (plugin);
  g_autofree char *text = NULL;

  return stamp != NULL && g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, stamp) &&
         text[strlen (stamp)] == '\n' && parse_report (text + strlen (stamp) + 1, fault);
}

/* A cache that cannot be written only costs another probe. */
static void
remember (LudoPlugin *plugin, const char *stamp, const LudoFault *fault)
{
  g_autofree char *path = dup_cache_path (plugin);
  g_autofree char *dir = g_path_get_dirname (path);
  g_autofree char *report = print_report (fault);
  g_autofree char *text = g_strconcat (stamp, "\n", report, NULL);

  g_mkdir_with_parents (dir, 0700);
  g_file_set_contents_full (path, text, -1,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}

void
ludo_probe_forget_failure (LudoPlugin *plugin)
{
  g_autofree char *path = NULL;

  if (plugin->fault.kind != LUDO_FAULT_CRASH && plugin->fault.kind != LUDO_FAULT_HANG)
    return;
  path = dup_cache_path (plugin);
  g_unlink (path);
}

static int
get_time_limit_ms (void)
{
  const char *text = g_getenv ("LUDOTECA_PROBE_SECONDS");
  guint64 seconds = DEFAULT_SECONDS;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 1, 3600, &seconds, NULL);
  return (int) seconds * 1000;
}

static GSubprocess *
spawn (LudoPlugin *plugin, int *report_fd, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *dir = ludo_get_dir (LUDO_DIR_HELPERS);
  g_autofree char *program = g_build_filename (dir, "ludoteca-probe", NULL);
  GSubprocess *process;
  int fds[2];

  if (!g_unix_open_pipe (fds, FD_CLOEXEC, error))
    return NULL;

  g_subprocess_launcher_take_fd (launcher, fds[1], REPORT_FD);
  process = g_subprocess_launcher_spawn (launcher, error, program, plugin->dir, NULL);
  if (process != NULL)
    *report_fd = fds[0];
  else
    close (fds[0]);
  return process;
}

static void
set_crash (LudoFault *fault, GSubprocess *process)
{
  gboolean killed = g_subprocess_get_if_signaled (process);
  const char *name = killed ? sigabbrev_np (g_subprocess_get_term_sig (process)) : NULL;
  g_autofree char *detail = killed ? g_strconcat ("SIG", name, NULL)
                                   : g_strdup_printf ("exit %d", g_subprocess_get_exit_status (process));

  ludo_fault_set (fault, LUDO_FAULT_CRASH, detail);
}

/* Logging out, Ctrl+C or a lack of memory can end any process, and says nothing of the module. */
static gboolean
was_ended_from_outside (GSubprocess *process)
{
  int number = g_subprocess_get_if_signaled (process) ? g_subprocess_get_term_sig (process) : 0;

  return number == SIGHUP || number == SIGINT || number == SIGTERM || number == SIGKILL;
}

/* Returns whether the result is worth remembering. The faults that a module reports are quick to find again,
 * and installing a library may cure them. */
static gboolean
run_probe (LudoPlugin *plugin, LudoFault *fault)
{
  g_autoptr (GError) error = NULL;
  GPollFD reader = { .fd = -1, .events = G_IO_IN };
  g_autoptr (GSubprocess) process = spawn (plugin, &reader.fd, &error);
  char report[REPORT_SIZE] = "";
  gboolean reported;
  int ready;

  if (process == NULL)
    {
      ludo_fault_set (fault, LUDO_FAULT_NO_PROBE, error->message);
      return FALSE;
    }

  do
    ready = g_poll (&reader, 1, get_time_limit_ms ());
  while (ready < 0 && errno == EINTR);

  reported = ready > 0 && read (reader.fd, report, sizeof report - 1) > 0 && parse_report (report, fault);
  close (reader.fd);
  /* A process that has already died keeps the status that it died with. */
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);

  if (reported)
    return fault->kind == LUDO_FAULT_NONE;
  if (ready <= 0)
    {
      ludo_fault_set (fault, LUDO_FAULT_HANG, NULL);
      return TRUE;
    }
  set_crash (fault, process);
  return !was_ended_from_outside (process);
}

/* Touches nothing in @plugin, so it can run on any thread. */
static void
find_fault (LudoPlugin *plugin, LudoFault *fault)
{
  g_autofree char *stamp = ludo_module_stamp (plugin->manifest.module_path);

  if (stamp == NULL)
    ludo_fault_set (fault, LUDO_FAULT_NO_MODULE, NULL);
  else if (!recall (plugin, stamp, fault) && run_probe (plugin, fault))
    remember (plugin, stamp, fault);
}

static gboolean
needs_probe (LudoPlugin *plugin)
{
  return plugin->fault.kind == LUDO_FAULT_NONE && !ludo_plugin_is_loaded (plugin);
}

/**
 * ludo_plugin_probe:
 * @plugin: a plugin
 * @error: why it cannot load
 *
 * Tries a new or changed module in a subprocess, for ten seconds at most (or `LUDOTECA_PROBE_SECONDS`), and
 * remembers the result. It opens nothing in this process.
 *
 * Returns: whether the module loads
 */
gboolean
ludo_plugin_probe (LudoPlugin *plugin, GError **error)
{
  g_return_val_if_fail (LUDO_IS_PLUGIN (plugin), FALSE);

  if (needs_probe (plugin))
    find_fault (plugin, &plugin->fault);
  return ludo_plugin_check (plugin, error);
}

static void
fault_free (gpointer data)
{
  LudoFault *fault = data;

  g_free (fault->detail);
  g_free (fault);
}

static void
probe_in_thread (GTask *task, gpointer plugin, gpointer fault, GCancellable *cancellable)
{
  find_fault (plugin, fault);
  g_task_return_boolean (task, TRUE);
}

/**
 * ludo_plugin_probe_async:
 * @plugin: a plugin
 * @cancellable: (nullable): stops waiting
 * @callback: called when it is done
 * @user_data: passed to it
 *
 * Runs [method@Ludo.Plugin.probe] without blocking.
 */
void
ludo_plugin_probe_async (LudoPlugin *plugin, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (plugin, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (LudoFault, 1), fault_free);
  g_task_set_return_on_cancel (task, TRUE);
  if (needs_probe (plugin))
    g_task_run_in_thread (task, probe_in_thread);
  else
    g_task_return_boolean (task, TRUE);
}

/**
 * ludo_plugin_probe_finish:
 * @plugin: the plugin
 * @result: what the callback was given
 * @error: why it cannot load
 *
 * Ends [method@Ludo.Plugin.probe_async].
 *
 * Returns: whether the module loads
 */
gboolean
ludo_plugin_probe_finish (LudoPlugin *plugin, GAsyncResult *result, GError **error)
{
  const LudoFault *fault;

  g_return_val_if_fail (g_task_is_valid (result, plugin), FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  fault = g_task_get_task_data (G_TASK (result));
  if (needs_probe (plugin))
    ludo_fault_set (&plugin->fault, fault->kind, fault->detail);
  return ludo_plugin_check (plugin, error);
}
