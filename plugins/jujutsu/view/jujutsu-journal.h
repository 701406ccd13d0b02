#pragma once

#include "jujutsu-art.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_JOURNAL (jujutsu_journal_get_type ())

/* The battle's log on screen. */
G_DECLARE_FINAL_TYPE (JujutsuJournal, jujutsu_journal, JUJUTSU, JOURNAL, AdwBin)

void jujutsu_journal_clear (JujutsuJournal *self);
void jujutsu_journal_add (JujutsuJournal *self, const LudoEvent *event);

G_END_DECLS
