#pragma once

#include "poke-side.h"

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define POKE_TYPE_TILE (poke_tile_get_type ())

/* A species in a list: a small portrait, its name, number and types. */
G_DECLARE_FINAL_TYPE (PokeTile, poke_tile, POKE, TILE, GtkBox)

void poke_tile_set_side (PokeTile *tile, const PokeSide *side);

G_END_DECLS
