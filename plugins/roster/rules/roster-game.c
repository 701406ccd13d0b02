#include "roster-game.h"

#include "roster-deal.h"
#include "roster-questions.h"
#include "roster-story.h"

#include <glib/gi18n-lib.h>

struct _RosterGame
{
  GObject parent_instance;

  RosterSetup setup;
  RosterOpponent *opponent; /* NULL between two people */
  RosterTrick tricks[2 * ROSTER_MAX_HAND];
  guint current;
};

static void roster_game_iface_init (LudoGameInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RosterGame, roster_game, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (LUDO_TYPE_GAME, roster_game_iface_init))

guint
roster_trick_get_hand (const RosterTrick *trick, guint side)
{
  return side ^ trick->second_half;
}

int
roster_trick_get_card (const RosterTrick *trick, guint side)
{
  if (side == trick->leader)
    return trick->stage == ROSTER_TRICK_TO_LEAD ? -1 : (int) trick->lead.card;
  return trick->stage == ROSTER_TRICK_DONE ? (int) trick->answer : -1;
}

const RolCharacter *
roster_trick_get_character (const RosterTrick *trick, guint side)
{
  int card = roster_trick_get_card (trick, side);

  return card < 0 ? NULL : &trick->before.cards[roster_trick_get_hand (trick, side)][card];
}

int
roster_trick_get_winner (const RosterTrick *trick)
{
  const RolCharacter *a = roster_trick_get_character (trick, 0);
  const RolCharacter *b = roster_trick_get_character (trick, 1);

  if (a == NULL || b == NULL || a->stats[trick->lead.stat] == b->stats[trick->lead.stat])
    return -1;
  return b->stats[trick->lead.stat] > a->stats[trick->lead.stat];
}

guint
roster_trick_get_turn (const RosterTrick *trick)
{
  return trick->stage == ROSTER_TRICK_TO_LEAD ? trick->leader : !trick->leader;
}

guint
roster_game_get_n_tricks (RosterGame *self)
{
  return 2 * self->setup.hand_size;
}

guint
roster_game_get_current (RosterGame *self)
{
  return self->current;
}

const RosterTrick *
roster_game_get_trick (RosterGame *self, guint index)
{
  return &self->tricks[index];
}

int
roster_game_get_score (RosterGame *self, guint side, guint n_tricks)
{
  int score = 0;

  for (guint i = 0; i < MIN (n_tricks, self->current); i++)
    score += self->tricks[i].points[side];
  return score;
}

int
roster_game_get_scale (RosterGame *self)
{
  int first = roster_find_scale (self->setup.cards[0], self->setup.hand_size);
  int second = roster_find_scale (self->setup.cards[1], self->setup.hand_size);

  return MAX (first, second);
}

RosterLevel
roster_game_get_level (RosterGame *self)
{
  return self->setup.level;
}

const char *
roster_game_get_side_name (RosterGame *self, guint side)
{
  if (side == 1 && self->opponent != NULL)
    return _ ("Computer");
  if (*self->setup.players[side] != '\0')
    return self->setup.players[side];
  if (self->opponent != NULL)
    return _ ("Player");
  return side == 0 ? _ ("Player 1") : _ ("Player 2");
}

static gboolean
is_over (RosterGame *self)
{
  return self->current == roster_game_get_n_tricks (self);
}

LudoResult
roster_game_get_result (RosterGame *self)
{
  int margin =
      roster_game_get_score (self, 0, self->current) - roster_game_get_score (self, 1, self->current);

  if (!is_over (self))
    return LUDO_RESULT_PLAYING;
  if (margin == 0)
    return LUDO_RESULT_DRAWN;
  return margin > 0 ? LUDO_RESULT_WON : LUDO_RESULT_LOST;
}

/* An event's value is the trick that is on the table when it is told. Takes @text. */
static void
tell (RosterGame *self, const char *name, const char *sound, char *text)
{
  g_autoptr (LudoEvent) event = ludo_event_new (name, text, sound, g_variant_new_uint32 (self->current));

  ludo_game_emit_event (LUDO_GAME (self), event);
  g_free (text);
}

static void
open_trick (RosterGame *self)
{
  RosterTrick *trick = &self->tricks[self->current];

  trick->second_half = self->current >= self->setup.hand_size;
  if (self->current % self->setup.hand_size == 0)
    roster_half_init (&trick->before, self->setup.cards, self->setup.hand_size);
  else
    {
      trick->before = trick[-1].before;
      roster_half_play (&trick->before, trick[-1].lead, trick[-1].answer);
    }
  trick->leader = roster_half_get_leader (&trick->before) ^ trick->second_half;
  if (self->current == self->setup.hand_size)
    tell (self, "half", "magic", g_strdup (_ ("Second half: the sides swap their cards.")));
}

static void
play_lead (RosterGame *self, RosterLead lead)
{
  RosterTrick *trick = &self->tricks[self->current];

  trick->lead = lead;
  trick->stage = ROSTER_TRICK_TO_ANSWER;
  tell (self, "lead", "move", roster_tell_lead (self, trick));
}

static void
finish (RosterGame *self)
{
  g_autofree char *title = roster_tell_ending (self);
  g_autofree char *score = roster_tell_score (self);

  tell (self, "end", roster_tell_mood (self) == LUDO_RESULT_LOST ? "lose" : "win",
        g_strjoin (" ", title, score, NULL));
}

static void
play_answer (RosterGame *self, guint card)
{
  RosterTrick *trick = &self->tricks[self->current];
  int margin = roster_half_get_margin (&trick->before, trick->lead, card);
  int winner;

  trick->answer = card;
  trick->stage = ROSTER_TRICK_DONE;
  trick->points[margin > 0 ? trick->leader : !trick->leader] = ABS (margin);
  winner = roster_trick_get_winner (trick);
  tell (self, "trick",
        winner < 0                              ? "move"
        : winner == 1 && self->opponent != NULL ? "bad"
                                                : "good",
        roster_tell_trick (self, trick));
  self->current++;
  if (is_over (self))
    finish (self);
  else
    open_trick (self);
}

static void
play_computer (RosterGame *self)
{
  while (self->opponent != NULL && !is_over (self) &&
         roster_trick_get_turn (&self->tricks[self->current]) == 1)
    {
      const RosterTrick *trick = &self->tricks[self->current];

      if (trick->stage == ROSTER_TRICK_TO_LEAD)
        play_lead (self, roster_opponent_lead (self->opponent, &trick->before));
      else
        play_answer (self, roster_opponent_answer (self->opponent, &trick->before, trick->lead));
    }
}

static gboolean
roster_game_start (LudoGame *game, JsonObject *setup, guint rules_version, GError **error)
{
  RosterGame *self = ROSTER_GAME (game);

  if (!roster_setup_read (&self->setup, setup, error))
    return FALSE;
  open_trick (self);
  if (self->setup.level != ROSTER_LEVEL_HUMAN)
    self->opponent = roster_opponent_new (self->setup.level, self->setup.seed, &self->tricks[0].before);
  return TRUE;
}

static void
list_card (const RosterTrick *trick, const RolCharacter *character, guint card, LudoMoves *moves)
{
  gboolean leading = trick->stage == ROSTER_TRICK_TO_LEAD;

  for (RolStat stat = 0; stat < ROL_N_STATS; stat++)
    if (leading ? roster_half_is_free (&trick->before, stat) : stat == trick->lead.stat)
      {
        g_autofree char *id =
            leading ? g_strdup_printf ("lead:%u:%u", card, stat) : g_strdup_printf ("answer:%u", card);

        ludo_moves_add (moves, id, "%s: %s %d", character->name, rol_stat_get_label (stat),
                        character->stats[stat]);
      }
}

static void
roster_game_list_moves (LudoGame *game, LudoMoves *moves)
{
  RosterGame *self = ROSTER_GAME (game);
  const RosterTrick *trick = &self->tricks[self->current];
  guint hand;

  if (is_over (self))
    return;
  hand = roster_trick_get_hand (trick, roster_trick_get_turn (trick));
  for (guint card = 0; card < self->setup.hand_size; card++)
    if (roster_half_holds (&trick->before, hand, card))
      list_card (trick, &self->setup.cards[hand][card], card, moves);
}

/* Reads WORD followed by @n_digits of ":DIGIT". */
static gboolean
parse_move (const char *move, const char *word, guint *digits, guint n_digits)
{
  if (!g_str_has_prefix (move, word))
    return FALSE;
  move += strlen (word);
  for (guint i = 0; i < n_digits; i++, move += 2)
    {
      if (move[0] != ':' || !g_ascii_isdigit (move[1]))
        return FALSE;
      digits[i] = move[1] - '0';
    }
  return *move == '\0';
}

static gboolean
roster_game_play (LudoGame *game, const char *move, GError **error)
{
  RosterGame *self = ROSTER_GAME (game);
  const RosterTrick *trick = &self->tricks[self->current];
  guint digits[2] = { 0 };
  gboolean leading;

  if (is_over (self))
    return ludo_refuse (error, _ ("The tournament is over."));
  leading = trick->stage == ROSTER_TRICK_TO_LEAD;
  if (leading && (!parse_move (move, "lead", digits, 2) || digits[1] >= ROL_N_STATS))
    /* Translators: leave "lead" as it is. */
    return ludo_refuse (error, _ ("It is your lead. Play lead:CARD:STAT, counting both from 0."));
  if (!leading && !parse_move (move, "answer", digits, 1))
    /* Translators: leave "answer:" as it is. */
    return ludo_refuse (error, _ ("You have to answer. Play answer:CARD, counting from 0."));
  if (!roster_half_holds (&trick->before, roster_trick_get_hand (trick, roster_trick_get_turn (trick)),
                          digits[0]))
    return ludo_refuse (error, _ ("That card is not in your hand."));
  if (leading && !roster_half_is_free (&trick->before, digits[1]))
    return ludo_refuse (error, _ ("That characteristic has already been named in this half."));

  if (leading)
    play_lead (self, (RosterLead){ digits[0], digits[1] });
  else
    play_answer (self, digits[0]);
  play_computer (self);
  return TRUE;
}

static char *
roster_game_describe (LudoGame *game)
{
  return roster_tell_table (ROSTER_GAME (game));
}

static LudoResult
roster_game_outcome (LudoGame *game, LudoOutcome *outcome)
{
  /* Anybody can write a roster with a million life points, so those games have tables of their own. */
  static const char *const modes[ROSTER_N_LEVELS][2] = {
    { N_ ("Easy"), N_ ("Easy, Own Roster") },
    { N_ ("Normal"), N_ ("Normal, Own Roster") },
    { N_ ("Perfect"), N_ ("Perfect, Own Roster") },
    { N_ ("Two Players"), N_ ("Two Players, Own Roster") },
  };
  RosterGame *self = ROSTER_GAME (game);
  g_autofree char *mode =
      g_strconcat (roster_level_get_id (self->setup.level), self->setup.own_roster ? "-own" : NULL, NULL);

  ludo_outcome_set_mode (outcome, mode, modes[self->setup.level][self->setup.own_roster]);
  for (guint side = 0; side < 2; side++)
    {
      int score = roster_game_get_score (self, side, self->current);

      if (self->opponent == NULL)
        ludo_outcome_add_player (outcome, roster_game_get_side_name (self, side), score);
      else if (side == 0)
        ludo_outcome_add_player (outcome, self->setup.players[0], score);
      else
        ludo_outcome_add_computer (outcome, score);
    }
  return roster_game_get_result (self);
}

static void
roster_game_finalize (GObject *object)
{
  RosterGame *self = ROSTER_GAME (object);

  g_clear_pointer (&self->opponent, roster_opponent_free);

  G_OBJECT_CLASS (roster_game_parent_class)->finalize (object);
}

static void
roster_game_iface_init (LudoGameInterface *iface)
{
  iface->deal = roster_deal;
  iface->start = roster_game_start;
  iface->list_moves = roster_game_list_moves;
  iface->play = roster_game_play;
  iface->describe = roster_game_describe;
  iface->outcome = roster_game_outcome;
}

static void
roster_game_class_init (RosterGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = roster_game_finalize;
}

static void
roster_game_init (RosterGame *self)
{
}
