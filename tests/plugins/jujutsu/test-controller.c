/* The state machine, tried with every call in every situation. */

#include "jujutsu-testing.h"

typedef enum
{
  PICK_SORCERER = JUJUTSU_STATE_LOST + 1, /* the calls before it change to the state of that number */
  PICK_CURSE,
  PICK_ATTACK,
  PICK_SPELLS,
  PICK_GUARD,
  PICK_FIRST_SPELL,
  PICK_SECOND_SPELL,
  AIM_AT_CURSE,
  AIM_AT_SORCERER,
  BACK,
  DO_ATTACK,
  DO_SPELL,
  DO_GUARD,
  N_CALLS
} Call;

#define S(name) JUJUTSU_STATE_##name
#define END N_CALLS
#define FIRST_CHOICE S (TURN_START), S (CHOOSE_CHARACTER)
#define CURSES_TURN FIRST_CHOICE, PICK_SORCERER, PICK_GUARD, DO_GUARD
#define READY_ATTACK FIRST_CHOICE, PICK_SORCERER, PICK_ATTACK, AIM_AT_CURSE

/* The sorcerer is Nobara, whose first spell hits all and whose second takes a target. The curse is Jogo. */
typedef struct
{
  const char *name;
  void (*arrange) (JujutsuBattle *battle);
  int path[12];
  JujutsuState state;
  int legal[8][2]; /* a call and the state that it leads to; any other call is illegal */
} Situation;

static void
jogo_attacks (JujutsuBattle *battle)
{
  testing_plan (battle, "jogo:attack:nobara");
}

static void
jogo_casts_meteor (JujutsuBattle *battle)
{
  testing_plan (battle, "jogo:meteor:nobara");
}

static void
jogo_casts_flames (JujutsuBattle *battle)
{
  testing_plan (battle, "jogo:flames");
}

static void
sorcerers_have_acted (JujutsuBattle *battle)
{
  for (int i = SATORU; i <= NOBARA; i++)
    battle->fighters[i].acted = TRUE;
}

static void
curses_have_acted (JujutsuBattle *battle)
{
  for (int i = JOGO; i <= FLYHEAD; i++)
    battle->fighters[i].acted = TRUE;
}

static void
all_have_acted (JujutsuBattle *battle)
{
  sorcerers_have_acted (battle);
  curses_have_acted (battle);
}

static void
last_blow (JujutsuBattle *battle)
{
  jogo_attacks (battle);
  for (int i = SATORU; i <= FLYHEAD; i++)
    battle->fighters[i].life = i == NOBARA || i == JOGO;
}

/* clang-format off */
static const Situation situations[] = {
  { "round-start", jogo_attacks, { END }, S (ROUND_START), { { S (TURN_START), S (TURN_START) }, { END } } },
  { "turn-start", jogo_attacks, { S (TURN_START), END }, S (TURN_START),
    { { S (CHOOSE_CHARACTER), S (CHOOSE_CHARACTER) }, { END } } },
  { "only-curses-left", sorcerers_have_acted, { S (TURN_START), END }, S (TURN_START),
    { { S (ENEMY_TURN), S (ENEMY_TURN) }, { END } } },
  { "nobody-left", all_have_acted, { S (TURN_START), END }, S (TURN_START),
    { { S (ROUND_START), S (ROUND_START) }, { END } } },
  { "choose-character", jogo_attacks, { FIRST_CHOICE, END }, S (CHOOSE_CHARACTER),
    { { PICK_SORCERER, S (CHOOSE_ACTION) }, { END } } },
  { "choose-action", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, END }, S (CHOOSE_ACTION),
    { { PICK_ATTACK, S (CHOOSE_TARGET) }, { PICK_SPELLS, S (CHOOSE_SPELL) }, { PICK_GUARD, S (PERFORM) },
      { BACK, S (CHOOSE_CHARACTER) }, { END } } },
  { "choose-spell", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, PICK_SPELLS, END }, S (CHOOSE_SPELL),
    { { PICK_FIRST_SPELL, S (PERFORM) }, { PICK_SECOND_SPELL, S (CHOOSE_TARGET) }, { BACK, S (CHOOSE_ACTION) },
      { END } } },
  { "aim-attack", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, PICK_ATTACK, END }, S (CHOOSE_TARGET),
    { { AIM_AT_CURSE, S (PERFORM) }, { BACK, S (CHOOSE_ACTION) }, { END } } },
  { "aim-spell", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, PICK_SPELLS, PICK_SECOND_SPELL, END },
    S (CHOOSE_TARGET), { { AIM_AT_CURSE, S (PERFORM) }, { BACK, S (CHOOSE_SPELL) }, { END } } },
  { "perform-attack", jogo_attacks, { READY_ATTACK, END }, S (PERFORM),
    { { DO_ATTACK, S (ENEMY_TURN) }, { BACK, S (CHOOSE_TARGET) }, { END } } },
  { "perform-aimed-spell", jogo_attacks,
    { FIRST_CHOICE, PICK_SORCERER, PICK_SPELLS, PICK_SECOND_SPELL, AIM_AT_CURSE, END }, S (PERFORM),
    { { DO_SPELL, S (ENEMY_TURN) }, { BACK, S (CHOOSE_TARGET) }, { END } } },
  { "perform-spell-on-all", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, PICK_SPELLS, PICK_FIRST_SPELL, END },
    S (PERFORM), { { DO_SPELL, S (ENEMY_TURN) }, { BACK, S (CHOOSE_SPELL) }, { END } } },
  { "perform-guard", jogo_attacks, { FIRST_CHOICE, PICK_SORCERER, PICK_GUARD, END }, S (PERFORM),
    { { DO_GUARD, S (ENEMY_TURN) }, { BACK, S (CHOOSE_ACTION) }, { END } } },
  { "enemy-turn", jogo_attacks, { CURSES_TURN, END }, S (ENEMY_TURN), { { PICK_CURSE, S (CHOOSE_ACTION) }, { END } } },
  { "enemy-turn-with-no-curse-left", curses_have_acted, { CURSES_TURN, END }, S (ENEMY_TURN),
    { { S (TURN_START), S (TURN_START) }, { END } } },
  { "curse-chooses-attack", jogo_attacks, { CURSES_TURN, PICK_CURSE, END }, S (CHOOSE_ACTION),
    { { PICK_ATTACK, S (CHOOSE_TARGET) }, { BACK, S (ENEMY_TURN) }, { END } } },
  { "curse-chooses-spells", jogo_casts_meteor, { CURSES_TURN, PICK_CURSE, END }, S (CHOOSE_ACTION),
    { { PICK_SPELLS, S (CHOOSE_SPELL) }, { BACK, S (ENEMY_TURN) }, { END } } },
  { "curse-chooses-aimed-spell", jogo_casts_meteor, { CURSES_TURN, PICK_CURSE, PICK_SPELLS, END }, S (CHOOSE_SPELL),
    { { PICK_SECOND_SPELL, S (CHOOSE_TARGET) }, { BACK, S (CHOOSE_ACTION) }, { END } } },
  { "curse-chooses-spell-on-all", jogo_casts_flames, { CURSES_TURN, PICK_CURSE, PICK_SPELLS, END }, S (CHOOSE_SPELL),
    { { PICK_FIRST_SPELL, S (PERFORM) }, { BACK, S (CHOOSE_ACTION) }, { END } } },
  { "curse-aims", jogo_attacks, { CURSES_TURN, PICK_CURSE, PICK_ATTACK, END }, S (CHOOSE_TARGET),
    { { AIM_AT_SORCERER, S (PERFORM) }, { BACK, S (CHOOSE_ACTION) }, { END } } },
  { "curse-attacks", jogo_attacks, { CURSES_TURN, PICK_CURSE, PICK_ATTACK, AIM_AT_SORCERER, END }, S (PERFORM),
    { { DO_ATTACK, S (TURN_START) }, { BACK, S (CHOOSE_TARGET) }, { END } } },
  { "curse-casts", jogo_casts_flames, { CURSES_TURN, PICK_CURSE, PICK_SPELLS, PICK_FIRST_SPELL, END }, S (PERFORM),
    { { DO_SPELL, S (TURN_START) }, { BACK, S (CHOOSE_SPELL) }, { END } } },
  { "won", last_blow, { READY_ATTACK, DO_ATTACK, END }, S (WON), { { END } } },
  { "lost", last_blow, { CURSES_TURN, PICK_CURSE, PICK_ATTACK, AIM_AT_SORCERER, DO_ATTACK, END }, S (LOST),
    { { END } } },
};
/* clang-format on */

static gboolean
make_call (JujutsuController *controller, int call, GError **error)
{
  switch (call)
    {
    case PICK_SORCERER:
    case PICK_CURSE:
      return jujutsu_controller_select_character (controller, call == PICK_CURSE ? JOGO : NOBARA, error);
    case PICK_ATTACK:
    case PICK_SPELLS:
    case PICK_GUARD:
      return jujutsu_controller_select_action (controller, JUJUTSU_ACTION_ATTACK + call - PICK_ATTACK, error);
    case PICK_FIRST_SPELL:
    case PICK_SECOND_SPELL:
      return jujutsu_controller_select_spell (controller, call - PICK_FIRST_SPELL, error);
    case AIM_AT_CURSE:
    case AIM_AT_SORCERER:
      return jujutsu_controller_select_target (controller, call == AIM_AT_CURSE ? JOGO : NOBARA, error);
    case BACK:
      return jujutsu_controller_go_back (controller, error);
    case DO_ATTACK:
      return jujutsu_controller_perform_attack (controller, error);
    case DO_SPELL:
      return jujutsu_controller_cast_spell (controller, error);
    case DO_GUARD:
      return jujutsu_controller_perform_guard (controller, error);
    default:
      return jujutsu_controller_change_state (controller, call, error);
    }
}

static JujutsuController *
reach (const Situation *situation)
{
  JujutsuSetup setup = testing_make_setup ("normal", 1);
  JujutsuController *controller = jujutsu_controller_new (&setup);

  situation->arrange (testing_rig (controller));
  for (const int *call = situation->path; *call != END; call++)
    g_assert_true (make_call (controller, *call, NULL));
  g_assert_cmpint (jujutsu_controller_get_state (controller), ==, situation->state);
  return controller;
}

/* The state that @call should lead to, or END. The way back can also be asked for by its state. */
static int
get_expected (const Situation *situation, int call)
{
  for (int i = 0; situation->legal[i][0] != END; i++)
    if (situation->legal[i][0] == call || (situation->legal[i][0] == BACK && situation->legal[i][1] == call))
      return situation->legal[i][1];
  return END;
}

static void
test_situation (gconstpointer situation)
{
  for (int call = 0; call < N_CALLS; call++)
    {
      g_autoptr (JujutsuController) controller = reach (situation);
      g_autoptr (JujutsuController) untouched = reach (situation);
      g_autoptr (GError) error = NULL;
      int expected = get_expected (situation, call);

      g_assert_cmpint (make_call (controller, call, &error), ==, expected != END);
      if (expected != END)
        {
          g_assert_cmpint (jujutsu_controller_get_state (controller), ==, expected);
          continue;
        }

      g_assert_error (error, LUDO_ERROR, LUDO_ERROR_REFUSED);
      g_assert_cmpint (jujutsu_controller_get_state (controller), ==,
                       jujutsu_controller_get_state (untouched));
      g_assert_cmpmem (jujutsu_controller_get_selection (controller), sizeof (JujutsuAction),
                       jujutsu_controller_get_selection (untouched), sizeof (JujutsuAction));
      testing_assert_same_fighters (testing_rig (controller), testing_rig (untouched));
    }
}

static void
test_spell_is_selected_until_going_back (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);

  make_call (controller, PICK_SORCERER, NULL);
  make_call (controller, PICK_SPELLS, NULL);
  g_assert_false (jujutsu_controller_has_spell_selected (controller));
  make_call (controller, PICK_SECOND_SPELL, NULL);
  g_assert_true (jujutsu_controller_has_spell_selected (controller));
  g_assert_cmpint (testing_rig (controller)->fighters[NOBARA].energy, ==, 50);
  make_call (controller, BACK, NULL);
  g_assert_false (jujutsu_controller_has_spell_selected (controller));
}

static void
test_refused_move_keeps_a_half_made_choice (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  JujutsuAction action = testing_parse (testing_rig (controller), "satoru:purple:jogo");

  make_call (controller, PICK_SORCERER, NULL);
  g_assert_false (jujutsu_controller_play (controller, &action, NULL));
  g_assert_cmpint (jujutsu_controller_get_state (controller), ==, S (CHOOSE_ACTION));
  g_assert_cmpint (jujutsu_controller_get_selection (controller)->actor, ==, NOBARA);
}

static void
trace_state (GObject *controller, GParamSpec *pspec, GString *trace)
{
  JujutsuState state;

  g_object_get (controller, "state", &state, NULL);
  g_string_append_printf (trace, "%s ",
                          g_enum_get_value (G_PARAM_SPEC_ENUM (pspec)->enum_class, state)->value_nick);
}

static void
test_both_sides_pass_through_the_same_states (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  g_autoptr (GString) trace = g_string_new (NULL);
  JujutsuAction action = testing_parse (testing_rig (controller), "satoru:red:mahito");

  jogo_casts_meteor (testing_rig (controller));
  g_signal_connect (controller, "notify::state", G_CALLBACK (trace_state), trace);
  g_assert_true (jujutsu_controller_play (controller, &action, NULL));
  g_assert_cmpstr (trace->str, ==,
                   "choose-action choose-spell choose-target perform enemy-turn "
                   "choose-action choose-spell choose-target perform turn-start choose-character ");
}

static void
meddle (JujutsuController *controller, const JujutsuFighter *source, const JujutsuFighter *target, int damage,
        gpointer observer)
{
  g_assert_false (jujutsu_controller_perform_attack (controller, NULL));
  g_assert_false (jujutsu_controller_go_back (controller, NULL));
  g_object_set_data (observer, "damage", GINT_TO_POINTER (damage));
}

static void
test_an_observer_cannot_meddle (void)
{
  g_autoptr (JujutsuController) controller = testing_start ("normal", 1);
  g_autoptr (GObject) observer = g_object_new (G_TYPE_OBJECT, NULL);

  jujutsu_controller_add_attack_observer (controller, meddle, observer);
  testing_perform (controller, "yuji:attack:jogo");
  g_assert_cmpint (GPOINTER_TO_INT (g_object_get_data (observer, "damage")), ==, 30);
  g_assert_cmpint (testing_rig (controller)->fighters[JOGO].life, ==, 120);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (situations); i++)
    {
      g_autofree char *path = g_strconcat ("/controller/every-call/", situations[i].name, NULL);

      g_test_add_data_func (path, &situations[i], test_situation);
    }
  g_test_add_func ("/controller/spell-is-selected-until-going-back", test_spell_is_selected_until_going_back);
  g_test_add_func ("/controller/refused-move-keeps-a-half-made-choice",
                   test_refused_move_keeps_a_half_made_choice);
  g_test_add_func ("/controller/both-sides-pass-through-the-same-states",
                   test_both_sides_pass_through_the_same_states);
  g_test_add_func ("/controller/an-observer-cannot-meddle", test_an_observer_cannot_meddle);
  return g_test_run ();
}
