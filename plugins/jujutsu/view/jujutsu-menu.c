#include "jujutsu-menu.h"

#include "jujutsu-referee.h"
#include "jujutsu-text.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT (JUJUTSU_MAX_ENTRIES >= JUJUTSU_MAX_SIDE);
G_STATIC_ASSERT (JUJUTSU_MAX_ENTRIES >= JUJUTSU_MAX_SPELLS);

static JujutsuEntry *
add_entry (JujutsuMenu *menu, JujutsuAction action, GdkPaintable *picture, const char *title, char *detail)
{
  JujutsuEntry *entry = &menu->entries[menu->n_entries++];

  *entry = (JujutsuEntry){ picture, title, detail, JUJUTSU_NOBODY, TRUE, FALSE, action };
  return entry;
}

static JujutsuEntry *
add_fighter (JujutsuMenu *menu, JujutsuAction action, const JujutsuFighter *fighter)
{
  JujutsuEntry *entry = add_entry (menu, action, jujutsu_art_get_portrait (fighter->profile),
                                   jujutsu_text_name (fighter), NULL);

  entry->fighter = fighter->index;
  return entry;
}

static char *
list_spells (const JujutsuProfile *profile)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < profile->n_spells; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", _ (profile->spells[i].name));
  return g_string_free (text, FALSE);
}

static void
offer_characters (JujutsuMenu *menu, const JujutsuBattle *battle, JujutsuAction action)
{
  menu->prompt = g_strdup (_ ("Who acts now?"));
  menu->tip =
      _ ("Click a sorcerer, or press the number on the card. Above each curse is what it will do next.");

  for (action.actor = 0; action.actor < battle->n_sorcerers; action.actor++)
    {
      const JujutsuFighter *fighter = &battle->fighters[action.actor];
      JujutsuEntry *entry = add_fighter (menu, action, fighter);

      entry->is_allowed = jujutsu_referee_check_actor (battle, action.actor, FALSE, NULL);
      entry->detail = entry->is_allowed
                          ? list_spells (fighter->profile)
                          : g_strdup (fighter->life > 0 ? _ ("Has acted.") : _ ("Out of the battle."));
    }
}

static void
offer_actions (JujutsuMenu *menu, const JujutsuBattle *battle, JujutsuAction action)
{
  const JujutsuFighter *actor = &battle->fighters[action.actor];
  const JujutsuProfile *profile = actor->profile;

  menu->prompt = g_strdup_printf (_ ("What does %s do?"), jujutsu_text_name (actor));
  menu->tip = _ ("An attack fills the yellow bar of energy. A spell spends it, and does much more.");

  action.kind = JUJUTSU_ACTION_ATTACK;
  add_entry (menu, action, jujutsu_art_get_sign ("attack"), jujutsu_text_action_name (battle, &action),
             g_strdup_printf (_ ("Power %d. Gains %d energy."), profile->attack, profile->gain));

  action.kind = JUJUTSU_ACTION_SPELL;
  add_entry (menu, action, jujutsu_art_get_sign ("spell"), _ ("Spells"), list_spells (profile))->is_allowed =
      profile->n_spells > 0;

  action.kind = JUJUTSU_ACTION_GUARD;
  add_entry (menu, action, jujutsu_art_get_sign ("guard"), jujutsu_text_action_name (battle, &action),
             g_strdup_printf (_ ("Half damage this round. Gains %d energy."), profile->gain));
}

static void
offer_spells (JujutsuMenu *menu, const JujutsuBattle *battle, JujutsuAction action)
{
  const JujutsuFighter *actor = &battle->fighters[action.actor];

  menu->prompt = g_strdup_printf (_ ("Which spell? Energy: %d"), actor->energy);
  menu->tip = _ ("Each spell has its price in energy. If you are short of it, go back and attack.");

  for (action.spell = 0; action.spell < actor->profile->n_spells; action.spell++)
    {
      const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, &action);
      gboolean is_allowed = jujutsu_referee_check_spell (battle, &action, NULL);
      g_autofree char *what = jujutsu_text_spell (spell);
      GString *detail = g_string_new (NULL);

      if (is_allowed)
        jujutsu_text_append (detail, _ ("Costs %d energy."), spell->cost);
      else
        jujutsu_text_append (detail, _ ("Costs %d energy: %d short."), spell->cost,
                             spell->cost - actor->energy);
      jujutsu_text_append (detail, "%s", what);
      add_entry (menu, action, jujutsu_art_get_spell (spell), _ (spell->name), g_string_free (detail, FALSE))
          ->is_allowed = is_allowed;
    }
}

static void
offer_targets (JujutsuMenu *menu, const JujutsuBattle *battle, JujutsuAction action)
{
  gboolean at_curses = jujutsu_battle_aims_at_curses (battle, &action);

  /* Translators: %s is Attack or the name of a spell. */
  menu->prompt = g_strdup_printf (_ ("%s: choose a target"), jujutsu_text_action_name (battle, &action));
  menu->tip = _ ("Point at a target to see what would happen, and click it to go ahead.");

  for (action.target = 0; action.target < battle->n_fighters; action.target++)
    if (battle->fighters[action.target].is_curse == at_curses)
      {
        JujutsuEntry *entry = add_fighter (menu, action, &battle->fighters[action.target]);

        entry->is_move = entry->is_allowed = jujutsu_referee_check_target (battle, &action, NULL);
        entry->detail =
            entry->is_allowed ? jujutsu_text_preview (battle, &action) : g_strdup (_ ("Out of the battle."));
      }
}

static void
offer_confirmation (JujutsuMenu *menu, const JujutsuBattle *battle, JujutsuAction action)
{
  const JujutsuSpell *spell = jujutsu_battle_get_spell (battle, &action);
  GdkPaintable *picture =
      spell != NULL ? jujutsu_art_get_spell (spell)
                    : jujutsu_art_get_sign (action.kind == JUJUTSU_ACTION_GUARD ? "guard" : "attack");
  JujutsuEntry *entry =
      add_entry (menu, action, picture, _ ("Go Ahead"), jujutsu_text_preview (battle, &action));

  menu->prompt = jujutsu_text_action (battle, &action);
  menu->tip = _ ("The scene shows what would happen. Go ahead, or go back.");
  entry->fighter = action.target;
  entry->is_move = TRUE;
}

void
jujutsu_menu_clear (JujutsuMenu *menu)
{
  g_free (menu->prompt);
  for (int i = 0; i < menu->n_entries; i++)
    g_free (menu->entries[i].detail);
  *menu = (JujutsuMenu){ 0 };
}

void
jujutsu_menu_fill (JujutsuMenu *menu, JujutsuController *controller)
{
  static void (*const offers[JUJUTSU_STATE_LOST + 1]) (JujutsuMenu *, const JujutsuBattle *,
                                                       JujutsuAction) = {
    [JUJUTSU_STATE_CHOOSE_CHARACTER] = offer_characters, [JUJUTSU_STATE_CHOOSE_ACTION] = offer_actions,
    [JUJUTSU_STATE_CHOOSE_SPELL] = offer_spells,         [JUJUTSU_STATE_CHOOSE_TARGET] = offer_targets,
    [JUJUTSU_STATE_PERFORM] = offer_confirmation,
  };
  const JujutsuBattle *battle = jujutsu_controller_get_battle (controller);
  JujutsuState state = jujutsu_controller_get_state (controller);

  jujutsu_menu_clear (menu);
  if (offers[state] != NULL)
    offers[state](menu, battle, *jujutsu_controller_get_selection (controller));

  /* Only a coached mission explains each step; the others repeat their lesson. */
  if (!battle->setup->coach)
    menu->tip = *battle->setup->lesson != '\0' ? _ (battle->setup->lesson) : NULL;
}

int
jujutsu_menu_find_fighter (const JujutsuMenu *menu, int fighter)
{
  for (int i = 0; fighter != JUJUTSU_NOBODY && i < menu->n_entries; i++)
    if (menu->entries[i].fighter == fighter)
      return i;
  return -1;
}

gboolean
jujutsu_menu_select (JujutsuController *controller, const JujutsuAction *action, GError **error)
{
  switch (jujutsu_controller_get_state (controller))
    {
    case JUJUTSU_STATE_CHOOSE_CHARACTER:
      return jujutsu_controller_select_character (controller, action->actor, error);
    case JUJUTSU_STATE_CHOOSE_ACTION:
      return jujutsu_controller_select_action (controller, action->kind, error);
    case JUJUTSU_STATE_CHOOSE_SPELL:
      return jujutsu_controller_select_spell (controller, action->spell, error);
    case JUJUTSU_STATE_CHOOSE_TARGET:
      return jujutsu_controller_select_target (controller, action->target, error);
    default:
      return TRUE;
    }
}
