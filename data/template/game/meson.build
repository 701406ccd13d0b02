project('mygame', 'c', version: '1.0', meson_version: '>= 1.0.0', default_options: ['warning_level=1'])

fs = import('fs')
id = meson.project_name()
ludoteca = dependency('ludoteca')
sources = ['game.c']
dependencies = [ludoteca]
c_args = ['-DGETTEXT_PACKAGE="@0@"'.format(id)]

if fs.exists('view.c')
  sources += ['view.c', import('gnome').compile_resources('resources', 'view.gresource.xml')]
  dependencies += dependency('ludoteca-gtk')
  c_args += '-DWITH_VIEW'
endif

# Ludoteca looks in ~/.local/share/ludoteca/plugins, and beside its own games.
if get_option('prefix') == ludoteca.get_variable('prefix')
  plugin_dir = ludoteca.get_variable('plugindir') / id
else
  plugin_dir = get_option('datadir') / 'ludoteca/plugins' / id
endif

shared_library('game', sources,
  c_args: c_args,
  dependencies: dependencies,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: plugin_dir,
  install_rpath: ludoteca.get_variable('libdir'),
)

# The copies make the build folder a plugin too: try `ludoteca --plugin build`.
foreach file : ['plugin.ini', 'icon.svg']
  fs.copyfile(file, install: true, install_dir: plugin_dir)
endforeach

subdir('locale')

cli = find_program('ludoteca-cli', dirs: ludoteca.get_variable('prefix') / 'bin')
test('check', cli, args: ['check', meson.current_build_dir()], timeout: 300)
