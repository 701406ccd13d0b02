#pragma once

#include <ludoteca.h>
#include <stdint.h>

/* A target aborts when something that must hold for any input does not. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
/* Only some targets have it. */
int LLVMFuzzerInitialize (int *argc, char ***argv) __attribute__ ((weak));

/* Whatever reaches a person is valid UTF-8, with no control character but line breaks and tabs. */
static inline void
assert_printable (const char *text)
{
  g_assert_nonnull (text);
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_assert_true (*p == '\n' || *p == '\t' || !g_unichar_iscntrl (g_utf8_get_char (p)));
}

static inline void
assert_explained (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  assert_printable (error->message);
}
