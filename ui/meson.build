shell_resources = gnome.compile_resources('shell-resources', 'shell.gresource.xml',
  source_dir: ['.', '../data/icons'], c_name: 'shell')
