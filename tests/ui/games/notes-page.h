#pragma once

#include <ludoteca-gtk.h>

G_DECLARE_FINAL_TYPE (NotesPage, notes_page, NOTES, PAGE, AdwBin)
