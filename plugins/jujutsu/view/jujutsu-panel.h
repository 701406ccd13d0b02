#pragma once

#include "jujutsu-stage.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_PANEL (jujutsu_panel_get_type ())

/* The cards with which the player walks the controller's choices. It previews on the
 * stage the card that has the focus. Signal: move-chosen (const char *move) */
G_DECLARE_FINAL_TYPE (JujutsuPanel, jujutsu_panel, JUJUTSU, PANEL, GtkBox)

/* With no controller it offers nothing, and keeps its size. */
void jujutsu_panel_offer (JujutsuPanel *self, JujutsuController *controller, JujutsuStage *stage,
                          LudoContext *context);
void jujutsu_panel_set_narrow (JujutsuPanel *self, gboolean narrow);
/* What the pointer does to a fighter of the stage, or to a card. */
void jujutsu_panel_hover (JujutsuPanel *self, int fighter, GtkWidget *widget);
void jujutsu_panel_pick_fighter (JujutsuPanel *self, int fighter);
/* Returns whether the key is one of the panel's. */
gboolean jujutsu_panel_press (JujutsuPanel *self, guint keyval);

G_END_DECLS
