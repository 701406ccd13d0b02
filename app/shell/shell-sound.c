#include "shell-sound.h"

#include <gtk/gtk.h>

#ifdef HAVE_GSOUND
#include <gsound.h>
#endif

static void
ring_bell (gpointer unused)
{
  gdk_display_beep (gdk_display_get_default ());
}

#ifdef HAVE_GSOUND

/* How long a failure stands before the audio is tried again. */
#define RETRY_TIME (30 * G_TIME_SPAN_SECOND)

static GSoundContext *
open_audio (void)
{
  GSoundContext *context = gsound_context_new (NULL, NULL);

  if (context == NULL)
    return NULL;

  /* With no sound card ALSA has nothing to offer, and says so at length on standard error. */
  if (!g_file_test ("/proc/asound/card0", G_FILE_TEST_EXISTS) && g_getenv ("CANBERRA_DRIVER") == NULL)
    gsound_context_set_driver (context, "pulse", NULL);

  /* The desktop's switch for alert sounds is not the one for games. */
  gsound_context_set_attributes (context, NULL, GSOUND_ATTR_CANBERRA_ENABLE, "1", GSOUND_ATTR_MEDIA_ROLE,
                                 "game", NULL);
  if (!gsound_context_open (context, NULL))
    g_clear_object (&context);
  return context;
}

/* Reaching the sound server can block, so this runs on one thread of its own. */
static void
play_in_thread (gpointer data, gpointer unused)
{
  static GSoundContext *context;
  static gint64 next_try;
  g_autofree char *path = data;

  if (context == NULL && g_get_monotonic_time () >= next_try)
    {
      context = open_audio ();
      next_try = g_get_monotonic_time () + RETRY_TIME;
    }
  if (context == NULL ||
      !gsound_context_play_simple (context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path, NULL))
    g_idle_add_once (ring_bell, NULL);
}

static void
play_file (const char *path)
{
  static GThreadPool *pool;

  if (pool == NULL)
    pool = g_thread_pool_new (play_in_thread, NULL, 1, TRUE, NULL);

  /* A sound that would come late is better dropped. */
  if (pool != NULL && g_thread_pool_unprocessed (pool) < 2)
    g_thread_pool_push (pool, g_strdup (path), NULL);
}

#else

static void
play_file (const char *path)
{
  ring_bell (NULL);
}

#endif

void
shell_sound_play (LudoPlugin *plugin, const char *cue)
{
  g_autofree char *assets = ludo_get_dir (LUDO_DIR_ASSETS);
  const char *folders[] = { ludo_plugin_get_dir (plugin), assets };

  if (!g_settings_get_boolean (ludo_get_settings (), "sound"))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/sounds/%s.wav", folders[i], cue);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        {
          play_file (path);
          return;
        }
    }
}
