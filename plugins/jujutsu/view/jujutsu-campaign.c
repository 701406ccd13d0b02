#include "jujutsu-campaign.h"

#include "rol-working-copy.h"

/* The party is kept as the text of a small roster, so it outlasts the file that it came from. */
static GBytes *
dup_party_bytes (LudoContext *context)
{
  g_autofree char *text = ludo_context_dup_preference (context, "party");

  return g_bytes_new (text, strlen (text));
}

RolRoster *
jujutsu_campaign_dup_party (LudoContext *context)
{
  g_autoptr (GBytes) bytes = dup_party_bytes (context);
  g_autoptr (RolRoster) party = g_bytes_get_size (bytes) > 0
                                    ? rol_roster_read (bytes, "party", ROL_READ_DEFAULT, NULL, NULL, NULL)
                                    : NULL;

  if (party == NULL || rol_roster_get_length (party) == 0 ||
      rol_roster_get_length (party) > JUJUTSU_MAX_GUESTS)
    return NULL;
  return g_steal_pointer (&party);
}

void
jujutsu_campaign_set_party (LudoContext *context, const RolCharacter *characters, guint length)
{
  g_autoptr (GBytes) bytes = length > 0 ? rol_write_characters (characters, length) : NULL;
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : g_strdup ("");

  ludo_context_set_preference (context, "party", text);
}

void
jujutsu_campaign_follow_edits (LudoContext *context)
{
  g_autofree char *source = ludo_context_dup_preference (context, "party-source");
  g_autoptr (RolRoster) kept = jujutsu_campaign_dup_party (context);
  g_autoptr (RolRoster) shared = NULL;
  RolCharacter party[JUJUTSU_MAX_GUESTS];

  if (kept == NULL || g_str_equal (source, "file"))
    return;

  shared = rol_roster_new_shared (context);
  for (guint i = 0; i < rol_roster_get_length (kept); i++)
    {
      const RolCharacter *member = &rol_roster_get_characters (kept)[i];
      const RolCharacter *edited = rol_roster_find (shared, member->name, NULL);

      party[i] = edited != NULL ? *edited : *member;
    }
  jujutsu_campaign_set_party (context, party, rol_roster_get_length (kept));
}

void
jujutsu_campaign_start (LudoContext *context, const char *mission)
{
  g_autoptr (LudoOptions) options = ludo_options_new ();
  g_autoptr (RolRoster) party = jujutsu_campaign_dup_party (context);
  g_autoptr (GBytes) bytes = dup_party_bytes (context);

  ludo_options_set (options, "mission", mission);
  if (party != NULL)
    ludo_options_set_bytes (options, "roster", "rol.txt", bytes);
  ludo_context_start_game (context, options);
}

char *
jujutsu_campaign_dup_next (LudoContext *context, const char *mission)
{
  g_autoptr (JujutsuCatalog) catalog =
      jujutsu_catalog_load (ludo_plugin_get_dir (ludo_context_get_plugin (context)), NULL);

  if (catalog == NULL)
    return NULL;

  for (const char *const *id = jujutsu_catalog_list_missions (catalog); *id != NULL; id++)
    if (g_str_equal (*id, mission))
      return g_strdup (id[1]);
  return NULL;
}
