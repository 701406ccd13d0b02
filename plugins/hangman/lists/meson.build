hangman_lists_dep = declare_dependency(include_directories: '.', dependencies: ludo_dep)
hangman_lists_ui_dep = declare_dependency(dependencies: [hangman_lists_dep, ludo_gtk_dep])
