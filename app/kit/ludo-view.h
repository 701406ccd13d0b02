#pragma once

#include <adwaita.h>
#include <ludoteca.h>

G_BEGIN_DECLS

#define LUDO_TYPE_VIEW (ludo_view_get_type ())

G_DECLARE_INTERFACE (LudoView, ludo_view, LUDO, VIEW, GtkWidget)

/**
 * LudoViewInterface:
 * @attach: gives a new view its session, once. The session outlives the view.
 * @bind: gives it each fresh instance of the game, before the log is replayed into it. Observers connect
 *   here, with g_signal_connect_object(). Optional.
 * @update: asks it to show the game as it now stands, after each move and each replay
 * @paces_events: whether the view calls ludo_context_present() for each event itself, in its own time.
 *   Otherwise the host presents every live event at once. Optional.
 *
 * A game's own play view. It draws state and sends moves to the session, and decides nothing. The host makes
 * a new one for each game and each change of language, and calls gtk_widget_grab_focus() on it. Methods are
 * only ever appended.
 */
struct _LudoViewInterface
{
  /*< private >*/
  GTypeInterface parent;

  /*< public >*/
  void (*attach) (LudoView *view, LudoSession *session);
  void (*bind) (LudoView *view, LudoGame *game);
  void (*update) (LudoView *view);
  gboolean (*paces_events) (LudoView *view);
};

/* For the host: attaches the view, replays the game for it, and keeps it bound and up to date. */
void ludo_view_connect (LudoView *view, LudoSession *session);
gboolean ludo_view_paces_events (LudoView *view);
/* Plays a move, and shows the reason as a message if it is refused. */
gboolean ludo_view_play (LudoView *view, const char *move);

G_END_DECLS
