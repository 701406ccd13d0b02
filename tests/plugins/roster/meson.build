roster_test_args = ['-DROSTER_DIR="@0@"'.format(roster_dir), '-DGOLDEN_DIR="@0@"'.format(meson.current_source_dir() / 'golden')]

foreach name : ['document', 'file', 'questions', 'tournament']
  test('roster-' + name,
    executable('test-roster-' + name, 'test-roster-@0@.c'.format(name), 'roster-testing.c',
      c_args: roster_test_args,
      dependencies: roster_rules_dep,
    ),
    kwargs: glib_test,
  )
endforeach
