#include "ludo-toolkit.h"

#define PENDING_KEY "ludo-announcement"

static void
set_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

#if GTK_CHECK_VERSION(4, 14, 0)

static void
speak (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

#define OWN_KEY "ludo-own-description"
#define BORROWED_KEY "ludo-borrowed-description"

/* These versions have no getter, but a failed check tells what it found. */
static char *
dup_description (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION)
             ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "")
             : NULL;
}

static void
give_description_back (GtkWidget *widget, GParamSpec *pspec, GtkRoot *root)
{
  g_autofree char *own = g_object_steal_data (G_OBJECT (widget), OWN_KEY);
  g_autofree char *borrowed = g_object_steal_data (G_OBJECT (widget), BORROWED_KEY);
  g_autofree char *now = dup_description (widget);

  g_signal_handlers_disconnect_by_func (root, give_description_back, widget);
  /* The control may have set a new one meanwhile. */
  if (borrowed == NULL || g_strcmp0 (now, borrowed) != 0)
    return;

  if (own != NULL)
    set_description (widget, own);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* There are no announcements yet, but a screen reader speaks a change in the description of the focused
 * control. So that description is borrowed until the focus moves on. */
static void
speak (GtkRoot *root, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  /* An entry's inner text has the focus, but only the entry is accessible. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_ancestor (gtk_widget_get_parent (focus), GTK_TYPE_EDITABLE);
  if (focus == NULL)
    return;

  /* This also makes the same text, twice running, a change. */
  give_description_back (focus, NULL, root);
  g_object_set_data_full (G_OBJECT (focus), OWN_KEY, dup_description (focus), g_free);
  g_object_set_data_full (G_OBJECT (focus), BORROWED_KEY, g_strdup (text), g_free);
  set_description (focus, text);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (give_description_back), focus,
                           G_CONNECT_SWAPPED);
}

#endif

static gboolean
deliver (gpointer root)
{
  g_autofree char *text = g_object_steal_data (root, PENDING_KEY);

  if (gtk_widget_get_mapped (root))
    {
      set_description (root, text);
      speak (root, text);
    }
  return G_SOURCE_REMOVE;
}

/**
 * ludo_announce:
 * @widget: a widget in a window
 * @text: (nullable): what happened
 *
 * Has a screen reader say something. Texts given in one go are joined, so that none cuts another short. The
 * latest also stays as the window's accessible description, to be read again.
 */
void
ludo_announce (GtkWidget *widget, const char *text)
{
  const char *pending;
  GtkRoot *root;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  root = gtk_widget_get_root (widget);
  if (root == NULL || text == NULL || *text == '\0')
    return;

  pending = g_object_get_data (G_OBJECT (root), PENDING_KEY);
  if (pending == NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, deliver, g_object_ref (root), g_object_unref);
  g_object_set_data_full (G_OBJECT (root), PENDING_KEY,
                          pending != NULL ? g_strjoin ("\n", pending, text, NULL) : g_strdup (text), g_free);
}

/**
 * ludo_set_accessible_label:
 * @widget: a widget
 * @text: its name for screen readers
 *
 * Names a widget, in place of any label inside it.
 */
void
ludo_set_accessible_label (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static gboolean
is_column (GtkWidget *widget)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (widget);

  return GTK_IS_ORIENTABLE (layout) &&
         gtk_orientable_get_orientation (GTK_ORIENTABLE (layout)) == GTK_ORIENTATION_VERTICAL;
}

/**
 * ludo_focus_children:
 * @widget: a widget that only holds others
 * @direction: where the focus is moving
 *
 * The `focus` method of a widget that overrides `grab_focus`. GTK's own would call `grab_focus` on the way
 * out, and Shift+Tab could never leave.
 *
 * Returns: whether the focus stays inside
 */
gboolean
ludo_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean backward =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child != NULL && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT) && is_column (widget))
    return gtk_widget_child_focus (child, direction);
  if (child == NULL)
    child = backward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = backward ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}
