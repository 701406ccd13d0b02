#include "poke-tile.h"

#include "poke-chip.h"
#include "poke-paint.h"
#include "poke-portrait.h"

struct _PokeTile
{
  GtkBox parent_instance;

  PokePortrait *portrait;
  GtkLabel *name;
  PokeChip *first;
  PokeChip *second;
};

G_DEFINE_FINAL_TYPE (PokeTile, poke_tile, GTK_TYPE_BOX)

void
poke_tile_set_side (PokeTile *self, const PokeSide *side)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<b>%s</b> <small>#%u</small>", poke_species_get_name (side->species), side->species->number);

  gtk_label_set_markup (self->name, markup);
  poke_chip_set_type (self->first, side->types[0]);
  poke_chip_set_type (self->second, side->types[1]);
  poke_portrait_set_side (self->portrait, side);
}

static void
poke_tile_class_init (PokeTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (POKE_TYPE_PORTRAIT);
  g_type_ensure (POKE_TYPE_CHIP);
  gtk_widget_class_set_css_name (widget_class, "poke-tile");
  gtk_widget_class_set_template_from_resource (widget_class, POKE_RESOURCE ("poke-tile.ui"));
  gtk_widget_class_bind_template_child (widget_class, PokeTile, portrait);
  gtk_widget_class_bind_template_child (widget_class, PokeTile, name);
  gtk_widget_class_bind_template_child (widget_class, PokeTile, first);
  gtk_widget_class_bind_template_child (widget_class, PokeTile, second);
}

static void
poke_tile_init (PokeTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
