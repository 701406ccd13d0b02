#pragma once

#include "ludo-private.h"

G_BEGIN_DECLS

/* What plugin.ini says. Texts are message ids. */
typedef struct
{
  char *id;
  char *name;
  char *summary;
  char *version;
  char *domain;
  char *color;
  char *module_path;
  char *icon_path;
  char *cover_path;
  int rules;
  int order;
  gboolean free_undo;
  GStrv patterns;
  GPtrArray *help; /* a title, which may be NULL, then its text, and so on */
  GPtrArray *options;
  GPtrArray *preferences;
} LudoManifest;

/* Why a plugin cannot load. It is kept as a kind and a detail, so that it can be worded in any language. */
typedef enum
{
  LUDO_FAULT_NONE,
  LUDO_FAULT_MANIFEST,
  LUDO_FAULT_DUPLICATE,
  LUDO_FAULT_NO_MODULE,
  LUDO_FAULT_NOT_LIBRARY,
  LUDO_FAULT_UNDEFINED_SYMBOL,
  LUDO_FAULT_LINKER,
  LUDO_FAULT_NO_ENTRY,
  LUDO_FAULT_NO_RULES,
  LUDO_FAULT_CRASH,
  LUDO_FAULT_HANG,
  LUDO_FAULT_NO_PROBE,
} LudoFaultKind;

typedef struct
{
  LudoFaultKind kind;
  char *detail;
} LudoFault;

struct _LudoPlugin
{
  GObject parent_instance;

  char *dir;
  LudoManifest manifest;
  LudoFault fault;
  gboolean domain_bound;

  char *loaded_stamp;
  GType game_type;
  GType view_type;
  GType page_type;
  LudoRateFunc rate;
  GPtrArray *commands;
};

/* ludo-manifest.c. A manifest that fails to read is still filled in, with defaults. */
G_GNUC_INTERNAL gboolean ludo_manifest_read (LudoManifest *manifest, const char *dir, GError **error);
G_GNUC_INTERNAL void ludo_manifest_clear (LudoManifest *manifest);

/* ludo-plugin.c */
G_GNUC_INTERNAL void ludo_plugin_bind_domain (LudoPlugin *plugin);

/* ludo-loader.c */
G_GNUC_INTERNAL void ludo_fault_set (LudoFault *fault, LudoFaultKind kind, const char *detail);
G_GNUC_INTERNAL gboolean ludo_plugin_check (LudoPlugin *plugin, GError **error);
G_GNUC_INTERNAL void ludo_plugin_open_module (LudoPlugin *plugin);
G_GNUC_INTERNAL LudoGameInterface *ludo_plugin_get_rules (LudoPlugin *plugin);

/* ludo-probe.c */
G_GNUC_INTERNAL char *ludo_module_stamp (const char *path);
G_GNUC_INTERNAL void ludo_probe_forget_failure (LudoPlugin *plugin);

/* The whole of ludoteca-probe. It is exported for that program alone. */
int ludo_private_probe_main (const char *dir);

G_END_DECLS
