/* The header of a typed level: lines of "key: value". */
#pragma once

#include "level/typed/sheet.h"

/* Reads the settings, which come before the grid because they give the size of a cell. */
[[nodiscard]] bool header_read_settings(Level *level, const Sheet *sheet, Error *error);

/* Reads lines such as "sign: 4,9 text=Hello", which come after it because they may adjust it. */
[[nodiscard]] bool header_read_placements(Level *level, const Sheet *sheet, Error *error);
