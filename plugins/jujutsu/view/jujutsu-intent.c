#include "jujutsu-intent.h"

#include "jujutsu-text.h"

#include <glib/gi18n-lib.h>

struct _JujutsuIntent
{
  GtkBox parent_instance;

  GtkLabel *turn;
  GtkLabel *move;
  GtkLabel *target;
  GtkLabel *missed;
  GtkImage *sign;
  GtkLabel *damage;
};

G_DEFINE_FINAL_TYPE (JujutsuIntent, jujutsu_intent, GTK_TYPE_BOX)

/* One figure, unless armour or Guard make it differ from one sorcerer to the next. */
static void
show_damage (JujutsuIntent *self, const JujutsuForecast *forecast)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean differs = FALSE;

  for (int i = 1; i < forecast->n_effects; i++)
    differs |= forecast->effects[i].damage != forecast->effects[0].damage;
  for (int i = 0; i < (differs ? forecast->n_effects : 1); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "·" : "", forecast->effects[i].damage);

  gtk_label_set_text (self->damage, text->str);
  ludo_set_css_class (self->damage, "several", differs);
  gtk_widget_set_visible (GTK_WIDGET (self->sign), !differs);
}

void
jujutsu_intent_show (JujutsuIntent *self, const JujutsuBattle *battle, const JujutsuForecast *forecast,
                     int turn)
{
  const JujutsuAction *action = &forecast->action;
  int missed = jujutsu_forecast_get_missed (forecast, battle);
  g_autofree char *number = g_strdup_printf ("%d", turn);
  g_autofree char *target =
      g_strconcat ("→ ",
                   action->target == JUJUTSU_NOBODY ? C_ ("targets of a spell", "Everyone")
                                                    : jujutsu_text_name (&battle->fighters[action->target]),
                   NULL);
  g_autofree char *sentence = jujutsu_text_intent (battle, forecast);
  g_autofree char *description = g_strdup_printf ("%d. %s", turn, sentence);

  gtk_label_set_text (self->turn, number);
  gtk_label_set_text (self->move, jujutsu_text_action_name (battle, action));
  gtk_label_set_text (self->target, target);
  gtk_image_set_from_paintable (
      self->sign, jujutsu_art_get_sign (action->kind == JUJUTSU_ACTION_SPELL ? "spell" : "attack"));
  show_damage (self, forecast);

  gtk_widget_set_visible (GTK_WIDGET (self->missed), missed != JUJUTSU_NOBODY);
  if (missed != JUJUTSU_NOBODY)
    {
      /* Translators: under the name of a curse's new target, in very little room. %s has fallen. */
      g_autofree char *text =
          g_strdup_printf (_ ("and not %s"), jujutsu_text_name (&battle->fighters[missed]));

      gtk_label_set_text (self->missed, text);
    }

  ludo_set_css_class (self, "next", turn == 1);
  ludo_set_css_class (self, "spell", action->kind == JUJUTSU_ACTION_SPELL);
  ludo_set_accessible_label (GTK_WIDGET (self), description);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), sentence);
}

static void
jujutsu_intent_class_init (JujutsuIntentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, JUJUTSU_RESOURCES "view/jujutsu-intent.ui");
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, turn);
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, move);
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, target);
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, missed);
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, sign);
  gtk_widget_class_bind_template_child (widget_class, JujutsuIntent, damage);
}

static void
jujutsu_intent_init (JujutsuIntent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
