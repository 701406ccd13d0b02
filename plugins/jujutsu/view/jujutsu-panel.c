#include "jujutsu-panel.h"

#include "jujutsu-card.h"
#include "jujutsu-menu.h"
#include "jujutsu-move.h"
#include "jujutsu-policy.h"
#include "jujutsu-text.h"

#include <glib/gi18n-lib.h>

struct _JujutsuPanel
{
  GtkBox parent_instance;

  GtkWidget *back;
  GtkLabel *prompt;
  GtkLabel *tip;
  GtkGrid *grid;
  GtkWidget *cards[JUJUTSU_MAX_ENTRIES];
  gboolean narrow;

  JujutsuController *controller;
  JujutsuStage *stage;
  LudoContext *context;
  JujutsuMenu menu;
};

G_DEFINE_FINAL_TYPE (JujutsuPanel, jujutsu_panel, GTK_TYPE_BOX)

static guint move_chosen_signal;

static const JujutsuBattle *
get_battle (JujutsuPanel *self)
{
  return jujutsu_controller_get_battle (self->controller);
}

static int
find_card (JujutsuPanel *self, GtkWidget *widget)
{
  for (int i = 0; widget != NULL && i < self->menu.n_entries; i++)
    if (widget == self->cards[i] || gtk_widget_is_ancestor (widget, self->cards[i]))
      return i;
  return -1;
}

static void
point_at (JujutsuPanel *self, int index)
{
  const JujutsuEntry *entry = &self->menu.entries[index];

  for (int i = 0; i < JUJUTSU_MAX_ENTRIES; i++)
    ludo_set_css_class (self->cards[i], "pointed", i == index);
  jujutsu_stage_point (self->stage, jujutsu_controller_get_selection (self->controller)->actor,
                       entry->fighter, entry->is_move ? &entry->action : NULL);
}

static void
on_card_focused (GtkEventController *focus, JujutsuPanel *self)
{
  int index = find_card (self, gtk_event_controller_get_widget (focus));

  if (index >= 0 && !gtk_widget_has_css_class (self->cards[index], "pointed"))
    point_at (self, index);
}

/* One row, or two columns whose odd card out takes both. */
static void
arrange_cards (JujutsuPanel *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  int columns = self->narrow ? 2 : JUJUTSU_MAX_ENTRIES;

  for (int i = 0; i < JUJUTSU_MAX_ENTRIES; i++)
    {
      gboolean is_alone = self->narrow && i % 2 == 0 && i == self->menu.n_entries - 1;

      g_object_set (gtk_layout_manager_get_layout_child (layout, self->cards[i]), "column", i % columns,
                    "row", i / columns, "column-span", is_alone ? 2 : 1, NULL);
    }
}

/* The focus moves to the first card that can be picked before any card is hidden, so that it never leaves. */
static void
show_cards (JujutsuPanel *self)
{
  const JujutsuMenu *menu = &self->menu;
  int first = 0;

  for (int i = menu->n_entries - 1; i >= 0; i--)
    {
      const JujutsuEntry *entry = &menu->entries[i];

      jujutsu_card_show (JUJUTSU_CARD (self->cards[i]), entry->picture, entry->title, entry->detail);
      ludo_set_css_class (self->cards[i], "barred", !entry->is_allowed);
      ludo_set_css_class (self->cards[i], "alone", menu->n_entries == 1);
      gtk_widget_set_visible (self->cards[i], TRUE);
      if (entry->is_allowed)
        first = i;
    }

  point_at (self, first);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->cards[first]);

  for (int i = menu->n_entries; i < JUJUTSU_MAX_ENTRIES; i++)
    gtk_widget_set_visible (self->cards[i], FALSE);
  arrange_cards (self);
}

static void
show_menu (JujutsuPanel *self)
{
  JujutsuMenu *menu = &self->menu;

  jujutsu_menu_fill (menu, self->controller);
  if (menu->n_entries == 0)
    return;

  gtk_label_set_text (self->prompt, menu->prompt);
  gtk_label_set_text (self->tip, menu->tip != NULL ? menu->tip : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tip), menu->tip != NULL);
  show_cards (self);
  gtk_widget_set_visible (self->back,
                          jujutsu_controller_get_state (self->controller) != JUJUTSU_STATE_CHOOSE_CHARACTER);
}

/* A card keeps the focus while its words change, which a screen reader would not mention. */
static void
show_next_menu (JujutsuPanel *self)
{
  g_autofree char *text = NULL;

  show_menu (self);
  for (int i = 0; i < self->menu.n_entries && text == NULL; i++)
    if (gtk_widget_has_css_class (self->cards[i], "pointed"))
      text = g_strjoin ("\n", self->menu.prompt, self->menu.entries[i].title, self->menu.entries[i].detail,
                        NULL);
  if (text != NULL)
    ludo_announce (GTK_WIDGET (self), text);
}

void
jujutsu_panel_offer (JujutsuPanel *self, JujutsuController *controller, JujutsuStage *stage,
                     LudoContext *context)
{
  self->controller = controller;
  self->stage = stage;
  self->context = context;

  if (controller != NULL)
    show_menu (self);
  else
    jujutsu_menu_clear (&self->menu);
}

static void
pick (JujutsuPanel *self, int index)
{
  const JujutsuEntry *entry = &self->menu.entries[index];
  g_autoptr (GError) error = NULL;

  if (!jujutsu_menu_select (self->controller, &entry->action, &error))
    ludo_context_show_message (self->context, error->message);
  else if (!entry->is_move)
    show_next_menu (self);
  else
    {
      g_autofree char *move = jujutsu_move_format (get_battle (self), &entry->action);

      g_signal_emit (self, move_chosen_signal, 0, move);
    }
}

static void
on_card_clicked (GtkWidget *card, JujutsuPanel *self)
{
  if (find_card (self, card) >= 0)
    pick (self, find_card (self, card));
}

static gboolean
go_back (JujutsuPanel *self)
{
  if (self->controller == NULL || !jujutsu_controller_go_back (self->controller, NULL))
    return FALSE;

  show_next_menu (self);
  return TRUE;
}

/* The hint is selected and previewed, and it is for the player to go ahead with it. */
static void
give_hint (JujutsuPanel *self)
{
  g_autofree char *prompt = NULL;
  JujutsuAction action;

  if (self->menu.n_entries == 0)
    return;

  action = jujutsu_policy_lookahead (get_battle (self), NULL);
  jujutsu_controller_select (self->controller, &action, NULL);
  show_next_menu (self);
  gtk_widget_grab_focus (self->cards[0]);

  /* Translators: %s is a move, such as “Yuji: Punch → Jogo”. */
  prompt = g_strdup_printf (_ ("Try this. %s"), self->menu.prompt);
  gtk_label_set_text (self->prompt, prompt);
}

void
jujutsu_panel_hover (JujutsuPanel *self, int fighter, GtkWidget *widget)
{
  int index = MAX (jujutsu_menu_find_fighter (&self->menu, fighter), find_card (self, widget));

  if (index >= 0)
    gtk_widget_grab_focus (self->cards[index]);
}

void
jujutsu_panel_pick_fighter (JujutsuPanel *self, int fighter)
{
  int index = jujutsu_menu_find_fighter (&self->menu, fighter);

  if (self->menu.n_entries == 0 || fighter == JUJUTSU_NOBODY)
    return;

  /* A click on a sorcerer who is no target means starting over with that one. */
  if (index < 0 && !get_battle (self)->fighters[fighter].is_curse)
    {
      while (jujutsu_controller_go_back (self->controller, NULL))
        continue;
      show_menu (self);
      index = jujutsu_menu_find_fighter (&self->menu, fighter);
    }

  if (index >= 0)
    pick (self, index);
}

/* GTK's own arrows go by position, which new cards lack until the next frame. */
static gboolean
step_focus (JujutsuPanel *self, int step)
{
  int index = find_card (self, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));

  return index >= 0 && gtk_widget_grab_focus (self->cards[CLAMP (index + step, 0, self->menu.n_entries - 1)]);
}

gboolean
jujutsu_panel_press (JujutsuPanel *self, guint keyval)
{
  int number = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_BackSpace)
    return go_back (self);
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    return step_focus (self, keyval == GDK_KEY_Left ? -1 : 1);

  if (gdk_keyval_to_lower (keyval) == GDK_KEY_h)
    give_hint (self);
  else if (number >= 1 && number <= self->menu.n_entries)
    pick (self, number - 1);
  else
    return FALSE;
  return TRUE;
}

void
jujutsu_panel_set_narrow (JujutsuPanel *self, gboolean narrow)
{
  self->narrow = narrow;
  arrange_cards (self);
}

static gboolean
jujutsu_panel_grab_focus (GtkWidget *widget)
{
  JujutsuPanel *self = JUJUTSU_PANEL (widget);

  for (int i = 0; i < self->menu.n_entries; i++)
    if (gtk_widget_has_css_class (self->cards[i], "pointed"))
      return gtk_widget_grab_focus (self->cards[i]);
  return FALSE;
}

static void
jujutsu_panel_dispose (GObject *object)
{
  jujutsu_panel_offer (JUJUTSU_PANEL (object), NULL, NULL, NULL);
  G_OBJECT_CLASS (jujutsu_panel_parent_class)->dispose (object);
}

static void
on_back_clicked (JujutsuPanel *self)
{
  go_back (self);
}

static void
jujutsu_panel_class_init (JujutsuPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jujutsu_panel_dispose;
  widget_class->grab_focus = jujutsu_panel_grab_focus;
  widget_class->focus = ludo_focus_children;
  move_chosen_signal = g_signal_new ("move-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuPanel, back);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPanel, prompt);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPanel, tip);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPanel, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, give_hint);
}

static void
jujutsu_panel_init (JujutsuPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < JUJUTSU_MAX_ENTRIES; i++)
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      self->cards[i] = g_object_new (JUJUTSU_TYPE_CARD, NULL);
      jujutsu_card_set_tag (JUJUTSU_CARD (self->cards[i]), (char[]){ '1' + i, '\0' });
      g_signal_connect (self->cards[i], "clicked", G_CALLBACK (on_card_clicked), self);
      g_signal_connect (focus, "enter", G_CALLBACK (on_card_focused), self);
      gtk_widget_add_controller (self->cards[i], focus);
      gtk_grid_attach (self->grid, self->cards[i], i, 0, 1, 1);
    }
}
