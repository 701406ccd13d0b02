# A build tree has the same folders as an installation: see ludo_get_dir().
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
subdir('sounds')

install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps')
install_man('ludoteca.1')

po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(type: 'desktop', po_dir: po_dir,
  input: app_id + '.desktop.in', output: app_id + '.desktop',
  install: true, install_dir: get_option('datadir') / 'applications')

metainfo_file = i18n.merge_file(po_dir: po_dir,
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  install: true, install_dir: get_option('datadir') / 'metainfo')

# gettext's rules for this format come with shared-mime-info.
mime_file = i18n.merge_file(po_dir: po_dir,
  input: app_id + '.xml.in', output: app_id + '.xml',
  install: true, install_dir: get_option('datadir') / 'mime/packages')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
