/* What a cell of the grid can hold. */
#pragma once

#include "base/direction.h"

typedef enum {
    TILE_AIR,
    TILE_GROUND,
    TILE_EARTH,      /* Solid until it is dug. */
    TILE_SLOPE_UP,   /* Rises to the right. */
    TILE_SLOPE_DOWN, /* Falls to the right. */
    TILE_LEDGE,      /* A one-way platform. */
    TILE_LADDER,
    TILE_SPIKES,
    TILE_WIND_RIGHT, /* The four winds are in the order of Direction. */
    TILE_WIND_DOWN,
    TILE_WIND_LEFT,
    TILE_WIND_UP,
    TILE_COUNT
} Tile;

static inline bool tile_is_block(Tile tile)
{
    return tile == TILE_GROUND || tile == TILE_EARTH;
}

static inline bool tile_is_slope(Tile tile)
{
    return tile == TILE_SLOPE_UP || tile == TILE_SLOPE_DOWN;
}

static inline bool tile_is_wind(Tile tile)
{
    return tile >= TILE_WIND_RIGHT;
}

static inline Direction tile_wind(Tile wind)
{
    return (Direction)(wind - TILE_WIND_RIGHT);
}

/* Whether the tile, filling the cell `square`, is in the way of a box that overlaps that cell. */
static inline bool tile_blocks(Tile tile, Box square, Box box)
{
    const int depth = box.y + box.h - square.y;
    if (tile == TILE_SLOPE_UP)
        return depth > square.x + square.w - (box.x + box.w);
    if (tile == TILE_SLOPE_DOWN)
        return depth > box.x - square.x;
    return tile_is_block(tile);
}
