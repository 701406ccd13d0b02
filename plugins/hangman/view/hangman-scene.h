#pragma once

#include <ludoteca-gtk.h>

G_BEGIN_DECLS

#define HANGMAN_TYPE_SCENE (hangman_scene_get_type ())

/* The landscape behind its child, in the colours of a mood. */
G_DECLARE_FINAL_TYPE (HangmanScene, hangman_scene, HANGMAN, SCENE, AdwBin)

typedef enum
{
  HANGMAN_MOOD_EASY,
  HANGMAN_MOOD_INTERMEDIATE,
  HANGMAN_MOOD_HARD,
  HANGMAN_MOOD_WON,
  HANGMAN_MOOD_LOST,
} HangmanMood;

void hangman_scene_set_mood (HangmanScene *self, HangmanMood mood);

G_END_DECLS
