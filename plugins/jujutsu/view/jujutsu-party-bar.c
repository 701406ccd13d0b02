#include "jujutsu-party-bar.h"

#include "jujutsu-expedition-text.h"

#include <glib/gi18n-lib.h>

#define ROW_HEIGHT 84
#define MAX_ROWS 5

struct _JujutsuPartyBar
{
  GtkBox parent_instance;

  GtkBox *members;
  GtkWidget *bag;
  GtkBox *pictures;
  GtkScrolledWindow *scroller;
  GtkListBox *rewards;
};

G_DEFINE_FINAL_TYPE (JujutsuPartyBar, jujutsu_party_bar, GTK_TYPE_BOX)

static GtkWidget *
new_picture (GdkPaintable *paintable)
{
  return g_object_new (GTK_TYPE_IMAGE, "paintable", paintable, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
add_member (JujutsuPartyBar *self, const JujutsuProfile *member)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (JUJUTSU_RESOURCES "view/jujutsu-member.ui");
  GtkWidget *grid = GTK_WIDGET (gtk_builder_get_object (builder, "member"));
  int life = member->life - member->wounds;
  g_autofree char *fraction = g_strdup_printf ("%d/%d", life, member->life);
  g_autofree char *sentence = jujutsu_text_member (member);

  g_object_set (gtk_builder_get_object (builder, "portrait"), "paintable", jujutsu_art_get_portrait (member),
                NULL);
  g_object_set (gtk_builder_get_object (builder, "name"), "label", jujutsu_profile_get_name (member), NULL);
  g_object_set (gtk_builder_get_object (builder, "life"), "label", fraction, NULL);
  ludo_meter_set (LUDO_METER (gtk_builder_get_object (builder, "meter")), life, member->life, FALSE);
  ludo_set_css_class (grid, "low", 2 * life <= member->life);
  ludo_set_accessible_label (grid, sentence);
  gtk_box_append (self->members, grid);
}

static void
add_reward (JujutsuPartyBar *self, const JujutsuExpedition *expedition, const JujutsuReward *reward)
{
  g_autofree char *detail = jujutsu_text_reward (expedition, reward);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", _ (reward->name), "subtitle", detail, NULL);
  adw_action_row_add_prefix (row, new_picture (jujutsu_art_get_reward (reward)));
  gtk_list_box_append (self->rewards, GTK_WIDGET (row));
  gtk_box_append (self->pictures, new_picture (jujutsu_art_get_reward (reward)));
}

void
jujutsu_party_bar_show (JujutsuPartyBar *self, const JujutsuExpedition *expedition)
{
  GtkListBoxRow *row;

  ludo_remove_children (self->members);
  for (int i = 0; i < expedition->route->n_party; i++)
    add_member (self, &expedition->party[i]);

  ludo_remove_children (self->pictures);
  while ((row = gtk_list_box_get_row_at_index (self->rewards, 0)) != NULL)
    gtk_list_box_remove (self->rewards, GTK_WIDGET (row));
  for (int i = 0; i < expedition->n_rewards; i++)
    add_reward (self, expedition, expedition->rewards[i]);
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              ROW_HEIGHT * MIN (expedition->n_rewards, MAX_ROWS));
  gtk_widget_set_visible (self->bag, expedition->n_rewards > 0);
}

static void
jujutsu_party_bar_class_init (JujutsuPartyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-party-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuPartyBar, members);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPartyBar, bag);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPartyBar, pictures);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPartyBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPartyBar, rewards);
}

static void
jujutsu_party_bar_init (JujutsuPartyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
