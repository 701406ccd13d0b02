#include "ludo-view.h"

/**
 * LudoView:
 *
 * A game's own play view: a widget that draws the state and sends moves to the session.
 */

#define SESSION_KEY "ludo-view-session"

G_DEFINE_INTERFACE (LudoView, ludo_view, GTK_TYPE_WIDGET)

static void
ludo_view_default_init (LudoViewInterface *iface)
{
}

/**
 * ludo_view_connect:
 * @view: a new view
 * @session: the session, which outlives it
 *
 * For the host: attaches the view, replays the game for it, and keeps it bound and up to date.
 */
void
ludo_view_connect (LudoView *view, LudoSession *session)
{
  LudoViewInterface *iface;

  g_return_if_fail (LUDO_IS_VIEW (view));
  g_return_if_fail (LUDO_IS_SESSION (session));

  iface = LUDO_VIEW_GET_IFACE (view);
  /* A view can linger in a transition after the host has let its session go. */
  g_object_set_data_full (G_OBJECT (view), SESSION_KEY, g_object_ref (session), g_object_unref);
  if (iface->attach != NULL)
    iface->attach (view, session);
  if (iface->bind != NULL)
    g_signal_connect_object (session, "game-replaced", G_CALLBACK (iface->bind), view, G_CONNECT_SWAPPED);
  if (iface->update != NULL)
    g_signal_connect_object (session, "changed", G_CALLBACK (iface->update), view, G_CONNECT_SWAPPED);
  ludo_session_seek (session, ludo_save_get_position (ludo_session_get_save (session)));
}

/**
 * ludo_view_paces_events:
 * @view: a view
 *
 * For the host: says who presents live events.
 *
 * Returns: whether the view does
 */
gboolean
ludo_view_paces_events (LudoView *view)
{
  LudoViewInterface *iface;

  g_return_val_if_fail (LUDO_IS_VIEW (view), FALSE);

  iface = LUDO_VIEW_GET_IFACE (view);
  return iface->paces_events != NULL && iface->paces_events (view);
}

/**
 * ludo_view_play:
 * @view: a connected view
 * @move: a move's id, or `ID:TEXT`
 *
 * Plays a move, and shows the reason as a message if it is refused.
 *
 * Returns: whether it was played
 */
gboolean
ludo_view_play (LudoView *view, const char *move)
{
  g_autoptr (GError) error = NULL;
  LudoSession *session;

  g_return_val_if_fail (LUDO_IS_VIEW (view), FALSE);
  session = g_object_get_data (G_OBJECT (view), SESSION_KEY);
  g_return_val_if_fail (session != NULL && move != NULL, FALSE);

  if (ludo_session_play (session, move, &error))
    return TRUE;

  ludo_context_show_message (ludo_session_get_context (session), error->message);
  return FALSE;
}
