/* Any bytes as a roster. Saving it, in its own file or in a new one, keeps every character. */

#include "fuzz.h"
#include "rol-working-copy.h"

static void
assert_holds_the_same (const RolRoster *roster, GBytes *saved)
{
  g_autoptr (LudoProblems) problems = ludo_problems_new ("f");
  g_autoptr (RolRoster) again = rol_roster_read (saved, "f", ROL_READ_DEFAULT, problems, NULL, NULL);

  g_assert_nonnull (again);
  g_assert_cmpuint (rol_roster_get_length (again), ==, rol_roster_get_length (roster));
  for (guint i = 0; i < rol_roster_get_length (roster); i++)
    g_assert_true (
        rol_character_equal (rol_roster_get_characters (roster) + i, rol_roster_get_characters (again) + i));
  g_bytes_unref (saved);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (LudoProblems) problems = ludo_problems_new ("f");
  g_autoptr (GError) error = NULL;
  g_autoptr (RolRoster) roster = rol_roster_read (bytes, "f", ROL_READ_DEFAULT, problems, NULL, &error);
  g_auto (RolWorkingCopy) copy = { NULL };
  g_autofree guint *rows = NULL;
  guint length;

  rol_working_copy_decode (&copy, bytes, NULL);
  if (roster == NULL)
    {
      assert_explained (error);
      return 0;
    }

  length = rol_roster_get_length (roster);
  rows = g_new (guint, length);
  for (guint i = 0; i < length; i++)
    rows[i] = i;
  assert_holds_the_same (roster, rol_roster_write (roster, rol_roster_get_characters (roster), rows, length));
  assert_holds_the_same (roster, rol_write_characters (rol_roster_get_characters (roster), length));
  return 0;
}
