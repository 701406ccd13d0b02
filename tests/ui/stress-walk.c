#include "stress.h"

#include "shell-room.h"

static const char *const texts[] = {
  "", "a", "7", "sesame", "l·l ñ ç", "<b>&amp; %s %n", "-1", "99999999999999999999999"
};

static const char *const host_actions[] = {
  "game.undo", "game.redo", "game.again", "game.replay", "game.new", "game.continue", "win.back",
};

/* These would end the walk, or start another program. */
static gboolean
is_off_limits (GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  return GTK_IS_WINDOW_CONTROLS (widget) || g_strcmp0 (id, "folder_button") == 0 ||
         g_strcmp0 (id, "restart_button") == 0 || g_strcmp0 (action, "app.quit") == 0 ||
         g_strcmp0 (action, "print.print") == 0;
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_TEXT (widget) || GTK_IS_SCALE (widget) || GTK_IS_MENU_BUTTON (widget) ||
         GTK_IS_DROP_DOWN (widget) ||
         (GTK_IS_LIST_BOX_ROW (widget) && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))) ||
         (GTK_IS_FLOW_BOX_CHILD (widget) && gtk_widget_get_focusable (widget)) || GTK_IS_LIST_BASE (widget);
}

static void
collect (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || is_off_limits (widget))
    return;

  if (is_control (widget))
    g_ptr_array_add (controls, g_object_ref (widget));
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, controls);
}

static void
choose_from_menu (GtkWidget *button, LudoRandom *random)
{
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func (g_object_unref);
  GMenuModel *menu;

  /* The focus scrolls the button into sight, and a menu cannot open off the screen. */
  stress_wait_frame (GTK_WIDGET (gtk_widget_get_root (button)));
  if (!gtk_widget_get_mapped (button))
    return;

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  menu = gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button));
  if (menu != NULL)
    g_ptr_array_add (models, g_object_ref (menu));
  for (guint i = 0; i < models->len; i++)
    for (int item = 0; item < g_menu_model_get_n_items (models->pdata[i]); item++)
      {
        GMenuModel *section = g_menu_model_get_item_link (models->pdata[i], item, G_MENU_LINK_SECTION);

        g_ptr_array_add (section ? models : actions,
                         section ? (gpointer) section : g_menu_item_new_from_model (models->pdata[i], item));
      }

  if (actions->len > 0)
    {
      GMenuItem *item = actions->pdata[ludo_random_below (random, actions->len)];
      g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *action = NULL;

      if (g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "s", &action) &&
          !g_str_equal (action, "app.quit"))
        gtk_widget_activate_action_variant (button, action, target);
    }
}

static void
choose_from_list (GtkWidget *widget, LudoRandom *random)
{
  g_autoptr (GListModel) model = NULL;
  guint position;

  g_object_get (widget, "model", &model, NULL);
  if (model == NULL || g_list_model_get_n_items (model) == 0)
    return;

  position = ludo_random_below (random, g_list_model_get_n_items (model));
  if (GTK_IS_LIST_BASE (widget))
    {
      gtk_selection_model_select_item (GTK_SELECTION_MODEL (model), position, TRUE);
      gtk_widget_activate_action (widget, "list.activate-item", "u", position);
    }
  else
    g_object_set (widget, "selected", position, NULL);
}

static void
work (GtkWidget *widget, LudoRandom *random)
{
  gtk_widget_grab_focus (widget);
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_MENU_BUTTON (widget))
    choose_from_menu (widget, random);
  else if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) || GTK_IS_LIST_BASE (widget))
    choose_from_list (widget, random);
  else if (GTK_IS_SCALE (widget))
    gtk_range_set_value (GTK_RANGE (widget), ludo_random_below (random, 10));
  else if (GTK_IS_TEXT (widget))
    {
      gtk_editable_set_text (GTK_EDITABLE (widget), texts[ludo_random_below (random, G_N_ELEMENTS (texts))]);
      g_signal_emit_by_name (widget, "activate");
    }
  else
    gtk_widget_activate (widget);
}

/* The newest window in sight, which is the one that a modal dialog leaves usable. */
static GtkWidget *
find_top_window (GtkWidget *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) other = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (other))
        window = other;
    }
  return window;
}

static void
step (GtkWidget *window, const char *id, LudoRandom *random, GHashTable *seen)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);
  GtkWidget *top = find_top_window (window);
  GtkWidget *room = stress_find (window, SHELL_TYPE_ROOM);
  guint roll = ludo_random_below (random, 100);

  /* From libadwaita 1.5, a question is inside its window, and nothing behind it can be reached. */
  GType question_type = g_type_from_name ("AdwDialog");
  GtkWidget *question = question_type != G_TYPE_INVALID ? stress_find (top, question_type) : NULL;
  gboolean is_free = top == window && question == NULL;

  collect (question != NULL ? question : top, controls);

  /* GTK's own windows are the file chooser, which would lead out of the throw-away home, and its alerts. They
   * are never freed: the path bar raises a critical if it goes while it is still loading, and an alert that
   * is closed outside an event is destroyed twice. */
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (top), "Gtk"))
    gtk_window_close (GTK_WINDOW (g_object_ref (top)));
  else if (top != window && (roll < 30 || controls->len == 0))
    gtk_window_close (GTK_WINDOW (top));
  else if (is_free && room == NULL && roll < 70)
    {
      g_settings_reset (ludo_get_settings (), "disabled-plugins");
      stress_open (window, id, roll % 2 ? "win.play" : "win.continue");
    }
  else if (is_free && room != NULL && (roll < 8 || controls->len == 0))
    gtk_widget_activate_action (room, host_actions[ludo_random_below (random, G_N_ELEMENTS (host_actions))],
                                NULL);
  else if (controls->len > 0)
    {
      GtkWidget *control = controls->pdata[ludo_random_below (random, controls->len)];

      /* The header bar is on every screen, and would keep the walk from getting far into a game. */
      if (gtk_widget_get_ancestor (control, ADW_TYPE_HEADER_BAR) != NULL && roll % 4 != 0)
        control = controls->pdata[controls->len - 1 - ludo_random_below (random, (controls->len + 1) / 2)];
      g_hash_table_add (seen, (gpointer) (gtk_widget_get_ancestor (control, LUDO_TYPE_VIEW)   ? "view"
                                          : gtk_widget_get_ancestor (control, LUDO_TYPE_PAGE) ? "page"
                                                                                              : "host"));
      work (control, random);
    }
}

void
stress_walk (GtkWidget *window, const char *id, guint count, guint64 seed)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree const char **places = NULL;
  LudoRandom random = { seed };

  /* Deals draw their seeds from this. */
  g_random_set_seed ((guint32) seed);
  for (guint i = 0; i < count; i++)
    {
      step (window, id, &random, seen);
      stress_wait_frame (window);
    }

  places = (const char **) g_hash_table_get_keys_as_array (seen, NULL);
  for (guint i = 0; places[i] != NULL; i++)
    g_print ("%s 1\n", places[i]);
}
