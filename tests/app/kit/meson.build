executable('kit-test', 'kit-test.c',
  c_args: '-DSAMPLER_DIR="@0@"'.format(meson.current_source_dir() / 'sampler'),
  dependencies: ludo_gtk_dep,
)
