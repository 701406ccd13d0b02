#include "jujutsu-referee.h"

#include <glib/gi18n-lib.h>

static const char *
get_name (const JujutsuBattle *battle, int fighter)
{
  return jujutsu_profile_get_name (battle->fighters[fighter].profile);
}

static gboolean
check_alive (const JujutsuBattle *battle, int fighter, GError **error)
{
  if (fighter < 0 || fighter >= battle->n_fighters)
    return ludo_refuse (error, _ ("There is no such fighter in this battle."));
  if (battle->fighters[fighter].life == 0)
    return ludo_refuse (error, _ ("%s is out of the battle."), get_name (battle, fighter));
  return TRUE;
}

static gboolean
refuse_unannounced (GError **error)
{
  return ludo_refuse (error, _ ("A curse can only do what it announced."));
}

gboolean
jujutsu_referee_check_actor (const JujutsuBattle *battle, int actor, gboolean curses_turn, GError **error)
{
  if (!check_alive (battle, actor, error))
    return FALSE;
  if (curses_turn)
    return actor == jujutsu_battle_get_next_curse (battle) || refuse_unannounced (error);
  if (battle->fighters[actor].is_curse)
    return ludo_refuse (error, _ ("%s is a curse, and it is the sorcerers’ turn."), get_name (battle, actor));
  if (battle->fighters[actor].acted)
    return ludo_refuse (error, _ ("%s has already acted this round."), get_name (battle, actor));
  return TRUE;
}

gboolean
jujutsu_referee_check_kind (const JujutsuBattle *battle, const JujutsuAction *action, GError **error)
{
  const JujutsuFighter *actor = &battle->fighters[action->actor];

  if (actor->is_curse)
    return action->kind == jujutsu_battle_get_intent (battle, action->actor).kind ||
           refuse_unannounced (error);
  if (action->kind == JUJUTSU_ACTION_NONE)
    return ludo_refuse (error, _ ("Choose an attack, a spell or Guard."));
  if (action->kind == JUJUTSU_ACTION_SPELL && actor->profile->n_spells == 0)
    return ludo_refuse (error, _ ("%s has no such spell."), get_name (battle, action->actor));
  return TRUE;
}

gboolean
jujutsu_referee_check_spell (const JujutsuBattle *battle, const JujutsuAction *action, GError **error)
{
  const JujutsuFighter *actor = &battle->fighters[action->actor];
  const JujutsuSpell *spell;

  if (actor->is_curse)
    return action->spell == actor->planned_spell || refuse_unannounced (error);
  if (action->spell < 0 || action->spell >= actor->profile->n_spells)
    return ludo_refuse (error, _ ("%s has no such spell."), get_name (battle, action->actor));

  spell = jujutsu_battle_get_spell (battle, action);
  if (spell->cost > actor->energy)
    /* Translators: a spell, its cost, a sorcerer and their energy. */
    return ludo_refuse (error, _ ("%s costs %d energy, and %s has only %d."), _ (spell->name), spell->cost,
                        get_name (battle, action->actor), actor->energy);
  return TRUE;
}

gboolean
jujutsu_referee_check_target (const JujutsuBattle *battle, const JujutsuAction *action, GError **error)
{
  gboolean at_curses = jujutsu_battle_aims_at_curses (battle, action);

  if (!jujutsu_battle_needs_target (battle, action))
    return action->target == JUJUTSU_NOBODY || ludo_refuse (error, _ ("That action takes no target."));
  if (action->target == JUJUTSU_NOBODY)
    return ludo_refuse (error, _ ("That action needs a target."));
  if (!check_alive (battle, action->target, error))
    return FALSE;
  if (battle->fighters[action->actor].is_curse)
    return action->target == jujutsu_battle_get_intent (battle, action->actor).target ||
           refuse_unannounced (error);
  if (battle->fighters[action->target].is_curse != at_curses)
    return ludo_refuse (error, at_curses ? _ ("The target has to be a curse.")
                                         : _ ("The target has to be a sorcerer."));
  return TRUE;
}
