#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define LUDO_TYPE_LAZY (ludo_lazy_get_type ())

/* Builds its child when that is first shown or asked for. Property: child-type. Signal: built (GtkWidget *).
 */
G_DECLARE_FINAL_TYPE (LudoLazy, ludo_lazy, LUDO, LAZY, AdwBin)

gpointer ludo_lazy_get_child (LudoLazy *lazy);
/* NULL while it has not been built. */
gpointer ludo_lazy_peek_child (LudoLazy *lazy);

G_END_DECLS
