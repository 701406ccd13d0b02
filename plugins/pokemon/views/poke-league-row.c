#include "poke-league-row.h"

#include "poke-paint.h"
#include "poke-record.h"
#include "poke-tile.h"
#include "poke-widgets.h"

struct _PokeLeagueRow
{
  GtkBox parent_instance;

  GtkLabel *rank;
  PokeTile *tile;
  GtkLabel *figures;
  PokeRecord *record;
};

G_DEFINE_FINAL_TYPE (PokeLeagueRow, poke_league_row, GTK_TYPE_BOX)

void
poke_league_row_set_standing (PokeLeagueRow *self, const PokeStanding *standing)
{
  g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
  g_autofree char *figures =
      g_strdup_printf ("%u – %u – %u", standing->wins, standing->ties, standing->losses);

  gtk_label_set_label (self->rank, rank);
  poke_set_class (GTK_WIDGET (self->rank), "first", standing->rank == 1);
  poke_tile_set_side (self->tile, standing->side);
  gtk_label_set_label (self->figures, figures);
  poke_record_set_standing (self->record, standing);
}

static void
poke_league_row_class_init (PokeLeagueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (POKE_TYPE_RECORD);
  g_type_ensure (POKE_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class, POKE_RESOURCE ("poke-league-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PokeLeagueRow, rank);
  gtk_widget_class_bind_template_child (widget_class, PokeLeagueRow, tile);
  gtk_widget_class_bind_template_child (widget_class, PokeLeagueRow, figures);
  gtk_widget_class_bind_template_child (widget_class, PokeLeagueRow, record);
}

static void
poke_league_row_init (PokeLeagueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
