#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define LUDO_TYPE_METER (ludo_meter_get_type ())

/* A rounded bar that glides to its value, in the CSS `color` of its node, `meter`. Properties: value,
 * maximum. */
G_DECLARE_FINAL_TYPE (LudoMeter, ludo_meter, LUDO, METER, GtkWidget)

GtkWidget *ludo_meter_new (void);
void ludo_meter_set (LudoMeter *meter, double value, double maximum, gboolean animate);

G_END_DECLS
