import('i18n').gettext(id, install_dir: plugin_dir / 'locale')
