executable('sample-window', 'sample-window.c', dependencies: adwaita_dep)
