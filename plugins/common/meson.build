# Linked into each plugin that uses it, so that neither needs the other. The bundled roster is compiled in, and
# each plugin lists emblems/SPECIES.svg in its own resources, with common_dir as a source_dir.
common_dir = meson.current_source_dir()

bundled_roster = configuration_data()
bundled_roster.set('ROL_BUNDLED_TEXT', '"' + fs.read('rol.txt').replace('\n', '\\n') + '"')
configure_file(output: 'rol-bundled.h', configuration: bundled_roster)

common_lib = static_library('rol',
  'rol-character.c',
  'rol-roster.c',
  'rol-row.c',
  'rol-working-copy.c',
  'rol-writer.c',
  dependencies: ludo_dep,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

common_dep = declare_dependency(link_with: common_lib, include_directories: '.', dependencies: ludo_dep)
