#pragma once

#include "jujutsu-art.h"

G_BEGIN_DECLS

#define JUJUTSU_TYPE_PAGE (jujutsu_page_get_type ())

/* The front page: the campaign, and the way to the party's picker. */
G_DECLARE_FINAL_TYPE (JujutsuPage, jujutsu_page, JUJUTSU, PAGE, AdwBin)

G_END_DECLS
