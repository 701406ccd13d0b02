#include "hangman-card.h"

#include "hangman-tiles.h"
#include "hangman-widgets.h"
#include "hangman-wording.h"

#include <glib/gi18n-lib.h>

struct _HangmanCard
{
  GtkBox parent_instance;

  GtkLabel *turn;
  GtkLabel *hint;
  HangmanTiles *tiles;
  GtkLabel *remark;
  GtkWidget *counts;
  GtkLabel *hits;
  GtkLabel *chances;
  LudoMeter *meter;
};

G_DEFINE_FINAL_TYPE (HangmanCard, hangman_card, GTK_TYPE_BOX)

static char *
dup_hint (const HangmanState *state)
{
  const char *hint = hangman_state_get_hint (state);

  if (state->board.stage == HANGMAN_STAGE_SECRET)
    return g_strdup (_ ("Whoever is guessing: look away!"));
  return *hint ? g_strdup_printf (_ ("Hint: %s"), hint) : g_strdup ("");
}

void
hangman_card_show (HangmanCard *self, const HangmanState *state)
{
  gboolean has_word = state->board.stage != HANGMAN_STAGE_SECRET;
  guint chances = state->max_misses - state->board.misses;

  hangman_take_label (self->turn,
                      hangman_state_is_word_over (state) ? g_strdup ("") : hangman_wording_turn (state));
  hangman_take_label (self->hint, dup_hint (state));
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), has_word);
  gtk_widget_set_visible (self->counts, has_word);
  if (!has_word)
    return;

  hangman_tiles_show_word (self->tiles, state);
  hangman_take_label (self->hits, g_strdup_printf (_ ("Hits: %u"), state->board.hits));
  hangman_take_label (self->chances, g_strdup_printf (_ ("Chances left: %u"), chances));
  ludo_set_accessible_label (GTK_WIDGET (self->meter), gtk_label_get_label (self->chances));
  ludo_meter_set (self->meter, chances, state->max_misses, state->board.misses > 0);
  ludo_set_css_class (GTK_WIDGET (self->meter), "low", chances <= 2);
}

void
hangman_card_say (HangmanCard *self, const char *text, gboolean refusal)
{
  gtk_label_set_label (self->remark, text);
  ludo_set_css_class (GTK_WIDGET (self->remark), "refusal", refusal);
}

gboolean
hangman_card_take_focus (HangmanCard *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (self->tiles));
}

static void
hangman_card_class_init (HangmanCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HANGMAN_TYPE_TILES);
  gtk_widget_class_set_css_name (widget_class, "hangman-card");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/ludoteca/hangman/view/hangman-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, turn);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, hint);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, tiles);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, remark);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, counts);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, hits);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, chances);
  gtk_widget_class_bind_template_child (widget_class, HangmanCard, meter);
}

static void
hangman_card_init (HangmanCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
