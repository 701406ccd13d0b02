# ./dev po finds the strings by itself, so there is no POTFILES to keep up to date.
i18n.gettext('ludoteca', preset: 'glib')
