#include "table-helpers.h"

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all, GError **error)
{
  if (length == 4 && memcmp (text, "stop", 4) == 0)
    ludo_fail (error, LUDO_ERROR_INVALID, "Told to stop");
  g_string_append_len (all, text, length);
}

/* `expected` is the document's text, or the start of its error. It takes `bytes`. */
static void
assert_parses (GBytes *bytes, const char *expected)
{
  static const GMarkupParser parser = { .text = on_text };
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (!ludo_xml_parse (bytes, "f", &parser, all, NULL, &error))
    g_string_truncate (g_string_assign (all, error->message), strlen (expected));
  g_assert_cmpstr (all->str, ==, expected);
  g_bytes_unref (bytes);
}

static void
test_encodings (void)
{
#define DECLARED(name) "<?xml version='1.0' encoding='" name "'?><a>ñ€</a>"
  assert_parses (bytes_of ("\357\273\277" DECLARED ("UTF-8")), "ñ€");
  assert_parses (bytes_in (DECLARED ("UTF-16"), "UTF-16"), "ñ€");
  assert_parses (bytes_in (DECLARED ("ISO-8859-15"), "ISO-8859-15"), "ñ€");
  assert_parses (bytes_in (DECLARED ("ISO-8859-1"), "WINDOWS-1252"), "ñ€");
  assert_parses (bytes_in (DECLARED ("UTF-8"), "WINDOWS-1252"), "ñ€");
  assert_parses (bytes_of (DECLARED ("ISO-8859-1")), "ñ€");
}

static void
test_only_standard_entities_are_expanded (void)
{
  assert_parses (bytes_of ("<!DOCTYPE a SYSTEM 'a.dtd'><!-- c --><a>&amp;&#241;<![CDATA[<b>]]></a>"),
                 "&ñ<b>");
  assert_parses (bytes_of ("<!DOCTYPE a [<!ENTITY e 'x'>]>\n<a>&e;</a>"),
                 "f:2: The XML has entities of its own, which are not expanded");
}

static GBytes *
nested (guint depth)
{
  GString *text = g_string_new ("deep");

  for (guint i = 0; i < depth; i++)
    g_string_append (g_string_prepend (text, "<a>"), "</a>");
  return g_string_free_to_bytes (text);
}

static void
test_depth (void)
{
  assert_parses (nested (64), "deep");
  assert_parses (nested (65), "f:1: The XML is nested deeper than the limit of 64 levels");
}

static void
test_errors_name_the_line (void)
{
  assert_parses (bytes_of ("<a>\n\n<b></a>"), "f:3: The XML is damaged: ");
  assert_parses (bytes_of ("<a>\n<b>stop</b></a>"), "f:2: Told to stop");
  assert_parses (bytes_of (""), "f:1: The XML is damaged: ");
}

static void
test_the_root_is_sniffed (void)
{
  g_autoptr (GBytes) xml =
      bytes_in ("<?xml version='1.0'?>\n<!DOCTYPE b>\n<!-- à <c> --><rivers><", "UTF-16");
  g_autoptr (GBytes) text = bytes_of ("Vic <rivers>");
  g_autofree char *root = ludo_xml_sniff_root (xml);

  g_assert_cmpstr (root, ==, "rivers");
  g_assert_null (ludo_xml_sniff_root (text));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/xml/encodings", test_encodings);
  g_test_add_func ("/xml/only-standard-entities-are-expanded", test_only_standard_entities_are_expanded);
  g_test_add_func ("/xml/depth", test_depth);
  g_test_add_func ("/xml/errors-name-the-line", test_errors_name_the_line);
  g_test_add_func ("/xml/the-root-is-sniffed", test_the_root_is_sniffed);
  return g_test_run ();
}
