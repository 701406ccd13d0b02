foreach language : ['ca', 'en', 'es']
  configure_file(input: language + '.tsv', output: '@PLAINNAME@', copy: true,
    install_dir: plugin_install_dir / 'hangman' / 'words')
endforeach
