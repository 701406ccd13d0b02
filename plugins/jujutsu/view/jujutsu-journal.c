#include "jujutsu-journal.h"

struct _JujutsuJournal
{
  AdwBin parent_instance;

  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (JujutsuJournal, jujutsu_journal, ADW_TYPE_BIN)

void
jujutsu_journal_clear (JujutsuJournal *self)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
}

void
jujutsu_journal_add (JujutsuJournal *self, const LudoEvent *event)
{
  const char *tag = g_str_equal (event->name, "round")          ? "round"
                    : g_str_has_prefix (event->name, "satoru-") ? "remark"
                                                                : NULL;
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (!gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert (self->buffer, &end, "\n", 1);
  gtk_text_buffer_insert_with_tags_by_name (self->buffer, &end, event->text, -1, tag, NULL);
}

static void
follow_the_end (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
jujutsu_journal_class_init (JujutsuJournalClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-journal.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuJournal, buffer);
  gtk_widget_class_bind_template_callback (widget_class, follow_the_end);
}

static void
jujutsu_journal_init (JujutsuJournal *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
