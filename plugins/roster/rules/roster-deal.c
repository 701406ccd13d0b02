#include "roster-deal.h"

#include "rol-roster.h"

#include <glib/gi18n-lib.h>

static const char *const level_ids[ROSTER_N_LEVELS] = { "easy", "normal", "perfect", "human" };
static const char *const hand_keys[] = { "first", "second" };
static const char *const player_keys[] = { "player", "player2" };

const char *
roster_level_get_id (RosterLevel level)
{
  return level_ids[level];
}

static void
deal_hands (const RolRoster *roster, LudoRandom *random, JsonObject *setup)
{
  guint length = rol_roster_get_length (roster);
  guint hand_size = MIN (length / 2, ROSTER_MAX_HAND);
  g_autofree guint *deck = g_new (guint, length);

  for (guint i = 0; i < length; i++)
    deck[i] = i;
  ludo_random_shuffle (random, deck, length, sizeof *deck);
  for (guint hand = 0; hand < 2; hand++)
    {
      JsonArray *cards = json_array_new ();

      for (guint i = hand * hand_size; i < (hand + 1) * hand_size; i++)
        json_array_add_object_element (cards,
                                       rol_character_to_json (&rol_roster_get_characters (roster)[deck[i]]));
      json_object_set_array_member (setup, hand_keys[hand], cards);
    }
}

gboolean
roster_deal (LudoDeal *deal, JsonObject *setup, GError **error)
{
  RolReadFlags flags = ludo_deal_get_boolean (deal, "life-last") ? ROL_READ_LIFE_LAST : ROL_READ_DEFAULT;
  g_autoptr (RolRoster) roster = rol_roster_read_option (deal, "roster", flags, error);

  if (roster == NULL)
    return FALSE;
  if (rol_roster_get_length (roster) < 2 * ROSTER_MIN_HAND)
    return ludo_fail (error, LUDO_ERROR_INVALID, _ ("A tournament needs at least four characters."));
  deal_hands (roster, ludo_deal_get_random (deal), setup);
  ludo_setup_set_seed (setup, "seed", ludo_random_next (ludo_deal_get_random (deal)));
  json_object_set_string_member (setup, "opponent", ludo_deal_get_string (deal, "opponent"));
  json_object_set_boolean_member (setup, "own-roster", *ludo_deal_get_string (deal, "roster") != '\0');
  for (guint side = 0; side < 2; side++)
    {
      g_autofree char *name = ludo_text_printable (ludo_deal_get_string (deal, player_keys[side]), FALSE);

      json_object_set_string_member (setup, player_keys[side], g_strstrip (name));
    }
  return TRUE;
}

static gboolean
read_hand (RosterSetup *setup, JsonObject *object, guint hand, GError **error)
{
  guint least = hand == 0 ? ROSTER_MIN_HAND : setup->hand_size;
  guint most = hand == 0 ? ROSTER_MAX_HAND : setup->hand_size;
  JsonArray *cards = ludo_setup_get_array (object, hand_keys[hand], JSON_TYPE_OBJECT, least, most, error);

  if (cards == NULL)
    return FALSE;
  setup->hand_size = json_array_get_length (cards);
  for (guint i = 0; i < setup->hand_size; i++)
    if (!rol_character_from_json (json_array_get_object_element (cards, i), &setup->cards[hand][i], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_level (RosterSetup *setup, JsonObject *object, GError **error)
{
  const char *id = ludo_setup_get_string (object, "opponent", error);

  if (id == NULL)
    return FALSE;
  for (setup->level = 0; setup->level < ROSTER_N_LEVELS; setup->level++)
    if (g_str_equal (id, level_ids[setup->level]))
      return TRUE;
  return ludo_setup_reject ("opponent", error);
}

gboolean
roster_setup_read (RosterSetup *setup, JsonObject *object, GError **error)
{
  for (guint i = 0; i < 2; i++)
    {
      setup->players[i] = ludo_setup_get_string (object, player_keys[i], error);
      if (setup->players[i] == NULL || !read_hand (setup, object, i, error))
        return FALSE;
    }
  return read_level (setup, object, error) && ludo_setup_get_seed (object, "seed", &setup->seed, error) &&
         ludo_setup_get_boolean (object, "own-roster", &setup->own_roster, error);
}
