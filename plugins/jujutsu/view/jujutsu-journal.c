#include "jujutsu-journal.h"

struct _JujutsuJournal
{
  AdwBin parent_instance;

  GtkAdjustment *position;
  GtkBox *rounds; /* a label for each, so that a new line lays out little text again */
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (JujutsuJournal, jujutsu_journal, ADW_TYPE_BIN)

void
jujutsu_journal_clear (JujutsuJournal *self)
{
  ludo_remove_children (self->rounds);
}

void
jujutsu_journal_add (JujutsuJournal *self, const LudoEvent *event)
{
  GtkWidget *round = gtk_widget_get_last_child (GTK_WIDGET (self->rounds));
  g_autofree char *text = g_markup_escape_text (event->text, -1);
  g_autofree char *markup = NULL;

  if (round == NULL || g_str_equal (event->name, "round"))
    {
      round =
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
      gtk_box_append (self->rounds, round);
      markup = g_strdup_printf ("<b>%s</b>", text);
    }
  else
    markup = g_strdup_printf (g_str_has_prefix (event->name, "satoru-")
                                  ? "%s\n<span style='italic' alpha='75%%'>%s</span>"
                                  : "%s\n%s",
                              gtk_label_get_label (GTK_LABEL (round)), text);

  gtk_label_set_markup (GTK_LABEL (round), markup);
}

static void
scroll_to_the_end (gpointer user_data)
{
  JujutsuJournal *self = user_data;

  self->scroll_source = 0;
  gtk_adjustment_set_value (self->position, gtk_adjustment_get_upper (self->position));
}

/* The length changes in the middle of a layout, which is no time to scroll. */
static void
follow_the_end (JujutsuJournal *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_the_end, self);
}

static void
jujutsu_journal_dispose (GObject *object)
{
  G_OBJECT_CLASS (jujutsu_journal_parent_class)->dispose (object);
  g_clear_handle_id (&JUJUTSU_JOURNAL (object)->scroll_source, g_source_remove);
}

static void
jujutsu_journal_class_init (JujutsuJournalClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jujutsu_journal_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-journal.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuJournal, position);
  gtk_widget_class_bind_template_child (widget_class, JujutsuJournal, rounds);
  gtk_widget_class_bind_template_callback (widget_class, follow_the_end);
}

static void
jujutsu_journal_init (JujutsuJournal *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
