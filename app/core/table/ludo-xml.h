#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

/**
 * LUDO_XML_MAX_DEPTH:
 *
 * How deep elements may be nested.
 */
#define LUDO_XML_MAX_DEPTH 64

/* The name of the first element, in any encoding; NULL when the bytes do not start as XML does. */
char *ludo_xml_sniff_root (GBytes *bytes);

/* GMarkup behind the limits. It follows a byte-order mark or a declared encoding, passes CDATA as text,
 * fetches nothing and expands no custom entity. Errors, the callbacks' too, read "FILE:LINE: cause". In a
 * callback, g_markup_parse_context_get_position() gives the line; g_markup_parse_context_push() is not
 * allowed. */
gboolean ludo_xml_parse (GBytes *bytes, const char *name, const GMarkupParser *parser, gpointer user_data,
                         GCancellable *cancellable, GError **error);

/* An attribute's value in a start_element callback, or NULL. */
const char *ludo_xml_attribute (const char **names, const char **values, const char *name);

G_END_DECLS
