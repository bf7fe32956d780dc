/* A path that a thing travels for ever: round and round if it ends where it begins, else there
 * and back. Where the thing is depends on the clock alone, so moving things need no state. */
#pragma once

#include "base/error.h"
#include "base/fixed.h"
#include "base/geometry.h"

constexpr int ROUTE_POINT_LIMIT = 64;
constexpr int ROUTE_REACH_LIMIT = 4096; /* Units from where it is placed. */

typedef struct {
    Point offset; /* From where the thing is placed. */
    int distance; /* Along the route from its first point. */
} Waypoint;

typedef struct {
    Waypoint *points; /* nullptr for a thing that stays put. */
    int count;
    int home;    /* The distance at which the route passes where the thing is placed. */
    Fixed speed; /* Units a tick. */
    int wait;    /* Ticks of rest at each end. */

    /* In ticks, set by route_schedule. */
    int leg;    /* A rest and then the way from one end to the other. */
    int lead;   /* From the start of the first leg to `home`. */
    int period; /* After which the motion repeats; 1 for a thing that stays put. */
} Route;

/* Replaces the points. The route starts at (0, 0) unless one of `offsets` is that point. */
[[nodiscard]] bool route_set_points(Route *route, const Point offsets[], int count, Error *error);
void route_free(Route *route);

/* Works out its times, once the points, speed and wait are final. */
void route_schedule(Route *route);

/* The offset from where the thing is placed. At time 0 it is there. */
FixedPoint route_offset(const Route *route, int time);

/* All that `box` covers as it travels. */
Box route_sweep(const Route *route, Box box);
