shared_library('tally', '../tally.c', c_args: '-DPLUGIN_ID="tally"',
  dependencies: ludo_gtk_dep, gnu_symbol_visibility: 'hidden', build_rpath: kit_build_dir)
configure_file(input: 'plugin.ini', output: '@PLAINNAME@', copy: true)
