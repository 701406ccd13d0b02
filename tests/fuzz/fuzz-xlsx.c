/* A changed ZIP file only fails its checksum, so the input is a workbook's five parts, between form feeds. */

#include "fuzz.h"
#include "table-helpers.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) parts = g_strsplit (text, "\f", 5);
  g_autofree char *result = NULL;

  if (g_strv_length (parts) < 5)
    return 0;
  result =
      read_back (zip_of ("xl/workbook.xml", parts[0], "xl/_rels/workbook.xml.rels", parts[1], "xl/styles.xml",
                         parts[2], "xl/sharedStrings.xml", parts[3], "xl/a.xml", parts[4], NULL));
  assert_printable (result);
  return 0;
}
