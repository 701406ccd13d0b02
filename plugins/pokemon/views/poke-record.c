#include "poke-record.h"

#include "poke-paint.h"

#include <math.h>

#define GAP 2 /* so that the three parts are told apart by more than their colour */

struct _PokeRecord
{
  GtkWidget parent_instance;

  guint counts[3];
};

G_DEFINE_FINAL_TYPE (PokeRecord, poke_record, GTK_TYPE_WIDGET)

void
poke_record_set_standing (PokeRecord *self, const PokeStanding *standing)
{
  self->counts[0] = standing->wins;
  self->counts[1] = standing->ties;
  self->counts[2] = standing->losses;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
poke_record_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const guint32 colors[] = { POKE_COLOR_GOOD, POKE_COLOR_EVEN, POKE_COLOR_BAD };
  const guint *counts = POKE_RECORD (widget)->counts;
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  float unit = (width - 2 * GAP) / MAX (counts[0] + counts[1] + counts[2], 1);
  float x = 0;

  poke_paint_push_rounded (snapshot, GRAPHENE_RECT_INIT (0, 0, width, height), height);

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      GdkRGBA color = poke_rgba (colors[i], 1);
      float length = roundf (counts[i] * unit);

      gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (x, 0, length, height));
      x += length + GAP;
    }

  gtk_snapshot_pop (snapshot);
}

static void
poke_record_class_init (PokeRecordClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = poke_record_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  gtk_widget_class_set_css_name (widget_class, "poke-record");
}

static void
poke_record_init (PokeRecord *self)
{
}
