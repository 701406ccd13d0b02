subdir('table')
ludo_dep = declare_dependency(include_directories: ['.', 'table'], sources: table_sources,
  dependencies: [gio_dep, json_dep, archive_dep])
