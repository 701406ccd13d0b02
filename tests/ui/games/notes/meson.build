shared_library('notes', '../tally.c', '../notes-page.c', c_args: ['-DPLUGIN_ID="notes"', '-DHAS_PAGE'],
  dependencies: ludo_gtk_dep, gnu_symbol_visibility: 'hidden', build_rpath: kit_build_dir)
configure_file(input: 'plugin.ini', output: '@PLAINNAME@', copy: true)
