/* Draws a level's grid in its theme's art. Each visits only the cells in view. */
#pragma once

#include "sim/world.h"
#include "view/canvas.h"
#include "view/theme_art.h"

/* Ground, earth and slopes. */
void terrain_draw(const Canvas *canvas, const ThemeArt *art, const World *world,
                  const Level *level);

/* Apart from the rest of the terrain, so that darkness can go under them. */
void ledges_draw(const Canvas *canvas, const ThemeArt *art, const Level *level);

/* Spikes, ladders and wind, which look the same in every theme, where a map has no art of its own
 * for them. `age` is in ticks. */
void fixtures_draw(const Canvas *canvas, const Level *level, int age);

/* The level's cells that are in view, or within `margin` units of it. */
CellRange terrain_visible_cells(const Canvas *canvas, const Level *level, int margin);

/* A number that is always the same for a cell, and unlike its neighbours'. */
static inline int cell_luck(Cell cell)
{
    return (int)(hash_add(hash_add(hash_add(HASH_START, cell.x), cell.y), 0) >> 40);
}

/* Which of a row's four pieces to draw: left end, middle, right end or single. */
static inline int row_piece(bool joins_left, bool joins_right)
{
    return joins_right ? joins_left : 3 - joins_left;
}
