/* Points and rectangles. x grows to the right and y downward. World and screen have different
 * types, so that a draw that skips world_to_screen does not compile. */
#pragma once

#include <math.h>

#include "base/numbers.h"

/* The view, in world units, and the rate of the simulation. */
constexpr int VIEW_WIDTH = 320;
constexpr int VIEW_HEIGHT = 180;
constexpr int TICKS_PER_SECOND = 60;

/* A column and row of a level's grid. */
typedef struct {
    int x, y;
} Cell;

/* A place, or an offset, in whole world units. */
typedef struct {
    int x, y;
} Point;

/* A rectangle in whole world units. It holds x but not x + w. */
typedef struct {
    int x, y, w, h;
} Box;

/* A place in the world as the camera and the view see it: between units too. */
typedef struct {
    double x, y;
} WorldPoint;

typedef struct {
    double x, y, w, h;
} WorldRect;

/* A pixel of the frame. */
typedef struct {
    int x, y;
} ScreenPoint;

typedef struct {
    int x, y, w, h;
} ScreenRect;

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool box_contains(Box box, Point point)
{
    return box_overlaps(box, (Box){point.x, point.y, 1, 1});
}

static inline Box box_moved(Box box, int dx, int dy)
{
    return (Box){box.x + dx, box.y + dy, box.w, box.h};
}

/* Wider by `dx` and taller by `dy` on each side; negative numbers shrink it. */
static inline Box box_grown(Box box, int dx, int dy)
{
    return (Box){box.x - dx, box.y - dy, box.w + 2 * dx, box.h + 2 * dy};
}

/* The smallest box that holds both. */
static inline Box box_union(Box a, Box b)
{
    const int x = int_min(a.x, b.x);
    const int y = int_min(a.y, b.y);
    return (Box){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline WorldRect world_rect_from_box(Box box)
{
    return (WorldRect){box.x, box.y, box.w, box.h};
}

static inline WorldPoint world_rect_centre(WorldRect rect)
{
    return (WorldPoint){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* The smallest rectangle that holds both. */
static inline WorldRect world_rect_union(WorldRect a, WorldRect b)
{
    const double x = fmin(a.x, b.x);
    const double y = fmin(a.y, b.y);
    return (WorldRect){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

/* The point `share` of the way from `a` to `b`. */
static inline WorldPoint world_point_between(WorldPoint a, WorldPoint b, double share)
{
    return (WorldPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}
