/* Turns rectangles, polygons and lines into cells of terrain. Lengths are in cells. */
#pragma once

#include "level/maps/map.h"
#include "level/maps/meaning/names.h"

/* Cells, samples and edges visited. It bounds the time that a heap of huge shapes can take. */
enum { CANVAS_WORK_LIMIT = 400000000 };

enum { CANVAS_DANGER = 0x80 }; /* Set in a cell, beside its paint, until the canvas is settled. */

typedef struct {
    uint8_t *cells; /* A Tile or a Paint each. */
    int width, height;
    int64_t work; /* Past its limit, nothing more is painted. */
} Canvas;

/* All air. Its cells are the caller's to free, and NULL when out of memory. */
Canvas canvas_make(int width, int height);

/* Air outside. */
static inline int canvas_at(const Canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? canvas->cells[y * canvas->width + x] & ~CANVAS_DANGER : TILE_AIR;
}

/* Edges go to the nearest grid line, but no rectangle shrinks to nothing. Where two paints meet,
 * the more particular stays: a ladder through a floor is a ladder. */
void canvas_paint_rect(Canvas *canvas, WorldRect rect, int paint);

/* In solid paint, edges that slant become slopes. Returns false when out of memory. */
bool canvas_paint_shape(Canvas *canvas, const Shape *shape, int paint);

/* Leaves only Tiles. Returns whether platforms, if there were any, could be one-way. */
bool canvas_settle(Canvas *canvas);
