#include "jujutsu-move.h"

#include <glib/gi18n-lib.h>

char *
jujutsu_move_format (const JujutsuBattle *battle, const JujutsuAction *action)
{
  const JujutsuProfile *profiles = battle->setup->profiles;
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);
  const char *plain = action->kind == JUJUTSU_ACTION_GUARD ? "guard" : "attack";

  return g_strjoin (":", profiles[action->actor].id, spell != NULL ? spell->id : plain,
                    action->target != JUJUTSU_NOBODY ? profiles[action->target].id : NULL, NULL);
}

static gboolean
parse_fighter (const JujutsuBattle *battle, const char *id, int *fighter, GError **error)
{
  *fighter = jujutsu_setup_find (battle->setup, id);
  return *fighter != JUJUTSU_NOBODY || ludo_refuse (error, _ ("There is no “%s” in this battle."), id);
}

gboolean
jujutsu_move_parse (const JujutsuBattle *battle, const char *move, JujutsuAction *action, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (move, ":", 4);
  guint n_parts = g_strv_length (parts);

  *action = (JujutsuAction){ JUJUTSU_NOBODY, JUJUTSU_ACTION_SPELL, JUJUTSU_NO_SPELL, JUJUTSU_NOBODY };

  if (n_parts != 2 && n_parts != 3)
    return ludo_refuse (error,
                        _ ("A move names a sorcerer, an action and its target, as in satoru:attack:jogo."));
  if (!parse_fighter (battle, parts[0], &action->actor, error) ||
      (n_parts == 3 && !parse_fighter (battle, parts[2], &action->target, error)))
    return FALSE;

  if (g_str_equal (parts[1], "attack"))
    action->kind = JUJUTSU_ACTION_ATTACK;
  else if (g_str_equal (parts[1], "guard"))
    action->kind = JUJUTSU_ACTION_GUARD;
  else
    action->spell = jujutsu_profile_find_spell (battle->fighters[action->actor].profile, parts[1]);
  return TRUE;
}
