#include "poke-commands.h"
#include "poke-page.h"
#include "poke-quiz-view.h"
#include "poke-quiz.h"

void
ludo_plugin_register (LudoPlugin *plugin)
{
  ludo_plugin_set_game_type (plugin, POKE_TYPE_QUIZ);
  ludo_plugin_set_view_type (plugin, POKE_TYPE_QUIZ_VIEW);
  ludo_plugin_set_page_type (plugin, POKE_TYPE_PAGE);
  poke_commands_register (plugin);
}
