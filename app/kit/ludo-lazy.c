#include "ludo-lazy.h"

#include "ludo-toolkit.h"

/**
 * LudoLazy:
 *
 * Stands for a widget that is built when it is first shown or asked for.
 *
 * Make it a page of a stack, and a game opens without paying for the screens that are out of sight:
 *
 * ```xml
 * <object class="LudoLazy" id="editor">
 *   <property name="child-type">MyEditor</property>
 *   <signal name="built" handler="on_editor_built" swapped="yes"/>
 * </object>
 * ```
 */

struct _LudoLazy
{
  AdwBin parent_instance;

  GType child_type;
};

enum
{
  PROP_CHILD_TYPE = 1,
};

static guint built_signal;

G_DEFINE_FINAL_TYPE (LudoLazy, ludo_lazy, ADW_TYPE_BIN)

static void
ludo_lazy_map (GtkWidget *widget)
{
  ludo_lazy_get_child (LUDO_LAZY (widget));
  GTK_WIDGET_CLASS (ludo_lazy_parent_class)->map (widget);
}

static gboolean
ludo_lazy_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ludo_lazy_get_child (LUDO_LAZY (widget)));
}

static void
ludo_lazy_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_gtype (value, LUDO_LAZY (object)->child_type);
}

static void
ludo_lazy_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LUDO_LAZY (object)->child_type = g_value_get_gtype (value);
}

static void
ludo_lazy_class_init (LudoLazyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ludo_lazy_get_property;
  object_class->set_property = ludo_lazy_set_property;
  widget_class->focus = ludo_focus_children;
  widget_class->grab_focus = ludo_lazy_grab_focus;
  widget_class->map = ludo_lazy_map;

  /**
   * LudoLazy:child-type:
   *
   * The type of the widget to build.
   */
  g_object_class_install_property (
      object_class, PROP_CHILD_TYPE,
      g_param_spec_gtype ("child-type", NULL, NULL, GTK_TYPE_WIDGET,
                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  /**
   * LudoLazy::built:
   * @lazy: the stand-in
   * @child: its new child
   *
   * The moment to connect to the child and give it its data.
   */
  built_signal = g_signal_new ("built", LUDO_TYPE_LAZY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, GTK_TYPE_WIDGET);
}

static void
ludo_lazy_init (LudoLazy *self)
{
}

/**
 * ludo_lazy_get_child:
 * @lazy: a stand-in
 *
 * Gets the child, building it if need be.
 *
 * Returns: (transfer none) (type GtkWidget): the child
 */
gpointer
ludo_lazy_get_child (LudoLazy *lazy)
{
  g_return_val_if_fail (LUDO_IS_LAZY (lazy), NULL);

  if (ludo_lazy_peek_child (lazy) == NULL)
    {
      adw_bin_set_child (ADW_BIN (lazy), g_object_new (lazy->child_type, NULL));
      g_signal_emit (lazy, built_signal, 0, ludo_lazy_peek_child (lazy));
    }
  return ludo_lazy_peek_child (lazy);
}

/**
 * ludo_lazy_peek_child:
 * @lazy: a stand-in
 *
 * Gets the child without building it.
 *
 * Returns: (transfer none) (type GtkWidget) (nullable): the child, if it has been built
 */
gpointer
ludo_lazy_peek_child (LudoLazy *lazy)
{
  g_return_val_if_fail (LUDO_IS_LAZY (lazy), NULL);

  return adw_bin_get_child (ADW_BIN (lazy));
}
