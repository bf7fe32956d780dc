/* Maps from Tiled and LDtk. A file becomes a tree (syntax/), the tree becomes a Map (tiled/ or
 * ldtk/), and the Map becomes a level (meaning/). docs/editors.md is the makers' side of it. */
#pragma once

#include "level/load.h"

/* A LevelReader. The file's contents tell which editor wrote it. */
[[nodiscard]] bool map_read(Level *level, LevelFile *file, Error *error);
