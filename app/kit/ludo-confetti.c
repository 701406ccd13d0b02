#include "ludo-kit-private.h"

#include <math.h>

#define N_PIECES 110

static const GdkRGBA colors[] = {
  { 0.96F, 0.83F, 0.18F, 1 }, { 1.00F, 0.47F, 0.00F, 1 }, { 0.93F, 0.20F, 0.23F, 1 },
  { 0.75F, 0.38F, 0.80F, 1 }, { 0.38F, 0.63F, 0.92F, 1 }, { 0.20F, 0.82F, 0.48F, 1 },
};

static float
between (LudoRandom *random, float low, float high)
{
  return low + (high - low) * (float) ludo_random_below (random, 1000) / 1000;
}

/* A piece has no state: its index seeds its flight, and the time says how far along it is. */
static void
draw_piece (GtkSnapshot *snapshot, guint index, float width, float height, float progress)
{
  LudoRandom random = { index };
  float time = progress - between (&random, 0, 0.1F);
  /* Thrown from a bottom corner, slowed at once by the air, then drifting down. */
  float thrown = 1 - expf (-11 * time);
  float across = between (&random, 0.03F, 0.62F) * thrown * width;
  float up = between (&random, 0.45F, 1.08F) * thrown * height;
  float fall = between (&random, 0.7F, 1.1F) * time * sqrtf (MAX (time, 0)) * height;
  float phase = between (&random, 14, 30) * time + index;
  float size = between (&random, 7, 13);
  GdkRGBA color = colors[index / 2 % G_N_ELEMENTS (colors)];

  if (time <= 0)
    return;

  color.alpha = MIN (1, (1 - progress) * 5);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((index % 2 ? across : width - across) + 12 * sinf (phase / 2),
                                                height - up + fall));
  gtk_snapshot_rotate (snapshot, phase * 25);
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT (-size / 2, 0, size, size * (0.15F + 0.5F * fabsf (cosf (phase)))));
  gtk_snapshot_restore (snapshot);
}

void
ludo_confetti_draw (GtkSnapshot *snapshot, float width, float height, float progress)
{
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  for (guint i = 0; i < N_PIECES; i++)
    draw_piece (snapshot, i, width, height, progress);
  gtk_snapshot_pop (snapshot);
}
