#pragma once

#include "ludoteca-gtk.h"

G_BEGIN_DECLS

/* One option's row in a LudoForm, which it tells of changes through the form's own signals. */
typedef struct
{
  const LudoOption *option;
  GtkWidget *form;
  GtkWidget *row;
  GtkWidget *control;
  GtkWidget *clear_button;
  char *path;
  gboolean quiet;
} LudoField;

/* The row owns the field. */
G_GNUC_INTERNAL LudoField *ludo_field_new (GtkWidget *form, const LudoOption *option);
G_GNUC_INTERNAL void ludo_field_set (LudoField *field, const char *value);
G_GNUC_INTERNAL char *ludo_field_dup (LudoField *field);

G_END_DECLS
