/* The cells of earth that have been dug. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

constexpr int HOLE_LIMIT = 2048;

typedef struct {
    int count;
    uint32_t cells[HOLE_LIMIT]; /* row << 16 | column, in ascending order. */
} Holes;

static inline Cell holes_cell(const Holes *holes, int index)
{
    return (Cell){(int)(holes->cells[index] & 0xFFFF), (int)(holes->cells[index] >> 16)};
}

bool holes_contain(const Holes *holes, Cell cell);

/* Digging never runs out: at the limit, the hole farthest from `cell` fills in again. */
void holes_add(Holes *holes, Cell cell);
