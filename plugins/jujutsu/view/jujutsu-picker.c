#include "jujutsu-picker.h"

#include "jujutsu-campaign.h"
#include "jujutsu-card.h"
#include "jujutsu-guest.h"
#include "jujutsu-widgets.h"
#include "rol-working-copy.h"

#include <glib/gi18n-lib.h>

/* A roster can hold a hundred thousand characters; past this many, the search finds the rest. */
#define MAX_CARDS 60

struct _JujutsuPicker
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkFlowBox *cards;
  GtkLabel *note;
  GtkLabel *summary;
  GtkWidget *reset;
  GtkWidget *done;

  LudoContext *context;
  JujutsuCatalog *catalog;
  RolRoster *roster;
  gboolean is_from_file;
  RolRoster *party; /* or NULL */
};

G_DEFINE_FINAL_TYPE (JujutsuPicker, jujutsu_picker, GTK_TYPE_BOX)

static guint done_signal;

static guint
get_party_length (JujutsuPicker *self)
{
  return self->party != NULL ? rol_roster_get_length (self->party) : 0;
}

static int
find_in_party (JujutsuPicker *self, const RolCharacter *character)
{
  for (guint i = 0; i < get_party_length (self); i++)
    if (rol_character_equal (character, &rol_roster_get_characters (self->party)[i]))
      return (int) i;
  return -1;
}

static void
show_party (JujutsuPicker *self)
{
  const char *names[JUJUTSU_MAX_SIDE + 1] = { _ ("Satoru") };
  g_autofree char *list = NULL;
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->cards, i)) != NULL; i++)
    {
      GtkWidget *card = gtk_flow_box_child_get_child (child);
      gboolean is_in = find_in_party (self, g_object_get_data (G_OBJECT (card), "character")) >= 0;

      jujutsu_card_set_tag (JUJUTSU_CARD (card), is_in ? "✓" : NULL);
      ludo_set_css_class (card, "pointed", is_in);
      gtk_accessible_update_state (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_STATE_PRESSED, is_in, -1);
    }

  for (guint i = 0; i < get_party_length (self); i++)
    names[1 + i] = rol_roster_get_characters (self->party)[i].name;
  list = ludo_text_join (names);
  gtk_label_set_text (self->summary,
                      self->party != NULL ? list : _ ("Each mission brings its own sorcerers."));
  gtk_widget_set_visible (self->reset, self->party != NULL);
}

static void
set_party (JujutsuPicker *self, const RolCharacter *characters, guint length)
{
  jujutsu_campaign_set_party (self->context, characters, length);
  g_clear_pointer (&self->party, rol_roster_free);
  self->party = jujutsu_campaign_dup_party (self->context);
  show_party (self);
}

static void
on_card_clicked (GObject *card, JujutsuPicker *self)
{
  const RolCharacter *character = g_object_get_data (card, "character");
  int place = find_in_party (self, character);
  RolCharacter party[JUJUTSU_MAX_GUESTS];
  guint length = 0;

  if (place < 0 && get_party_length (self) == JUJUTSU_MAX_GUESTS)
    {
      ludo_context_show_message (self->context, _ ("The party is full. Take somebody out first."));
      return;
    }

  for (guint i = 0; i < get_party_length (self); i++)
    if ((int) i != place)
      party[length++] = rol_roster_get_characters (self->party)[i];
  if (place < 0)
    party[length++] = *character;
  ludo_context_set_preference (self->context, "party-source", self->is_from_file ? "file" : "shared");
  set_party (self, party, length);
}

/* A card shows the character as a sorcerer, since that is what the choice is about. */
static void
add_card (JujutsuPicker *self, const RolCharacter *character)
{
  g_autoptr (GString) detail = g_string_new (NULL);
  JujutsuProfile guest;
  GtkWidget *card;

  if (!jujutsu_guest_init (&guest, character, self->catalog, NULL))
    return;

  g_string_printf (detail, _ ("Life %d, attack %d\nEnergy %d, armour %d"), guest.life, guest.attack,
                   guest.energy, guest.armour);
  for (int i = 0; i < guest.n_spells; i++)
    g_string_append_printf (detail, "%s%s %d", i == 0 ? "\n" : ", ", _ (guest.spells[i].name),
                            guest.spells[i].power);

  card = g_object_new (JUJUTSU_TYPE_CARD, NULL);
  jujutsu_card_show (JUJUTSU_CARD (card), jujutsu_art_get_portrait (&guest), guest.name, detail->str);
  g_object_set_data (G_OBJECT (card), "character", (gpointer) character);
  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), self);
  jujutsu_widgets_append_card (self->cards, card);
}

static gboolean
matches (const RolCharacter *character, const char *folded_query)
{
  g_autofree char *name = *folded_query != '\0' ? ludo_text_fold (character->name) : NULL;

  return name == NULL || strstr (name, folded_query) != NULL;
}

static void
show_cards (JujutsuPicker *self)
{
  g_autofree char *query = ludo_text_fold (gtk_editable_get_text (self->search));
  guint length = self->roster != NULL ? rol_roster_get_length (self->roster) : 0;
  guint count = 0;

  ludo_remove_children (self->cards);
  for (guint i = 0; i < length && count <= MAX_CARDS; i++)
    if (matches (&rol_roster_get_characters (self->roster)[i], query) && count++ < MAX_CARDS)
      add_card (self, &rol_roster_get_characters (self->roster)[i]);

  gtk_widget_set_visible (GTK_WIDGET (self->note), count == 0 || count > MAX_CARDS);
  if (length == 0)
    gtk_label_set_text (self->note, _ ("This roster has nobody in it. Open another one."));
  else
    gtk_label_set_text (self->note, count == 0 ? _ ("Nobody has that name.")
                                               : _ ("There are more. Search for them by name."));
  show_party (self);
}

static void
set_roster (JujutsuPicker *self, RolRoster *roster, gboolean is_from_file)
{
  ludo_remove_children (self->cards);
  g_clear_pointer (&self->roster, rol_roster_free);
  self->roster = roster;
  self->is_from_file = is_from_file;
  show_cards (self);
}

void
jujutsu_picker_refresh (JujutsuPicker *self)
{
  if (!self->is_from_file)
    set_roster (self, rol_roster_new_shared (self->context), FALSE);
}

void
jujutsu_picker_attach (JujutsuPicker *self, LudoContext *context, JujutsuCatalog *catalog)
{
  self->context = context;
  self->catalog = catalog;
  self->party = jujutsu_campaign_dup_party (context);
}

static void
read_roster (GTask *task, gpointer picker, gpointer file, GCancellable *cancellable)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  GError *error = NULL;
  g_autoptr (GBytes) bytes = ludo_read_file (g_file_peek_path (file), cancellable, &error);
  RolRoster *roster =
      bytes != NULL ? rol_roster_read (bytes, name, ROL_READ_DEFAULT, NULL, cancellable, &error) : NULL;

  if (roster != NULL)
    g_task_return_pointer (task, roster, (GDestroyNotify) rol_roster_free);
  else
    g_task_return_error (task, error);
}

static void
on_roster_read (GObject *object, GAsyncResult *result, gpointer user_data)
{
  JujutsuPicker *self = JUJUTSU_PICKER (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (RolRoster) roster = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (roster != NULL)
    set_roster (self, g_steal_pointer (&roster), TRUE);
  else
    ludo_show_error (GTK_WIDGET (self), _ ("This Roster Cannot Join the Battle"), error->message);
}

static void
on_file_chosen (GtkWidget *picker, GFile *file, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  if (file == NULL || g_file_peek_path (file) == NULL)
    return;

  task = g_task_new (picker, NULL, on_roster_read, NULL);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, read_roster);
}

static void
open_file (JujutsuPicker *self)
{
  ludo_choose_file (GTK_WIDGET (self), _ ("Open a Roster"), NULL, on_file_chosen, NULL);
}

static void
reset_party (JujutsuPicker *self)
{
  gtk_widget_grab_focus (self->done);
  set_party (self, NULL, 0);
}

static void
finish (JujutsuPicker *self)
{
  g_signal_emit (self, done_signal, 0);
}

static gboolean
jujutsu_picker_grab_focus (GtkWidget *widget)
{
  JujutsuPicker *self = JUJUTSU_PICKER (widget);
  GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index (self->cards, 0);

  return gtk_widget_grab_focus (first != NULL ? gtk_flow_box_child_get_child (first) : self->done);
}

static void
jujutsu_picker_finalize (GObject *object)
{
  g_clear_pointer (&JUJUTSU_PICKER (object)->roster, rol_roster_free);
  g_clear_pointer (&JUJUTSU_PICKER (object)->party, rol_roster_free);
  G_OBJECT_CLASS (jujutsu_picker_parent_class)->finalize (object);
}

static void
jujutsu_picker_class_init (JujutsuPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = jujutsu_picker_finalize;
  widget_class->grab_focus = jujutsu_picker_grab_focus;
  widget_class->focus = ludo_focus_children;
  done_signal = g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, search);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, cards);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, note);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, summary);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, reset);
  gtk_widget_class_bind_template_child (widget_class, JujutsuPicker, done);
  gtk_widget_class_bind_template_callback (widget_class, show_cards);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, open_file);
  gtk_widget_class_bind_template_callback (widget_class, reset_party);
}

static void
jujutsu_picker_init (JujutsuPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
