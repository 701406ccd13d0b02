#include "shell-player-page.h"

#include "shell-dialog.h"
#include "shell-player-editor.h"
#include "shell-player-games.h"
#include "shell-player-words.h"
#include "shell-portrait.h"
#include "shell-ui.h"
#include "shell-who.h"

#include <glib/gi18n-lib.h>

struct _ShellPlayerPage
{
  GtkBox parent_instance;

  ShellNotices *notices;
  GBindingGroup *bindings;
  LudoPlayer *removed; /* whom Undo brings back */

  GtkMenuButton *menu_button;
  GtkWidget *undo_bar;
  GtkLabel *undo_text;
  GtkWidget *undo_button;
  GtkWidget *portrait;
  GtkWidget *name;
  GtkWidget *edit_button;
  GtkWidget *switch_button;
  GtkWidget *add_button;
  ShellPlayerWords *words;
  ShellPlayerGames *games;
};

G_DEFINE_FINAL_TYPE (ShellPlayerPage, shell_player_page, GTK_TYPE_BOX)

static void
warn (ShellPlayerPage *self, const char *text)
{
  shell_notices_warn (self->notices, text);
}

static float
get_alignment (gpointer page, gboolean is_narrow)
{
  return is_narrow ? 0.5F : 0;
}

static void
set_removed (ShellPlayerPage *self, LudoPlayer *player)
{
  g_set_object (&self->removed, player);
  gtk_widget_set_visible (self->undo_bar, player != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.undo", player != NULL);
}

/* With nobody to change to, the one thing to offer is a new player. */
static void
offer_others (ShellPlayerPage *self)
{
  LudoPlayers *players = ludo_players_get_default ();
  gboolean has_others = g_list_model_get_n_items (G_LIST_MODEL (players)) > 1 ||
                        g_list_model_get_n_items (ludo_players_get_removed (players)) > 0;

  gtk_widget_set_visible (self->switch_button, has_others);
  gtk_widget_set_visible (self->add_button, !has_others);
}

static void
show_player (ShellPlayerPage *self)
{
  LudoPlayer *player = ludo_players_get_current (ludo_players_get_default ());
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = ludo_player_list_weak_items (player, &error);

  if (items == NULL)
    {
      warn (self, error->message);
      items = g_ptr_array_new ();
    }
  if (ludo_player_get_problem (player) != NULL)
    warn (self, ludo_player_get_problem (player));

  g_binding_group_set_source (self->bindings, player);
  shell_player_words_show (self->words, items);
  shell_player_games_refresh (self->games);
  set_removed (self, NULL);
  offer_others (self);
}

static gboolean
shell_player_page_grab_focus (GtkWidget *widget)
{
  ShellPlayerPage *self = SHELL_PLAYER_PAGE (widget);

  return gtk_widget_grab_focus (self->edit_button);
}

static void
close_editor (GtkWidget *editor)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (editor)));
}

static void
on_remove (GtkWidget *editor, ShellPlayerPage *self)
{
  LudoPlayers *players = ludo_players_get_default ();
  LudoPlayer *player = ludo_players_get_current (players);
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” is no longer among the players."), ludo_player_get_title (player));
  g_autoptr (GError) error = NULL;

  close_editor (editor);
  if (!ludo_players_remove (players, player, &error))
    {
      ludo_show_error (GTK_WIDGET (self), _ ("Could Not Remove the Player"), error->message);
      return;
    }

  set_removed (self, player);
  gtk_label_set_text (self->undo_text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->undo_button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_widget_grab_focus (self->undo_button);
}

static GtkWidget *
build_editor (gpointer page)
{
  LudoPlayers *players = ludo_players_get_default ();
  GtkWidget *editor = shell_player_editor_new (ludo_players_get_current (players), NULL,
                                               g_list_model_get_n_items (G_LIST_MODEL (players)) > 1);

  g_signal_connect (editor, "saved", G_CALLBACK (close_editor), NULL);
  g_signal_connect_object (editor, "remove", G_CALLBACK (on_remove), page, 0);
  return g_object_ref_sink (editor);
}

static void
edit_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const ShellSheet sheet = { N_ ("Name and Picture"), 520, build_editor };

  shell_dialog_present (widget, &sheet, widget);
}

static void
add_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  shell_who_add (widget);
}

static void
undo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (LudoPlayer) player = g_object_ref (SHELL_PLAYER_PAGE (widget)->removed);
  g_autoptr (GError) error = NULL;

  if (!ludo_players_restore (ludo_players_get_default (), player, &error))
    {
      ludo_show_error (widget, _ ("Could Not Bring the Player Back"), error->message);
      return;
    }
  gtk_widget_grab_focus (widget);
  ludo_players_set_current (ludo_players_get_default (), player);
}

/* A page that has left its window may linger, and has nothing more to show. */
static void
shell_player_page_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (ludo_players_get_default (), widget);

  GTK_WIDGET_CLASS (shell_player_page_parent_class)->unroot (widget);
}

static void
shell_player_page_dispose (GObject *object)
{
  ShellPlayerPage *self = SHELL_PLAYER_PAGE (object);

  g_clear_object (&self->bindings);
  g_clear_object (&self->removed);
  g_clear_object (&self->notices);

  G_OBJECT_CLASS (shell_player_page_parent_class)->dispose (object);
}

static void
shell_player_page_class_init (ShellPlayerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shell_player_page_dispose;
  widget_class->grab_focus = shell_player_page_grab_focus;
  widget_class->unroot = shell_player_page_unroot;

  gtk_widget_class_install_action (widget_class, "player.edit", NULL, edit_activated);
  gtk_widget_class_install_action (widget_class, "player.add", NULL, add_activated);
  gtk_widget_class_install_action (widget_class, "player.undo", NULL, undo_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "player.undo", NULL);

  g_type_ensure (SHELL_TYPE_PLAYER_GAMES);
  g_type_ensure (SHELL_TYPE_PLAYER_WORDS);
  g_type_ensure (SHELL_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, SHELL_UI ("player-page"));
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, undo_bar);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, undo_text);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, name);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, switch_button);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, words);
  gtk_widget_class_bind_template_child (widget_class, ShellPlayerPage, games);
  gtk_widget_class_bind_template_callback (widget_class, get_alignment);
  gtk_widget_class_bind_template_callback (widget_class, warn);
}

static void
shell_player_page_init (ShellPlayerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shell_ui_attach_menu (self->menu_button, "library");
  self->bindings = g_binding_group_new ();
  g_binding_group_bind (self->bindings, "picture", self->portrait, "picture", G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->bindings, "title", self->name, "label", G_BINDING_SYNC_CREATE);
}

GtkWidget *
shell_player_page_new (ShellNotices *notices)
{
  ShellPlayerPage *self = g_object_new (SHELL_TYPE_PLAYER_PAGE, NULL);
  LudoPlayers *players = ludo_players_get_default ();

  self->notices = g_object_ref (notices);
  ludo_players_reload (players);
  g_signal_connect_object (players, "notify::current", G_CALLBACK (show_player), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (players, "items-changed", G_CALLBACK (offer_others), self, G_CONNECT_SWAPPED);
  show_player (self);
  return GTK_WIDGET (self);
}
