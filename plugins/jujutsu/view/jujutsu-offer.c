#include "jujutsu-offer.h"

struct _JujutsuOffer
{
  GtkButton parent_instance;

  GtkWidget *picture;
  GtkWidget *words;
  GtkOrientable *box;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *ribbon;
  GtkLabel *key;
};

G_DEFINE_FINAL_TYPE (JujutsuOffer, jujutsu_offer, GTK_TYPE_BUTTON)

enum
{
  PROP_PAINTABLE = 1,
  PROP_ORIENTATION,
  PROP_TITLE,
  PROP_DETAIL,
  PROP_RIBBON,
  PROP_KEY,
  N_PROPS
};

void
jujutsu_offer_describe (JujutsuOffer *self, const char *more)
{
  const char *ribbon = gtk_label_get_text (self->ribbon);
  g_autofree char *description =
      g_strstrip (g_strjoin ("\n", ribbon, gtk_label_get_text (self->detail), more, NULL));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
set_orientation (JujutsuOffer *self, GtkOrientation orientation)
{
  gboolean is_upright = orientation == GTK_ORIENTATION_VERTICAL;

  gtk_orientable_set_orientation (self->box, orientation);
  gtk_widget_set_valign (self->words, is_upright ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_halign (GTK_WIDGET (self->ribbon), is_upright ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  gtk_label_set_xalign (self->title, is_upright ? 0.5F : 0);
  gtk_label_set_justify (self->title, is_upright ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_label_set_xalign (self->detail, gtk_label_get_xalign (self->title));
  gtk_label_set_justify (self->detail, gtk_label_get_justify (self->title));
  ludo_set_css_class (self, "upright", is_upright);
}

static void
jujutsu_offer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  JujutsuOffer *self = JUJUTSU_OFFER (object);
  GtkLabel *const labels[N_PROPS] = { [PROP_TITLE] = self->title, self->detail, self->ribbon, self->key };

  if (id == PROP_PAINTABLE)
    gtk_image_set_from_paintable (GTK_IMAGE (self->picture), g_value_get_object (value));
  else if (id == PROP_ORIENTATION)
    set_orientation (self, g_value_get_enum (value));
  else
    {
      gtk_label_set_text (labels[id], g_value_get_string (value));
      gtk_widget_set_visible (GTK_WIDGET (labels[id]), *gtk_label_get_text (labels[id]) != '\0');
    }
}

/* A plain button waits a quarter of a second to look pressed, and by then its screen may have gone. */
static void
jujutsu_offer_activate (GtkButton *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
jujutsu_offer_class_init (JujutsuOfferClass *klass)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  GTK_BUTTON_CLASS (klass)->activate = jujutsu_offer_activate;
  G_OBJECT_CLASS (klass)->set_property = jujutsu_offer_set_property;
  properties[PROP_PAINTABLE] = g_param_spec_object ("paintable", NULL, NULL, GDK_TYPE_PAINTABLE, flags);
  properties[PROP_ORIENTATION] =
      g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION, GTK_ORIENTATION_HORIZONTAL, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, "", flags);
  properties[PROP_RIBBON] = g_param_spec_string ("ribbon", NULL, NULL, "", flags);
  properties[PROP_KEY] = g_param_spec_string ("key", NULL, NULL, "", flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-offer.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, picture);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, words);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, box);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, title);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, detail);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, ribbon);
  gtk_widget_class_bind_template_child (widget_class, JujutsuOffer, key);
}

static void
jujutsu_offer_init (JujutsuOffer *self)
{
  ludo_add_style (JUJUTSU_RESOURCES "view/expedition.css");
  gtk_widget_init_template (GTK_WIDGET (self));
}
