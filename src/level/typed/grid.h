/* The grid of a typed level: one glyph a cell. */
#pragma once

#include "level/typed/sheet.h"

/* Makes the level's grid, start and things. It uses up the sheet's rows. */
[[nodiscard]] bool grid_read(Level *level, Sheet *sheet, Error *error);
