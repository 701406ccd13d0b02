#pragma once

#include "roster-opponent.h"

G_BEGIN_DECLS

/* A tournament's setup, checked. Its strings belong to the JSON object, which lasts as long as the game. */
typedef struct
{
  RolCharacter cards[2][ROSTER_MAX_HAND];
  guint hand_size;
  RosterLevel level;
  guint64 seed;
  const char *players[2];
  gboolean own_roster;
} RosterSetup;

gboolean roster_deal (LudoDeal *deal, JsonObject *setup, GError **error);
gboolean roster_setup_read (RosterSetup *setup, JsonObject *object, GError **error);
const char *roster_level_get_id (RosterLevel level);

G_END_DECLS
