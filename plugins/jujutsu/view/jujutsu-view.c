#include "jujutsu-view.h"

#include "jujutsu-campaign.h"
#include "jujutsu-journal.h"
#include "jujutsu-observers.h"
#include "jujutsu-panel.h"
#include "jujutsu-text.h"

#include <glib/gi18n-lib.h>

struct _JujutsuView
{
  AdwBin parent_instance;

  LudoAdaptive *adaptive;
  JujutsuStage *stage;
  GtkStack *stack;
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
  LudoEnding *ending;
  GtkWidget *next_mission;

  LudoSession *session;
  JujutsuController *controller;
  JujutsuTimeline *timeline;
  GString *unspoken; /* what screen readers have yet to be told */
  char *next_id;
  graphene_point_t pointer;
};

static void jujutsu_view_interface_init (LudoViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (JujutsuView, jujutsu_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LUDO_TYPE_VIEW, jujutsu_view_interface_init))

static LudoContext *
get_context (JujutsuView *self)
{
  return ludo_session_get_context (self->session);
}

static gboolean
jujutsu_view_grab_focus (GtkWidget *widget)
{
  JujutsuView *self = JUJUTSU_VIEW (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->ending)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->ending));
  if (gtk_stack_get_visible_child (self->stack) == self->interlude)
    return gtk_widget_get_visible (self->skip) && gtk_widget_grab_focus (self->skip);
  return gtk_widget_grab_focus (GTK_WIDGET (self->panel));
}

/* Shows the panel, the interlude, or the ending if @part is NULL. The focus follows, unless it is elsewhere
 * in the window. */
static void
show_part (JujutsuView *self, gpointer part)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean follows = root != NULL && (gtk_root_get_focus (root) == NULL ||
                                      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->ending), part == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stack), part != NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->beside_panel), part == NULL);
  if (part != NULL)
    gtk_stack_set_visible_child (self->stack, part);

  /* Only now, since the stack gives the focus back to whichever card had it last. */
  jujutsu_panel_offer (self->panel, part == self->panel ? self->controller : NULL, self->stage,
                       get_context (self));
  if (follows && !ludo_session_is_watching (self->session))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
present (JujutsuView *self, const char *sound)
{
  g_autoptr (LudoEvent) event = ludo_event_new ("beat", self->unspoken->str, sound, NULL);

  if (!ludo_session_is_replaying (self->session))
    ludo_context_present (get_context (self), event);
  g_string_truncate (self->unspoken, 0);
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
  show_part (self, self->interlude);
  jujutsu_stage_begin_beat (self->stage, beat, milliseconds);
}

static void
on_beat_landed (JujutsuTimeline *timeline, const JujutsuBeat *beat, gboolean skipped, JujutsuView *self)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < beat->events->len; i++)
    {
      const LudoEvent *event = beat->events->pdata[i];

      jujutsu_journal_add (self->journal, event);
      jujutsu_text_append (self->unspoken, "%s", event->text);
      if (event->values != NULL)
        g_string_append_printf (speech, "%s%s", speech->len > 0 ? "\n" : "",
                                g_variant_get_string (event->values, NULL));
    }

  /* His last words stay up through the start of a round, so that there is time to read them. */
  if (beat->action.kind != JUJUTSU_ACTION_NONE)
    jujutsu_stage_say (self->stage, speech->str);

  if (!skipped)
    {
      jujutsu_stage_land_beat (self->stage);
      present (self, beat->sound);
    }
}

static void
show_ending (JujutsuView *self, const JujutsuBattle *battle)
{
  JujutsuMedal medal = jujutsu_medal_for_battle (battle);

  g_clear_pointer (&self->next_id, g_free);
  if (medal != JUJUTSU_MEDAL_NONE)
    self->next_id = jujutsu_campaign_dup_next (get_context (self), battle->setup->id);
  gtk_widget_set_visible (self->next_mission, self->next_id != NULL);
  g_object_set (self->ending, "paintable", jujutsu_art_get_medal (medal), NULL);

  if (medal == JUJUTSU_MEDAL_GOLD)
    ludo_ending_show (self->ending, LUDO_RESULT_WON, _ ("Gold Medal!"),
                      _ ("Every curse is gone, and you lost nobody."));
  else if (medal == JUJUTSU_MEDAL_SILVER)
    ludo_ending_show (self->ending, LUDO_RESULT_WON, _ ("Silver Medal!"),
                      _ ("Every curse is gone. Win with nobody lost for the gold one."));
  else
    ludo_ending_show (self->ending, LUDO_RESULT_LOST, _ ("The Curses Win"),
                      _ ("Undo a few moves and try another way: it costs nothing."));

  /* The ending covers the side that lost. */
  gtk_box_reorder_child_after (self->curtain, GTK_WIDGET (self->ending),
                               medal != JUJUTSU_MEDAL_NONE ? self->survivors : NULL);
  jujutsu_stage_say (self->stage, "");
  show_part (self, NULL);
}

static void
on_timeline_finished (JujutsuTimeline *timeline, JujutsuView *self)
{
  const JujutsuBattle *battle = jujutsu_controller_get_battle (self->controller);
  gboolean is_over = jujutsu_battle_get_result (battle) != LUDO_RESULT_PLAYING;
  gboolean is_watching = ludo_session_is_watching (self->session);
  g_autofree char *intents = jujutsu_text_intents (battle);

  if (*intents != '\0')
    jujutsu_text_append (self->unspoken, "%s", intents);
  present (self, !is_over ? NULL : jujutsu_battle_get_result (battle) == LUDO_RESULT_WON ? "win" : "lose");

  jujutsu_stage_rest (self->stage, battle);

  if (is_over && !is_watching)
    show_ending (self, battle);
  else
    show_part (self, is_watching ? self->interlude : GTK_WIDGET (self->panel));
  gtk_widget_set_visible (self->skip, !is_watching);
}

static void
jujutsu_view_attach (LudoView *view, LudoSession *session)
{
  JUJUTSU_VIEW (view)->session = session;
}

static void
jujutsu_view_bind (LudoView *view, LudoGame *game)
{
  JujutsuView *self = JUJUTSU_VIEW (view);
  JujutsuController *controller = jujutsu_game_get_controller (JUJUTSU_GAME (game));
  const JujutsuBattle *battle = jujutsu_controller_get_battle (controller);
  g_autofree char *title = g_strdup_printf (_ ("Round %d"), battle->round);
  g_autoptr (LudoEvent) opening = ludo_event_new ("round", title, NULL, NULL);

  /* Every instance of a session has the same cast. */
  if (self->controller == NULL)
    jujutsu_stage_set_up (self->stage, battle, FALSE);
  jujutsu_panel_offer (self->panel, NULL, NULL, NULL);
  jujutsu_stage_rest (self->stage, battle);
  jujutsu_stage_say (self->stage, "");
  gtk_label_set_text (self->caption, "");
  jujutsu_journal_clear (self->journal);
  jujutsu_journal_add (self->journal, opening);

  g_clear_object (&self->timeline);
  g_set_object (&self->controller, controller);
  self->timeline = jujutsu_timeline_new (controller);

  jujutsu_animations_observe (controller, self->timeline);
  jujutsu_sounds_observe (controller, self->timeline);
  jujutsu_captions_observe (JUJUTSU_GAME (game), self->timeline);

  g_signal_connect (self->timeline, "began", G_CALLBACK (on_beat_began), self);
  g_signal_connect (self->timeline, "landed", G_CALLBACK (on_beat_landed), self);
  g_signal_connect (self->timeline, "finished", G_CALLBACK (on_timeline_finished), self);
}

static void
jujutsu_view_update (LudoView *view)
{
  JujutsuView *self = JUJUTSU_VIEW (view);
  g_autofree char *pace = ludo_context_dup_preference (get_context (self), "pace");

  if (ludo_session_is_replaying (self->session))
    {
      jujutsu_timeline_skip (self->timeline);
      return;
    }

  if (!ludo_session_is_watching (self->session))
    jujutsu_medal_record (get_context (self), jujutsu_controller_get_battle (self->controller));
  jujutsu_timeline_play (self->timeline, g_str_equal (pace, "slow")   ? 2200
                                         : g_str_equal (pace, "fast") ? 700
                                                                      : 1300);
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
skip_ahead (JujutsuView *self)
{
  if (jujutsu_timeline_is_playing (self->timeline))
    jujutsu_timeline_skip (self->timeline);
}

static void
start_next_mission (JujutsuView *self)
{
  g_autofree char *mission = g_strdup (self->next_id);

  jujutsu_campaign_start (get_context (self), mission);
}

static gboolean
on_key_pressed (JujutsuView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gboolean is_playing = jujutsu_timeline_is_playing (self->timeline);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (gdk_keyval_to_lower (keyval) != GDK_KEY_s && !(is_playing && keyval == GDK_KEY_Escape))
    return jujutsu_panel_press (self->panel, keyval);

  skip_ahead (self);
  return TRUE;
}

/* GTK also reports motion when widgets change under a resting pointer, which must not steal the keyboard's
 * card. */
static void
on_motion (JujutsuView *self, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  graphene_point_t point = GRAPHENE_POINT_INIT (x, y);
  graphene_point_t on_stage;

  if (!graphene_point_near (&point, &self->pointer, 1) &&
      gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (self->stage), &point, &on_stage))
    {
      jujutsu_panel_hover (self->panel, jujutsu_stage_find_fighter (self->stage, on_stage.x, on_stage.y),
                           widget);
      self->pointer = point;
    }
}

static void
on_pointer_entered (JujutsuView *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static void
on_stage_clicked (JujutsuView *self, int n_presses, double x, double y)
{
  if (jujutsu_timeline_is_playing (self->timeline))
    skip_ahead (self);
  else
    jujutsu_panel_pick_fighter (self->panel, jujutsu_stage_find_fighter (self->stage, x, y));
}

/* With no room beside the cards, the log is laid over the stage on request. */
static void
adapt (JujutsuView *self)
{
  gboolean narrow = ludo_adaptive_get_narrow (self->adaptive);

  jujutsu_panel_set_narrow (self->panel, narrow);
  gtk_widget_set_size_request (GTK_WIDGET (self->stack), -1, narrow ? 236 : 168);
  gtk_toggle_button_set_active (self->journal_toggle, FALSE);
  adw_bin_set_child (narrow ? self->beside_panel : self->over_stage, NULL);
  adw_bin_set_child (narrow ? self->over_stage : self->beside_panel, GTK_WIDGET (self->journal));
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
  g_string_free (self->unspoken, TRUE);
  g_free (self->next_id);
  G_OBJECT_CLASS (jujutsu_view_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-view.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, adaptive);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, stage);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, stack);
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
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, ending);
  gtk_widget_class_bind_template_child (widget_class, JujutsuView, next_mission);
  gtk_widget_class_bind_template_callback (widget_class, on_stage_clicked);
  gtk_widget_class_bind_template_callback (widget_class, start_next_mission);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, skip_ahead);
  gtk_widget_class_bind_template_callback (widget_class, adapt);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
}

static void
jujutsu_view_class_init (JujutsuViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = jujutsu_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = jujutsu_view_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = jujutsu_view_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = ludo_focus_children;

  g_type_ensure (JUJUTSU_TYPE_JOURNAL);
  g_type_ensure (JUJUTSU_TYPE_PANEL);
  g_type_ensure (JUJUTSU_TYPE_STAGE);
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
jujutsu_view_init (JujutsuView *self)
{
  self->unspoken = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  adapt (self);
}
