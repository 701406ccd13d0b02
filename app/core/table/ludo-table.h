#pragma once

#include "ludo-types.h"

G_BEGIN_DECLS

G_END_DECLS
