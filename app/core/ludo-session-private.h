#pragma once

#include "ludo-plugin-private.h"

struct _LudoSession
{
  GObject parent_instance;

  LudoContext *context;
  LudoSave *save;
  LudoGame *game;
  char *autosave_path;
  gboolean scoring;
  gboolean watching;
  gboolean replaying;
  gboolean busy; /* inside the game, where an observer must not move */
};

G_GNUC_INTERNAL void ludo_session_autosave (LudoSession *session);
