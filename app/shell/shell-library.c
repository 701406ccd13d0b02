#include "shell-library.h"

#include "shell-card.h"
#include "shell-challenge-card.h"
#include "shell-games.h"
#include "shell-homework-bar.h"
#include "shell-player-button.h"
#include "shell-ui.h"

/* Cards are made as they scroll near, so that hundreds of plugins cost no more at launch than a screenful. */
#define BATCH 12
#define MAX_COLUMNS 4
#define LONE_CARD_WIDTH 320

struct _ShellLibrary
{
  GtkBox parent_instance;

  LudoRegistry *registry;
  GPtrArray *games;
  guint n_cards;
  guint source;

  GtkMenuButton *menu_button;
  AdwBin *empty_slot;
  GtkWidget *shelf;
  GtkAdjustment *scroll;
  AdwClamp *clamp;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (ShellLibrary, shell_library, GTK_TYPE_BOX)

static void
add_cards (ShellLibrary *self, guint count)
{
  for (; count > 0 && self->n_cards < self->games->len; count--)
    {
      GtkWidget *card = shell_card_new (self->games->pdata[self->n_cards++]);

      g_object_bind_property (self->shelf, "wide", card, "shows-summary", G_BINDING_SYNC_CREATE);
      if (self->games->len == 1)
        gtk_widget_set_size_request (card, LONE_CARD_WIDTH, -1);
      gtk_flow_box_append (self->cards, card);
    }
}

static void
add_batch (gpointer user_data)
{
  ShellLibrary *self = user_data;

  self->source = 0;
  add_cards (self, BATCH);
}

/* This can come in the middle of a layout, when no widget may be added. */
static void
on_scrolled (ShellLibrary *self)
{
  double page = gtk_adjustment_get_page_size (self->scroll);
  double below = gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_value (self->scroll) - page;

  if (self->games != NULL && self->n_cards < self->games->len && page > 0 && below < page / 2 &&
      self->source == 0)
    self->source = g_idle_add_once (add_batch, self);
}

static void
show_empty (ShellLibrary *self, gboolean is_empty)
{
  g_autoptr (GtkBuilder) builder = is_empty ? gtk_builder_new_from_resource (SHELL_UI ("empty")) : NULL;

  adw_bin_set_child (self->empty_slot, is_empty ? shell_ui_get (builder, "page") : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->empty_slot), is_empty);
}

/* Up to eight games take two rows, which a window of the default size shows whole. */
static guint
count_columns (guint n_games)
{
  if (n_games <= 3)
    return MAX (n_games, 1);
  return MIN ((n_games + 1) / 2, MAX_COLUMNS);
}

static void
refill (ShellLibrary *self)
{
  guint columns;

  ludo_remove_children (self->cards);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  self->games = shell_list_games ();
  self->n_cards = 0;

  columns = count_columns (self->games->len);
  ludo_set_css_class (self->cards, "dense", columns == MAX_COLUMNS);
  gtk_flow_box_set_min_children_per_line (self->cards, MIN (columns, 2));
  gtk_flow_box_set_max_children_per_line (self->cards, columns);

  /* The challenge is too wide for one column, so a lone card is centred under it. */
  gtk_widget_set_halign (GTK_WIDGET (self->cards), columns == 1 ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  adw_clamp_set_maximum_size (self->clamp, 80 + 380 * (int) MAX (columns, 2));
  adw_clamp_set_tightening_threshold (self->clamp, adw_clamp_get_maximum_size (self->clamp));
  show_empty (self, self->games->len == 0);
  add_cards (self, BATCH);
}

static void
rescan_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ludo_registry_rescan (SHELL_LIBRARY (widget)->registry);
}

static gboolean
shell_library_grab_focus (GtkWidget *widget)
{
  shell_library_focus (SHELL_LIBRARY (widget), NULL);
  return TRUE;
}

static void
shell_library_dispose (GObject *object)
{
  ShellLibrary *self = SHELL_LIBRARY (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_clear_object (&self->registry);

  G_OBJECT_CLASS (shell_library_parent_class)->dispose (object);
}

static void
shell_library_class_init (ShellLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shell_library_dispose;
  widget_class->grab_focus = shell_library_grab_focus;

  gtk_widget_class_install_action (widget_class, "library.rescan", NULL, rescan_activated);
  g_type_ensure (SHELL_TYPE_CHALLENGE_CARD);
  g_type_ensure (SHELL_TYPE_HOMEWORK_BAR);
  g_type_ensure (SHELL_TYPE_PLAYER_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, SHELL_UI ("library"));
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, empty_slot);
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, shelf);
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, scroll);
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, clamp);
  gtk_widget_class_bind_template_child (widget_class, ShellLibrary, cards);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
}

static void
shell_library_init (ShellLibrary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shell_ui_attach_menu (self->menu_button, "library");
  ludo_pass_arrows (self->cards);
}

GtkWidget *
shell_library_new (LudoRegistry *registry)
{
  ShellLibrary *self = g_object_new (SHELL_TYPE_LIBRARY, NULL);

  self->registry = g_object_ref (registry);
  g_signal_connect_object (registry, "items-changed", G_CALLBACK (refill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ludo_get_settings (), "changed::disabled-plugins", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ludo_players_get_default (), "notify::current", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED);
  refill (self);
  return GTK_WIDGET (self);
}

void
shell_library_focus (ShellLibrary *self, const char *id)
{
  guint index = 0;

  for (guint i = 0; i < self->n_cards; i++)
    if (g_strcmp0 (ludo_plugin_get_id (self->games->pdata[i]), id) == 0)
      index = i;

  if (self->n_cards > 0)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->cards, (int) index)));
  else
    shell_ui_focus (GTK_WIDGET (self->empty_slot));
}
