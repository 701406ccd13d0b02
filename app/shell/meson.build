shell_sources = files(
  'shell-about.c',
  'shell-accent.c',
  'shell-application.c',
  'shell-arguments.c',
  'shell-board.c',
  'shell-card.c',
  'shell-cover.c',
  'shell-dialog.c',
  'shell-errand.c',
  'shell-front.c',
  'shell-help.c',
  'shell-library.c',
  'shell-marker.c',
  'shell-notices.c',
  'shell-opener.c',
  'shell-plugins.c',
  'shell-preferences.c',
  'shell-presenter.c',
  'shell-room-actions.c',
  'shell-room-games.c',
  'shell-room.c',
  'shell-scores.c',
  'shell-shortcuts.c',
  'shell-sound.c',
  'shell-thumbnail.c',
  'shell-trace.c',
  'shell-transport.c',
  'shell-ui.c',
  'shell-visit.c',
  'shell-wait.c',
  'shell-window-actions.c',
  'shell-window.c',
)

# All but main() is a library, so that tests can drive the real window from inside.
shell_lib = static_library('shell', shell_sources, shell_resources,
  c_args: gsound_dep.found() ? ['-DHAVE_GSOUND'] : [],
  dependencies: [ludo_gtk_dep, gsound_dep],
)
shell_dep = declare_dependency(link_whole: shell_lib, include_directories: '.',
  dependencies: [ludo_gtk_dep, gsound_dep])

shell_exe = executable('ludoteca', 'main.c', dependencies: shell_dep, install: true, install_rpath: program_rpath)
