/* The lines of '-', '|' and '+' that give a platform or a moth its path. */
#pragma once

#include "level/typed/sheet.h"

bool track_is_glyph(char glyph);

/* Follows and erases the tracks that touch a run of `width` cells. Gives the path's corners as
 * offsets in cells from the run: none, or a list that includes (0, 0). */
[[nodiscard]] bool track_follow(Sheet *sheet, Cell first, int width,
                                Point corners[ROUTE_POINT_LIMIT], int *count, Error *error);
