#include "jujutsu-view.h"

#include "jujutsu-input.h"
#include "jujutsu-inspector.h"
#include "jujutsu-journal.h"
#include "jujutsu-narrator.h"
#include "jujutsu-observers.h"
#include "jujutsu-panel.h"
#include "jujutsu-text.h"
#include "jujutsu-verdict.h"

#include <glib/gi18n-lib.h>

struct _JujutsuView
{
  AdwBin parent_instance;

  LudoAdaptive *adaptive;
  JujutsuStage *stage;
  GtkWidget *field;
  GtkWidget *controls;
  JujutsuPanel *panel;
  GtkWidget *interlude;
  GtkLabel *caption;
  GtkWidget *skip;
  JujutsuJournal *journal;
  AdwBin *beside_panel;
  AdwBin *over_stage;
  GtkToggleButton *journal_toggle;
  GtkBox *curtain;
  GtkWidget *survivors;
  JujutsuVerdict *verdict;
  JujutsuInspector *inspector;

  LudoSession *session;
  JujutsuController *controller;
  JujutsuTimeline *timeline;
  JujutsuLesson *lesson;
  JujutsuNarrator *narrator;
  gboolean busy;
};

typedef enum
{
  PART_PANEL,
  PART_INTERLUDE,
  PART_VERDICT,
} Part;

static GParamSpec *busy_property;

static void jujutsu_view_interface_init (LudoViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (JujutsuView, jujutsu_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LUDO_TYPE_VIEW, jujutsu_view_interface_init))

static LudoContext *
get_context (JujutsuView *self)
{
  return ludo_session_get_context (self->session);
}

static const JujutsuBattle *
get_battle (JujutsuView *self)
{
  return jujutsu_controller_get_battle (self->controller);
}

static gboolean
is_mission (JujutsuView *self)
{
  return jujutsu_controller_get_expedition (self->controller) == NULL;
}

static void
set_busy (JujutsuView *self, gboolean busy)
{
  if (self->busy == busy)
    return;

  self->busy = busy;
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

static gboolean
jujutsu_view_grab_focus (GtkWidget *widget)
{
  JujutsuView *self = JUJUTSU_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->inspector)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->inspector));
  if (gtk_widget_get_visible (GTK_WIDGET (self->verdict)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->verdict));
  return gtk_widget_grab_focus (GTK_WIDGET (self->panel));
}

/* The focus follows, unless it is elsewhere in the window. It sits an interlude out where it is. */
static void
show_part (JujutsuView *self, Part part)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean follows = root != NULL && (gtk_root_get_focus (root) == NULL ||
                                      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->verdict), part == PART_VERDICT);
  gtk_widget_set_visible (self->controls, part != PART_VERDICT);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), !ludo_session_is_watching (self->session));
  gtk_widget_set_visible (self->interlude, part == PART_INTERLUDE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->beside_panel), part == PART_VERDICT);
  jujutsu_panel_offer (self->panel, part == PART_PANEL ? self->controller : NULL, self->lesson);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), FALSE);

  if (follows && part != PART_INTERLUDE)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* After an undo, or on opening a game, there is only the state of things to tell. */
static void
brief (JujutsuView *self)
{
  if (ludo_session_is_replaying (self->session))
    jujutsu_narrator_start_over (self->narrator);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (jujutsu_controller_is_fighting (self->controller))
    jujutsu_narrator_brief (self->narrator, get_battle (self), self->lesson);
  jujutsu_narrator_present (self->narrator, get_context (self), NULL);
}

static void
on_beat_began (JujutsuTimeline *timeline, const JujutsuBeat *beat, guint milliseconds, JujutsuView *self)
{
  if (beat->action.kind != JUJUTSU_ACTION_NONE)
    {
      g_autofree char *text = jujutsu_text_action (&beat->after, &beat->action);

      gtk_label_set_text (self->caption, text);
    }

  gtk_widget_set_visible (self->skip, TRUE);
  show_part (self, PART_INTERLUDE);
  jujutsu_stage_begin_beat (self->stage, beat, milliseconds);
}

/* In the log, to screen readers and in Satoru's bubble. */
static void
tell (JujutsuView *self, const JujutsuBeat *beat)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < beat->events->len; i++)
    {
      const LudoEvent *event = beat->events->pdata[i];

      jujutsu_journal_add (self->journal, event);
      jujutsu_narrator_add (self->narrator, event->text);
      if (event->values != NULL)
        g_string_append_printf (speech, "%s%s", speech->len > 0 ? "\n" : "",
                                g_variant_get_string (event->values, NULL));
    }

  /* His last words stay up through the start of a round, so that there is time to read them. */
  if (beat->action.kind != JUJUTSU_ACTION_NONE || speech->len > 0)
    jujutsu_stage_say (self->stage, speech->str);
}

static void
on_beat_landed (JujutsuTimeline *timeline, const JujutsuBeat *beat, gboolean skipped, JujutsuView *self)
{
  tell (self, beat);
  if (!skipped)
    {
      jujutsu_stage_land_beat (self->stage);
      jujutsu_narrator_present (self->narrator, get_context (self), beat->sound);
    }
}

static void
show_verdict (JujutsuView *self)
{
  gboolean is_won = jujutsu_battle_get_result (get_battle (self)) == LUDO_RESULT_WON;

  if (!ludo_session_is_replaying (self->session))
    jujutsu_narrator_present (self->narrator, get_context (self), is_won ? "win" : "lose");

  /* It covers the side that lost. */
  gtk_box_reorder_child_after (self->curtain, GTK_WIDGET (self->verdict), is_won ? self->survivors : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), TRUE);
  jujutsu_verdict_show (self->verdict, self->session, get_battle (self), self->lesson);
  jujutsu_stage_say (self->stage, "");
  show_part (self, PART_VERDICT);
}

static void
on_timeline_finished (JujutsuTimeline *timeline, JujutsuView *self)
{
  gboolean is_watching = ludo_session_is_watching (self->session);
  gboolean is_fighting = jujutsu_controller_is_fighting (self->controller);
  JujutsuBeat *draft = jujutsu_timeline_get_draft (timeline);

  /* What is said as a battle opens belongs to no action. */
  if (is_fighting)
    {
      tell (self, draft);
      g_ptr_array_set_size (draft->events, 0);
    }

  brief (self);
  jujutsu_stage_set_up (self->stage, get_battle (self), FALSE);
  gtk_widget_set_visible (self->skip, FALSE);

  if (is_fighting && !is_watching)
    show_part (self, PART_PANEL);
  else if (is_mission (self) && !is_watching)
    show_verdict (self);
  else
    show_part (self, PART_INTERLUDE);
  set_busy (self, FALSE);
}

static void
jujutsu_view_attach (LudoView *view, LudoSession *session)
{
  JujutsuView *self = JUJUTSU_VIEW (view);

  self->session = session;
  jujutsu_panel_attach (self->panel, session, self->stage);
}

static void
start_battle (JujutsuView *self)
{
  g_autofree char *title = g_strdup_printf (_ ("Round %d"), get_battle (self)->round);
  g_autoptr (LudoEvent) opening = ludo_event_new ("round", title, NULL, NULL);

  jujutsu_timeline_clear (self->timeline);
  jujutsu_narrator_start_over (self->narrator);
  jujutsu_panel_offer (self->panel, NULL, NULL);
  jujutsu_stage_set_up (self->stage, get_battle (self), FALSE);
  jujutsu_stage_say (self->stage, "");
  ludo_set_css_class (self->controls, "taught", is_mission (self));
  gtk_label_set_text (self->caption, "");
  jujutsu_journal_clear (self->journal);
  jujutsu_journal_add (self->journal, opening);
}

static void
start_lesson (JujutsuView *self)
{
  const char *dir = ludo_plugin_get_dir (ludo_context_get_plugin (get_context (self)));
  g_autoptr (GError) error = NULL;

  g_clear_object (&self->lesson);
  if (is_mission (self))
    self->lesson = jujutsu_lesson_load (dir, get_battle (self)->setup, &error);

  if (self->lesson != NULL)
    jujutsu_lesson_observe (self->lesson, self->controller);
  else if (error != NULL)
    ludo_context_show_message (get_context (self), error->message);
}

static void
jujutsu_view_bind (LudoView *view, LudoGame *game)
{
  JujutsuView *self = JUJUTSU_VIEW (view);
  JujutsuController *controller = jujutsu_game_get_controller (JUJUTSU_GAME (game));

  g_clear_object (&self->timeline);
  g_set_object (&self->controller, controller);
  self->timeline = jujutsu_timeline_new (controller);
  start_battle (self);
  start_lesson (self);

  jujutsu_animations_observe (controller, self->timeline);
  jujutsu_sounds_observe (controller, self->timeline);
  jujutsu_captions_observe (JUJUTSU_GAME (game), self->timeline);

  g_signal_connect_object (controller, "battle-started", G_CALLBACK (start_battle), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->timeline, "began", G_CALLBACK (on_beat_began), self);
  g_signal_connect (self->timeline, "landed", G_CALLBACK (on_beat_landed), self);
  g_signal_connect (self->timeline, "finished", G_CALLBACK (on_timeline_finished), self);
}

static void
keep_star (JujutsuView *self)
{
  const JujutsuBattle *battle = get_battle (self);

  if (self->lesson != NULL && jujutsu_lesson_is_learnt (self->lesson) &&
      jujutsu_battle_get_result (battle) == LUDO_RESULT_WON && !ludo_session_is_watching (self->session))
    jujutsu_honours_keep_star (get_context (self), battle->setup->id,
                               ludo_session_is_helped (self->session) ? JUJUTSU_STAR_HINTED
                                                                      : JUJUTSU_STAR_UNAIDED);
}

/* The milliseconds of one action. */
static guint
get_pace (JujutsuView *self)
{
  g_autofree char *pace = ludo_context_dup_preference (get_context (self), "pace");

  if (g_str_equal (pace, "slow"))
    return 2200;
  return g_str_equal (pace, "fast") ? 700 : 1300;
}

static void
jujutsu_view_update (LudoView *view)
{
  JujutsuView *self = JUJUTSU_VIEW (view);

  set_busy (self, TRUE);
  if (ludo_session_is_replaying (self->session))
    {
      jujutsu_timeline_skip (self->timeline);
      return;
    }

  keep_star (self);
  jujutsu_timeline_play (self->timeline, get_pace (self));
}

static gboolean
jujutsu_view_paces_events (LudoView *view)
{
  return TRUE;
}

static void
jujutsu_view_interface_init (LudoViewInterface *iface)
{
  iface->attach = jujutsu_view_attach;
  iface->bind = jujutsu_view_bind;
  iface->update = jujutsu_view_update;
  iface->paces_events = jujutsu_view_paces_events;
}

static void
on_move_chosen (JujutsuView *self, const char *move)
{
  if (!ludo_view_play (LUDO_VIEW (self), move))
    jujutsu_timeline_skip (self->timeline);
}

static void
skip_ahead (GtkWidget *widget, const char *action, GVariant *parameter)
{
  JujutsuView *self = JUJUTSU_VIEW (widget);

  if (jujutsu_timeline_is_playing (self->timeline))
    jujutsu_timeline_skip (self->timeline);
}

static void
inspect (GtkWidget *widget, const char *action, GVariant *fighter)
{
  JujutsuView *self = JUJUTSU_VIEW (widget);

  jujutsu_inspector_open (self->inspector, self->controller, g_variant_get_int32 (fighter));
  gtk_widget_set_can_focus (self->field, FALSE);
}

static void
on_inspector_closed (JujutsuView *self)
{
  gtk_widget_set_can_focus (self->field, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
is_desk_in_use (JujutsuView *self, gboolean has_controls, gboolean has_journal)
{
  return has_controls || has_journal;
}

/* With no room beside the cards, the log is laid over the stage on request. */
static void
adapt (JujutsuView *self)
{
  gboolean narrow = ludo_adaptive_get_narrow (self->adaptive);

  jujutsu_panel_set_narrow (self->panel, narrow);
  gtk_toggle_button_set_active (self->journal_toggle, FALSE);
  adw_bin_set_child (narrow ? self->beside_panel : self->over_stage, NULL);
  adw_bin_set_child (narrow ? self->over_stage : self->beside_panel, GTK_WIDGET (self->journal));
}

static void
jujutsu_view_map (GtkWidget *widget)
{
  JujutsuView *self = JUJUTSU_VIEW (widget);

  GTK_WIDGET_CLASS (jujutsu_view_parent_class)->map (widget);
  if (self->controller != NULL && !self->busy)
    {
      jujutsu_narrator_start_over (self->narrator);
      brief (self);
    }
}

static void
jujutsu_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, JUJUTSU_VIEW (object)->busy);
}

static void
jujutsu_view_dispose (GObject *object)
{
  JujutsuView *self = JUJUTSU_VIEW (object);

  g_clear_object (&self->timeline);
  G_OBJECT_CLASS (jujutsu_view_parent_class)->dispose (object);
}

static void
jujutsu_view_finalize (GObject *object)
{
  JujutsuView *self = JUJUTSU_VIEW (object);

  g_clear_object (&self->controller);
  g_clear_object (&self->lesson);
  jujutsu_narrator_free (self->narrator);
  G_OBJECT_CLASS (jujutsu_view_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-view.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, adaptive);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, stage);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, field);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, controls);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, panel);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, interlude);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, caption);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, skip);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, journal);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, beside_panel);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, over_stage);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, journal_toggle);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, curtain);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, survivors);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, verdict);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_inspector_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, adapt);
  gtk_widget_class_bind_template_callback (widget_class, is_desk_in_use);
}

static void
jujutsu_view_class_init (JujutsuViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = jujutsu_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = jujutsu_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = jujutsu_view_get_property;
  GTK_WIDGET_CLASS (klass)->map = jujutsu_view_map;
  GTK_WIDGET_CLASS (klass)->grab_focus = jujutsu_view_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = ludo_focus_children;

  busy_property = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, busy_property);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "battle.skip", NULL, skip_ahead);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "battle.inspect", "i", inspect);

  g_type_ensure (JUJUTSU_TYPE_INSPECTOR);
  g_type_ensure (JUJUTSU_TYPE_VERDICT);
  g_type_ensure (JUJUTSU_TYPE_JOURNAL);
  g_type_ensure (JUJUTSU_TYPE_PANEL);
  g_type_ensure (JUJUTSU_TYPE_STAGE);
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
jujutsu_view_init (JujutsuView *self)
{
  self->narrator = jujutsu_narrator_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  jujutsu_input_attach (GTK_WIDGET (self), self->field, self->stage, self->panel);
  adapt (self);
}
