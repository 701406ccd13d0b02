#include "ludo-toolkit.h"

/* The two dialogs have the same methods under different names. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Dialog;
#define DIALOG(method) adw_alert_dialog_##method
#else
typedef AdwMessageDialog Dialog;
#define DIALOG(method) adw_message_dialog_##method
#endif

typedef struct
{
  GWeakRef parent;
  LudoAnswerFunc func;
  gpointer user_data;
  GDestroyNotify destroy;
  GtkEditable *entry; /* if the answer is a text */
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  if (question->destroy != NULL)
    question->destroy (question->user_data);
  g_weak_ref_clear (&question->parent);
  g_free (question);
}

static void
on_response (Dialog *dialog, const char *response, Question *question)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&question->parent);
  LudoAnswerFunc func = question->func;

  question->func = NULL;
  if (func == NULL || parent == NULL || gtk_widget_get_root (parent) == NULL)
    return;
  if (question->entry == NULL)
    func (parent, response, question->user_data);
  else if (!g_str_equal (response, "cancel"))
    func (parent, gtk_editable_get_text (question->entry), question->user_data);
}

static void
add_response (Dialog *dialog, const char *marked_id, const char *label)
{
  char mark = marked_id[0];
  const char *id = mark == '!' || mark == '*' ? marked_id + 1 : marked_id;

  DIALOG (add_response) (dialog, id, label);
  if (id != marked_id)
    DIALOG (set_response_appearance)
  (dialog, id, mark == '!' ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  if (mark == '*')
    DIALOG (set_default_response) (dialog, id);
}

#if !ADW_CHECK_VERSION(1, 5, 0)
#define LAST_FOCUS_KEY "ludo-last-focus"

/* A narrow dialog swaps its row of buttons for a column of others, and gives the focus to the top one, which
 * may be the one that destroys. */
static void
keep_focus_on_answer (GtkWindow *dialog)
{
  GtkWidget *last = g_object_get_data (G_OBJECT (dialog), LAST_FOCUS_KEY);
  GtkWidget *focus = gtk_window_get_focus (dialog);

  if (focus == NULL)
    return;

  g_object_set_data (G_OBJECT (dialog), LAST_FOCUS_KEY, focus);
  if (!GTK_IS_BUTTON (last) || !GTK_IS_BUTTON (focus) ||
      gtk_widget_get_parent (last) == gtk_widget_get_parent (focus))
    return;

  for (GtkWidget *twin = focus; twin != NULL; twin = gtk_widget_get_next_sibling (twin))
    if (GTK_IS_BUTTON (twin) &&
        g_str_equal (gtk_button_get_label (GTK_BUTTON (twin)), gtk_button_get_label (GTK_BUTTON (last))))
      gtk_widget_grab_focus (twin);
}
#endif

static Dialog *
dialog_new (GtkWidget *parent, const char *heading, const char *body)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
#else
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body);

  ludo_set_accessible_label (dialog, heading);
  g_signal_connect (dialog, "notify::focus-widget", G_CALLBACK (keep_focus_on_answer), NULL);
  return ADW_MESSAGE_DIALOG (dialog);
#endif
}

static void
present (Dialog *dialog, GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (parent, "destroy", G_CALLBACK (adw_dialog_force_close), dialog, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), gtk_widget_get_root (parent) != NULL ? parent : NULL);
#else
  g_signal_connect_object (parent, "destroy", G_CALLBACK (gtk_window_destroy), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

static void
await_answer (Dialog *dialog, GtkWidget *parent, const Question *wanted)
{
  Question *question = g_memdup2 (wanted, sizeof *wanted);

  g_weak_ref_init (&question->parent, parent);
  DIALOG (set_close_response) (dialog, "cancel");
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), question, question_free, 0);
  present (dialog, parent);
}

/**
 * ludo_ask:
 * @parent: the widget that asks
 * @heading: plain text
 * @body: (nullable): plain text
 * @responses: (array zero-terminated=1): pairs of an id and a label. An id that starts with `!` is
 *   destructive, and one with `*` is suggested and the default; the mark is not part of the id.
 * @func: (nullable) (scope notified): takes the answer, unless @parent is gone by then
 * @user_data: data for @func
 * @destroy: (nullable): frees @user_data
 *
 * Asks a question in a dialog. Escape answers `cancel`.
 */
void
ludo_ask (GtkWidget *parent, const char *heading, const char *body, const char *const *responses,
          LudoAnswerFunc func, gpointer user_data, GDestroyNotify destroy)
{
  g_autofree char *valid_heading = NULL;
  g_autofree char *valid_body = NULL;
  Dialog *dialog;

  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (heading != NULL && responses != NULL);

  /* Either may quote a file's name. */
  valid_heading = g_utf8_make_valid (heading, -1);
  valid_body = g_utf8_make_valid (body != NULL ? body : "", -1);
  dialog = dialog_new (parent, valid_heading, valid_body);
  for (guint i = 0; responses[i] != NULL; i += 2)
    add_response (dialog, responses[i], responses[i + 1]);
  await_answer (dialog, parent, &(Question){ .func = func, .user_data = user_data, .destroy = destroy });
}

/**
 * ludo_ask_text:
 * @parent: the widget that asks
 * @heading: plain text
 * @label: what to type
 * @text: what the entry holds at first
 * @accept_label: the label of the button that answers
 * @func: (scope notified): takes the text as its response. It is not called if the person cancels.
 * @user_data: data for @func
 * @destroy: (nullable): frees @user_data
 *
 * Asks for a line of text in a dialog.
 */
void
ludo_ask_text (GtkWidget *parent, const char *heading, const char *label, const char *text,
               const char *accept_label, LudoAnswerFunc func, gpointer user_data, GDestroyNotify destroy)
{
  GtkWidget *entry;
  Dialog *dialog;

  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (heading != NULL && label != NULL && text != NULL && accept_label != NULL);

  entry =
      g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", label, "activates-default", TRUE, NULL);
  ludo_set_accessible_label (entry, label);
  dialog = dialog_new (parent, heading, "");
  DIALOG (set_extra_child) (dialog, entry);
  add_response (dialog, "cancel", _ ("_Cancel"));
  add_response (dialog, "*accept", accept_label);
  await_answer (
      dialog, parent,
      &(Question){ .func = func, .user_data = user_data, .destroy = destroy, .entry = GTK_EDITABLE (entry) });
  gtk_widget_grab_focus (entry);
}

/**
 * ludo_show_error:
 * @parent: the widget where it happened
 * @heading: what failed, as plain text
 * @body: (nullable): why, as plain text
 *
 * Shows an error in a dialog.
 */
void
ludo_show_error (GtkWidget *parent, const char *heading, const char *body)
{
  const char *const responses[] = { "*cancel", _ ("Close"), NULL };

  ludo_ask (parent, heading, body, responses, NULL, NULL, NULL);
}
