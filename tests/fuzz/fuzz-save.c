/* Any bytes as a .ludo file. One that is accepted is written in a form that reads back as itself. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LudoSave) save = ludo_save_parse (bytes, &error);
  g_autoptr (LudoSave) again = NULL;
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;

  if (save == NULL)
    {
      assert_explained (error);
      return 0;
    }
  g_assert_cmpuint (ludo_save_get_position (save), <=, ludo_save_get_n_moves (save));

  first = ludo_save_to_bytes (save);
  again = ludo_save_parse (first, &error);
  g_assert_no_error (error);
  second = ludo_save_to_bytes (again);
  g_assert_true (g_bytes_equal (first, second));
  return 0;
}
