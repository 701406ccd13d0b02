/* A front page for the window's tests: one note, which it asks about before closing. */

#include "notes-page.h"

struct _NotesPage
{
  AdwBin parent_instance;

  GtkEditable *note;
};

static void notes_page_page_init (LudoPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NotesPage, notes_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (LUDO_TYPE_PAGE, notes_page_page_init))

static void
attach (LudoPage *page, LudoContext *context)
{
}

static void
open_file (LudoPage *page, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  gtk_editable_set_text (NOTES_PAGE (page)->note, name);
}

static void
on_answered (GtkWidget *page, const char *response, gpointer user_data)
{
  ludo_page_answer_close (LUDO_PAGE (page), g_str_equal (response, "discard"));
}

static gboolean
confirm_close (LudoPage *page)
{
  const char *responses[] = { "cancel", "Stay", "!discard", "Discard", NULL };

  if (*gtk_editable_get_text (NOTES_PAGE (page)->note) == '\0')
    return TRUE;
  ludo_ask (GTK_WIDGET (page), "Discard the Note?", "It is not saved.", responses, on_answered, NULL, NULL);
  return FALSE;
}

static GVariant *
save_state (LudoPage *page)
{
  return g_variant_new_string (gtk_editable_get_text (NOTES_PAGE (page)->note));
}

static void
restore_state (LudoPage *page, GVariant *state)
{
  gtk_editable_set_text (NOTES_PAGE (page)->note, g_variant_get_string (state, NULL));
}

static void
notes_page_page_init (LudoPageInterface *iface)
{
  iface->attach = attach;
  iface->open_file = open_file;
  iface->confirm_close = confirm_close;
  iface->save_state = save_state;
  iface->restore_state = restore_state;
}

static void
notes_page_class_init (NotesPageClass *klass)
{
}

static void
notes_page_init (NotesPage *self)
{
  self->note = GTK_EDITABLE (gtk_entry_new ());
  ludo_set_accessible_label (GTK_WIDGET (self->note), "Note");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->note));
}
