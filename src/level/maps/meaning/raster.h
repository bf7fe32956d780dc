/* Turns rectangles, polygons and lines into cells of terrain. Lengths are in cells. */
#pragma once

#include "level/maps/map.h"
#include "level/maps/meaning/names.h"

/* Cells, samples and edges visited. It bounds the time that a heap of huge shapes can take. */
constexpr int RASTER_WORK_LIMIT = 400'000'000;

/* Set in a cell, beside its paint, until the raster is settled. */
constexpr int RASTER_DANGER = 0x80;

typedef struct {
    uint8_t *cells; /* A Tile or a Paint each. */
    int width, height;
    int64_t work; /* Past its limit, nothing more is painted. */
} Raster;

/* All air. Its cells are the caller's to free, and nullptr when out of memory. */
Raster raster_make(int width, int height);

/* Air outside. */
static inline int raster_at(const Raster *raster, int x, int y)
{
    const bool inside = x >= 0 && x < raster->width && y >= 0 && y < raster->height;
    return inside ? raster->cells[y * raster->width + x] & ~RASTER_DANGER : TILE_AIR;
}

/* Edges go to the nearest grid line, but no rectangle shrinks to nothing. Where two paints meet,
 * the more particular stays: a ladder through a floor is a ladder. */
void raster_paint_rect(Raster *raster, WorldRect rect, int paint);

/* In solid paint, edges that slant become slopes. Returns false when out of memory. */
bool raster_paint_shape(Raster *raster, const Shape *shape, int paint);

/* Leaves only Tiles. Returns whether platforms, if there were any, could be one-way. */
bool raster_settle(Raster *raster);
