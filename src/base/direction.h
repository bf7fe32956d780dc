/* The four directions. */
#pragma once

#include "base/geometry.h"

/* Clockwise, so that adding one is a quarter turn. */
typedef enum { TOWARD_RIGHT, TOWARD_DOWN, TOWARD_LEFT, TOWARD_UP, DIRECTION_COUNT } Direction;

/* One unit that way. */
static inline Point direction_step(Direction direction)
{
    return (Point){(direction == TOWARD_RIGHT) - (direction == TOWARD_LEFT),
                   (direction == TOWARD_DOWN) - (direction == TOWARD_UP)};
}

static inline bool direction_is_across(Direction direction)
{
    return direction == TOWARD_RIGHT || direction == TOWARD_LEFT;
}

/* 1 or -1, on its axis. */
static inline int direction_sign(Direction direction)
{
    return direction == TOWARD_RIGHT || direction == TOWARD_DOWN ? 1 : -1;
}

static inline Direction direction_opposite(Direction direction)
{
    return (direction + 2) % DIRECTION_COUNT;
}

static inline Cell cell_toward(Cell cell, Direction direction)
{
    const Point step = direction_step(direction);
    return (Cell){cell.x + step.x, cell.y + step.y};
}
