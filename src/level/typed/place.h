/* One header line that places a thing or a camera mark: "KIND: COLUMN,ROW option=value ...". */
#pragma once

#include "level/level.h"

/* `text` is what follows the colon, and is cut up in place. If one of the level's first
 * `glyph_things` things is of that kind and in that cell, it is adjusted instead. */
[[nodiscard]] bool place_read(Level *level, int glyph_things, const char *kind, char *text,
                              Error *error);
