#include "jujutsu-battle.h"

#define ENERGY_PER_ROUND 10
#define FURY_PER_ROUND 5

/* The draws that each curse makes in a round. */
enum
{
  ROLL_CASTS,
  ROLL_SPELL,
  ROLL_HUNTS,
  ROLL_TARGET,
  ROLL_ORDER,
};

void
jujutsu_battle_init (JujutsuBattle *battle, const JujutsuSetup *setup)
{
  *battle =
      (JujutsuBattle){ .setup = setup, .n_sorcerers = setup->n_sorcerers, .n_fighters = setup->n_fighters };

  for (int i = 0; i < setup->n_fighters; i++)
    battle->fighters[i] = (JujutsuFighter){
      .profile = &setup->profiles[i],
      .index = i,
      .is_curse = i >= setup->n_sorcerers,
      .life = setup->profiles[i].life,
      .energy = setup->profiles[i].energy / 2,
      .planned_spell = JUJUTSU_NO_SPELL,
    };
}

static void
gain_energy (JujutsuFighter *fighter, int amount)
{
  fighter->energy = MIN (fighter->energy + amount, fighter->profile->energy);
}

/* A hash with no state, so that undoing a move cannot draw again. */
static int
roll (const JujutsuBattle *battle, const JujutsuFighter *curse, int draw, int bound)
{
  guint64 slot = curse->index - battle->n_sorcerers;
  guint64 position = (guint64) battle->round * 64 + slot * 8 + draw + 1;
  guint64 z = battle->setup->seed + G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) * position;

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (int) ((z ^ (z >> 31)) % bound);
}

static int
roll_spell (const JujutsuBattle *battle, const JujutsuFighter *curse)
{
  int affordable[JUJUTSU_MAX_SPELLS];
  int count = 0;

  for (int i = 0; i < curse->profile->n_spells; i++)
    if (curse->profile->spells[i].cost <= curse->energy)
      affordable[count++] = i;

  if (count == 0 || roll (battle, curse, ROLL_CASTS, 4) == 0)
    return JUJUTSU_NO_SPELL;
  return affordable[roll (battle, curse, ROLL_SPELL, count)];
}

static int
roll_target (const JujutsuBattle *battle, const JujutsuFighter *curse)
{
  int living[JUJUTSU_MAX_SIDE];
  int count = 0;
  int weakest = JUJUTSU_NOBODY;

  for (int i = 0; i < battle->n_sorcerers; i++)
    if (battle->fighters[i].life > 0)
      {
        living[count++] = i;
        if (weakest == JUJUTSU_NOBODY || battle->fighters[i].life < battle->fighters[weakest].life)
          weakest = i;
      }

  if (count == 0 || roll (battle, curse, ROLL_HUNTS, 3) == 0)
    return weakest;
  return living[roll (battle, curse, ROLL_TARGET, count)];
}

/* An insertion sort, which leaves the lower slot first on a tie. */
static void
roll_order (JujutsuBattle *battle)
{
  int keys[JUJUTSU_MAX_SIDE];

  for (int slot = 0; slot < battle->n_fighters - battle->n_sorcerers; slot++)
    {
      const JujutsuFighter *curse = &battle->fighters[battle->n_sorcerers + slot];
      int key = roll (battle, curse, ROLL_ORDER, 1000);
      int place = slot;

      for (; place > 0 && keys[place - 1] > key; place--)
        {
          keys[place] = keys[place - 1];
          battle->order[place] = battle->order[place - 1];
        }
      keys[place] = key;
      battle->order[place] = curse->index;
    }
}

void
jujutsu_battle_start_round (JujutsuBattle *battle)
{
  battle->round++;

  for (JujutsuFighter *fighter = battle->fighters; fighter < battle->fighters + battle->n_fighters; fighter++)
    {
      fighter->acted = fighter->guarding = fighter->marked = fighter->weakened = FALSE;
      fighter->shield = 0;

      if (fighter->life > 0 && fighter->is_curse)
        {
          fighter->planned_spell = roll_spell (battle, fighter);
          fighter->planned_target = roll_target (battle, fighter);
        }
      else if (fighter->life > 0 && battle->round > 1)
        gain_energy (fighter, ENERGY_PER_ROUND);
    }

  roll_order (battle);
}

static int
count_living (const JujutsuBattle *battle, int from, int to)
{
  int count = 0;

  for (int i = from; i < to; i++)
    count += battle->fighters[i].life > 0;
  return count;
}

LudoResult
jujutsu_battle_get_result (const JujutsuBattle *battle)
{
  if (count_living (battle, battle->n_sorcerers, battle->n_fighters) == 0)
    return LUDO_RESULT_WON;
  return count_living (battle, 0, battle->n_sorcerers) == 0 ? LUDO_RESULT_LOST : LUDO_RESULT_PLAYING;
}

int
jujutsu_battle_count_fallen (const JujutsuBattle *battle)
{
  return battle->n_sorcerers - count_living (battle, 0, battle->n_sorcerers);
}

static gboolean
is_ready (const JujutsuFighter *fighter)
{
  return fighter->life > 0 && !fighter->acted;
}

int
jujutsu_battle_get_next_sorcerer (const JujutsuBattle *battle)
{
  for (int i = 0; i < battle->n_sorcerers; i++)
    if (is_ready (&battle->fighters[i]))
      return i;
  return JUJUTSU_NOBODY;
}

int
jujutsu_battle_get_next_curse (const JujutsuBattle *battle)
{
  for (int i = 0; i < battle->n_fighters - battle->n_sorcerers; i++)
    if (is_ready (&battle->fighters[battle->order[i]]))
      return battle->order[i];
  return JUJUTSU_NOBODY;
}

const JujutsuSpell *
jujutsu_battle_get_spell (const JujutsuBattle *battle, const JujutsuAction *action)
{
  g_assert (battle->setup != NULL);

  if (action->spell == JUJUTSU_NO_SPELL)
    return NULL;
  return &battle->setup->profiles[action->actor].spells[action->spell];
}

gboolean
jujutsu_battle_needs_target (const JujutsuBattle *battle, const JujutsuAction *action)
{
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);

  return spell != NULL ? spell->reach != JUJUTSU_REACH_ALL : action->kind == JUJUTSU_ACTION_ATTACK;
}

gboolean
jujutsu_battle_aims_at_curses (const JujutsuBattle *battle, const JujutsuAction *action)
{
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);

  return !battle->fighters[action->actor].is_curse && (spell == NULL || spell->reach != JUJUTSU_REACH_FRIEND);
}

JujutsuAction
jujutsu_battle_get_intent (const JujutsuBattle *battle, int curse)
{
  const JujutsuFighter *fighter = &battle->fighters[curse];
  JujutsuActionKind kind =
      fighter->planned_spell == JUJUTSU_NO_SPELL ? JUJUTSU_ACTION_ATTACK : JUJUTSU_ACTION_SPELL;
  JujutsuAction intent = { curse, kind, fighter->planned_spell, fighter->planned_target };

  if (!jujutsu_battle_needs_target (battle, &intent))
    intent.target = JUJUTSU_NOBODY;
  else
    for (int i = 0; i < battle->n_sorcerers && battle->fighters[intent.target].life == 0; i++)
      intent.target = i;
  return intent;
}

/* 0 if the action does not hurt @target. */
static int
get_listed_power (const JujutsuBattle *battle, const JujutsuAction *action, const JujutsuFighter *target)
{
  const JujutsuFighter *actor = &battle->fighters[action->actor];
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);

  if (target->life == 0 || target->is_curse == actor->is_curse)
    return 0;
  if (spell == NULL)
    return target->index == action->target ? actor->profile->attack : 0;
  if (spell->reach != JUJUTSU_REACH_ALL && target->index != action->target)
    return spell->splash;
  return spell->late_power > 0 && target->acted ? spell->late_power : spell->power;
}

int
jujutsu_battle_get_damage (const JujutsuBattle *battle, const JujutsuAction *action, int target)
{
  const JujutsuFighter *actor = &battle->fighters[action->actor];
  const JujutsuFighter *victim = &battle->fighters[target];
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);
  int damage = get_listed_power (battle, action, victim);

  if (damage == 0)
    return 0;

  if (actor->is_curse)
    damage = damage * battle->setup->power / 100 +
             FURY_PER_ROUND * MAX (0, battle->round - JUJUTSU_FURY_ROUND + 1);
  if (actor->weakened)
    damage /= 2;
  if (victim->marked)
    damage += JUJUTSU_MARK_BONUS;
  if (spell == NULL || !(spell->traits & JUJUTSU_IGNORE_ARMOUR))
    damage -= victim->profile->armour;
  if (victim->guarding)
    damage /= 2;
  return MAX (damage, 1);
}

/* Returns the traits that took hold. */
static JujutsuTraits
spoil_intent (JujutsuFighter *curse, JujutsuTraits traits, int caster)
{
  const JujutsuSpell *planned =
      curse->planned_spell == JUJUTSU_NO_SPELL ? NULL : &curse->profile->spells[curse->planned_spell];
  JujutsuTraits applied = 0;

  if (traits & JUJUTSU_LURE && (planned == NULL || planned->reach != JUJUTSU_REACH_ALL))
    {
      curse->planned_target = caster;
      applied |= JUJUTSU_LURE;
    }
  if (traits & JUJUTSU_WEAKEN)
    {
      curse->weakened = TRUE;
      applied |= JUJUTSU_WEAKEN;
    }
  if (traits & JUJUTSU_INTERRUPT && planned != NULL)
    {
      curse->energy = MAX (0, curse->energy - planned->cost);
      curse->planned_spell = JUJUTSU_NO_SPELL;
      applied |= JUJUTSU_INTERRUPT;
    }
  return applied;
}

static void
afflict (JujutsuFighter *target, const JujutsuSpell *spell, int caster, JujutsuEffect *effect)
{
  effect->drained = MIN (spell->drain, target->energy);
  target->energy -= effect->drained;

  if (target->is_curse && !target->acted)
    {
      effect->applied = spoil_intent (target, spell->traits, caster);

      /* A drained curse cannot cast what it can no longer pay for. */
      if (target->planned_spell != JUJUTSU_NO_SPELL &&
          target->profile->spells[target->planned_spell].cost > target->energy)
        effect->applied |= spoil_intent (target, JUJUTSU_INTERRUPT, caster);
    }
  if (spell->traits & JUJUTSU_MARK)
    {
      target->marked = TRUE;
      effect->applied |= JUJUTSU_MARK;
    }
}

static void
help (JujutsuFighter *target, const JujutsuSpell *spell, JujutsuEffect *effect)
{
  if (spell->traits & JUJUTSU_SHIELD)
    effect->shielded = spell->power;
  if (spell->traits & JUJUTSU_HEAL)
    effect->healed = MIN (spell->power, target->profile->life - target->life);

  target->shield += effect->shielded;
  target->life += effect->healed;
}

static void
hurt (JujutsuBattle *battle, const JujutsuAction *action, JujutsuEffect *effect)
{
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);
  JujutsuFighter *target = &battle->fighters[effect->target];
  int damage = jujutsu_battle_get_damage (battle, action, effect->target);

  if (spell == NULL || !(spell->traits & JUJUTSU_IGNORE_SHIELD))
    effect->absorbed = MIN (damage, target->shield);
  effect->damage = damage - effect->absorbed;
  target->shield -= effect->absorbed;
  target->life = MAX (0, target->life - effect->damage);

  if (spell != NULL && target->life > 0)
    afflict (target, spell, action->actor, effect);
}

/* The chosen target first, and then the others in their order. */
static int
list_targets (const JujutsuBattle *battle, const JujutsuAction *action, int targets[JUJUTSU_MAX_SIDE])
{
  int count = 0;

  if (action->target != JUJUTSU_NOBODY)
    targets[count++] = action->target;
  if (action->kind == JUJUTSU_ACTION_SPELL)
    for (int i = 0; i < battle->n_fighters; i++)
      if (i != action->target && get_listed_power (battle, action, &battle->fighters[i]) > 0)
        targets[count++] = i;
  return count;
}

void
jujutsu_battle_perform (JujutsuBattle *battle, const JujutsuAction *action, JujutsuEffectFunc func,
                        gpointer user_data)
{
  JujutsuFighter *actor = &battle->fighters[action->actor];
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, action);
  int targets[JUJUTSU_MAX_SIDE];
  int n_targets = list_targets (battle, action, targets);

  actor->acted = TRUE;
  actor->guarding = action->kind == JUJUTSU_ACTION_GUARD;
  gain_energy (actor, spell != NULL ? -spell->cost : actor->profile->gain);

  for (int i = 0; i < n_targets; i++)
    {
      JujutsuEffect effect = { .target = targets[i], .nth = i };

      if (spell != NULL && spell->reach == JUJUTSU_REACH_FRIEND)
        help (&battle->fighters[targets[i]], spell, &effect);
      else
        hurt (battle, action, &effect);

      if (func != NULL)
        func (&effect, user_data);
    }
}

/* Writes @action once for each target that it can take, and returns where the list now ends. */
static JujutsuAction *
list_with_targets (const JujutsuBattle *battle, JujutsuAction action, JujutsuAction *end)
{
  gboolean at_curses = jujutsu_battle_aims_at_curses (battle, &action);
  int last = at_curses ? battle->n_fighters : battle->n_sorcerers;

  if (!jujutsu_battle_needs_target (battle, &action))
    *end++ = action;
  else
    for (action.target = at_curses ? battle->n_sorcerers : 0; action.target < last; action.target++)
      if (battle->fighters[action.target].life > 0)
        *end++ = action;
  return end;
}

int
jujutsu_battle_list_actions (const JujutsuBattle *battle, JujutsuAction actions[JUJUTSU_MAX_ACTIONS])
{
  JujutsuAction *end = actions;

  for (int i = 0; i < battle->n_sorcerers; i++)
    {
      const JujutsuFighter *actor = &battle->fighters[i];

      if (!is_ready (actor))
        continue;

      end = list_with_targets (
          battle, (JujutsuAction){ i, JUJUTSU_ACTION_ATTACK, JUJUTSU_NO_SPELL, JUJUTSU_NOBODY }, end);
      for (int spell = 0; spell < actor->profile->n_spells; spell++)
        if (actor->profile->spells[spell].cost <= actor->energy)
          end = list_with_targets (battle, (JujutsuAction){ i, JUJUTSU_ACTION_SPELL, spell, JUJUTSU_NOBODY },
                                   end);
      *end++ = (JujutsuAction){ i, JUJUTSU_ACTION_GUARD, JUJUTSU_NO_SPELL, JUJUTSU_NOBODY };
    }
  return (int) (end - actions);
}
