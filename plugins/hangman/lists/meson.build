hangman_lists_lib = static_library('hangman-lists',
  'hangman-list-format.c',
  'hangman-list-kvtml.c',
  'hangman-list-layout.c',
  'hangman-list-line.c',
  'hangman-list-reader.c',
  'hangman-list-store.c',
  'hangman-list-table.c',
  'hangman-text.c',
  'hangman-word-list.c',
  'hangman-words-command.c',
  dependencies: ludo_dep,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
hangman_lists_dep = declare_dependency(link_with: hangman_lists_lib, include_directories: '.', dependencies: ludo_dep)

hangman_lists_ui_dep = declare_dependency(dependencies: [hangman_lists_dep, ludo_gtk_dep])
