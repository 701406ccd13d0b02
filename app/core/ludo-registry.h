#pragma once

#include "ludo-plugin.h"

G_BEGIN_DECLS

#define LUDO_TYPE_REGISTRY (ludo_registry_get_type ())

/* A GListModel of every LudoPlugin found, broken and turned-off ones included, by Order. */
G_DECLARE_FINAL_TYPE (LudoRegistry, ludo_registry, LUDO, REGISTRY, GObject)

/* @extra_dir, if given, is one plugin's own folder, which comes before all others. */
LudoRegistry *ludo_registry_new (const char *extra_dir);
/* Looks again. Loaded plugins that are still there stay the same objects. */
void ludo_registry_rescan (LudoRegistry *registry);
LudoPlugin *ludo_registry_find (LudoRegistry *registry, const char *id); /* or NULL */
/* Finds and loads a plugin, or says that it is unknown, turned off or broken. The registry owns it. */
LudoPlugin *ludo_registry_open (LudoRegistry *registry, const char *id, GError **error);

G_END_DECLS
