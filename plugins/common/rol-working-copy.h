#pragma once

#include "rol-roster.h"

G_BEGIN_DECLS

/* The shared document where the editor publishes its roster, which is also its crash copy. */
#define ROL_DOCUMENT "roster"

typedef struct
{
  GBytes *content; /* the file, as saving would write it */
  char *path;      /* where it is saved, or NULL */
  char *checksum;  /* SHA-256 of that file when it was last read or written, or NULL */
  RolReadFlags flags;
  gboolean modified;
} RolWorkingCopy;

GBytes *rol_working_copy_encode (const RolWorkingCopy *copy);
gboolean rol_working_copy_decode (RolWorkingCopy *copy, GBytes *bytes, GError **error);
void rol_working_copy_clear (RolWorkingCopy *copy);

/* The roster in the editor, saved or not, less any rows that cannot be read; or else the bundled one. */
RolRoster *rol_roster_new_shared (LudoContext *context);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RolWorkingCopy, rol_working_copy_clear)

G_END_DECLS
