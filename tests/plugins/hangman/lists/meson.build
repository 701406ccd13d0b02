foreach name : ['dialects', 'layouts', 'store']
  exe = executable('test-lists-' + name, 'test-@0@.c'.format(name), 'list-helpers.c',
    c_args: [
      '-DPLUGIN_FOLDER="@0@"'.format(meson.project_build_root() / 'plugins' / 'hangman'),
      '-DSOURCE_FOLDER="@0@"'.format(meson.current_source_dir()),
    ],
    dependencies: hangman_lists_dep,
  )
  test('lists-' + name, exe, kwargs: glib_test)
endforeach
