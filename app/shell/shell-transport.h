#pragma once

#include <ludoteca-gtk.h>

#define SHELL_TYPE_TRANSPORT (shell_transport_get_type ())

/* The bar that steps through a replay. */
G_DECLARE_FINAL_TYPE (ShellTransport, shell_transport, SHELL, TRANSPORT, AdwBin)

GtkWidget *shell_transport_new (LudoSession *session);
