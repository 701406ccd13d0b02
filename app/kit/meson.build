ludo_gtk_dep = declare_dependency(dependencies: [ludo_dep, gtk_dep, adwaita_dep])
