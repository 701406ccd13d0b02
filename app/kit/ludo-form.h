#pragma once

#include <adwaita.h>
#include <ludoteca.h>

G_BEGIN_DECLS

#define LUDO_TYPE_FORM (ludo_form_get_type ())

/* Rows for a plugin's options. Signals: changed (const char *key), activate () on Enter in a text row. */
G_DECLARE_FINAL_TYPE (LudoForm, ludo_form, LUDO, FORM, GtkWidget)

GtkWidget *ludo_form_new (void);
/* Adds a row; an advanced option goes under More Options. */
void ludo_form_add (LudoForm *form, const LudoOption *option);
void ludo_form_set_row_visible (LudoForm *form, const char *key, gboolean visible);
/* Shows the values that @options has for its rows. */
void ludo_form_set_values (LudoForm *form, LudoOptions *options);
/* Puts the value of every visible row into @options. */
void ludo_form_get_values (LudoForm *form, LudoOptions *options);

G_END_DECLS
