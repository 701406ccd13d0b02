#pragma once

#include <ludoteca-gtk.h>

/* Drawing the covers was most of what launching cost beyond an empty window, so the last rendering of each is
 * kept in the user's cache. @size tells renderings apart: it is the width on screen, in pixels. */

/* NULL unless the file has not changed, and was last kept at this size. */
GdkTexture *shell_thumbnail_load (const char *path, int size);
void shell_thumbnail_store (const char *path, int size, GdkTexture *texture);
