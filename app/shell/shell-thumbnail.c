#include "shell-thumbnail.h"

#include <glib/gstdio.h>

/* Its stamp, width, height and pixels. GVariant reads any damaged file safely. */
#define FORMAT "(sqqay)"

static char *
dup_cache_path (const char *path)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, path, -1);

  return g_build_filename (g_get_user_cache_dir (), "ludoteca", "covers", name, NULL);
}

static char *
dup_stamp (const char *path, int size)
{
  GStatBuf info = { 0 };

  g_stat (path, &info);
  return g_strdup_printf ("%d/%jd/%jd.%ld", size, (intmax_t) info.st_size, (intmax_t) info.st_ctim.tv_sec,
                          info.st_ctim.tv_nsec);
}

GdkTexture *
shell_thumbnail_load (const char *path, int size)
{
  g_autofree char *cache = dup_cache_path (path);
  g_autofree char *wanted = dup_stamp (path, size);
  g_autoptr (GBytes) bytes = ludo_read_file (cache, NULL, NULL);
  g_autoptr (GVariant) entry = NULL;
  g_autoptr (GVariant) array = NULL;
  g_autoptr (GBytes) pixels = NULL;
  const char *stamp;
  guint16 width;
  guint16 height;

  if (bytes == NULL)
    return NULL;

  entry = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (FORMAT), bytes, FALSE));
  g_variant_get (entry, "(&sqq@ay)", &stamp, &width, &height, &array);
  if (!g_str_equal (stamp, wanted) || width == 0 || height == 0 ||
      g_variant_get_size (array) != (gsize) width * height * 4)
    return NULL;

  /* A copy, since pixels must be aligned. */
  pixels = g_bytes_new (g_variant_get_data (array), g_variant_get_size (array));
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, (gsize) width * 4);
}

/* A cache that cannot be written only costs another rendering. */
void
shell_thumbnail_store (const char *path, int size, GdkTexture *texture)
{
  gsize width = gdk_texture_get_width (texture);
  gsize height = gdk_texture_get_height (texture);
  g_autofree guchar *pixels = g_malloc_n (height, width * 4);
  g_autofree char *cache = dup_cache_path (path);
  g_autofree char *folder = g_path_get_dirname (cache);
  g_autofree char *stamp = dup_stamp (path, size);
  g_autoptr (GVariant) entry = NULL;

  gdk_texture_download (texture, pixels, width * 4);
  entry = g_variant_ref_sink (
      g_variant_new ("(sqq@ay)", stamp, (guint16) width, (guint16) height,
                     g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, pixels, width * height * 4, 1)));

  /* Replacing a file would wait for the disk; making a new one does not. */
  g_mkdir_with_parents (folder, 0700);
  g_unlink (cache);
  g_file_set_contents_full (cache, g_variant_get_data (entry), (gssize) g_variant_get_size (entry),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}
