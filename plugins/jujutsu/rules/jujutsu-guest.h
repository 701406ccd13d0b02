#pragma once

#include "jujutsu-catalog.h"
#include "rol-character.h"

G_BEGIN_DECLS

/* A roster's character as a sorcerer. */
gboolean jujutsu_guest_init (JujutsuProfile *guest, const RolCharacter *character, JujutsuCatalog *catalog,
                             GError **error);
/* The sorcerers that the options `roster` and `party` ask for, if any. */
gboolean jujutsu_guest_deal (LudoDeal *deal, JujutsuCatalog *catalog,
                             JujutsuProfile guests[JUJUTSU_MAX_GUESTS], int *n_guests, GError **error);

G_END_DECLS
