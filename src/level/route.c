#include "level/route.h"

#include <math.h>
#include <stdlib.h>

static bool is_home(Point offset)
{
    return offset.x == 0 && offset.y == 0;
}

static int route_length(const Route *route)
{
    return route->points[route->count - 1].distance;
}

static bool is_loop(const Route *route)
{
    const Point first = route->points[0].offset;
    const Point last = route->points[route->count - 1].offset;
    return first.x == last.x && first.y == last.y;
}

static void append(Route *route, Point offset)
{
    int distance = 0;
    if (route->count > 0) {
        const Point last = route->points[route->count - 1].offset;
        const int dx = offset.x - last.x;
        const int dy = offset.y - last.y;
        if (dx == 0 && dy == 0)
            return;
        /* Square roots are exactly rounded, so every machine agrees on this. */
        distance = route_length(route) + (int)lround(sqrt(dx * dx + dy * dy));
    }
    route->points[route->count++] = (Waypoint){offset, distance};
}

bool route_set_points(Route *route, const Point offsets[], int count, Error *error)
{
    if (count > ROUTE_POINT_LIMIT)
        return error_set(error, "a path has more than the limit of %d points", ROUTE_POINT_LIMIT);
    for (int i = 0; i < count; i++)
        if (abs(offsets[i].x) > ROUTE_REACH_LIMIT || abs(offsets[i].y) > ROUTE_REACH_LIMIT)
            return error_set(error, "a path strays past the limit of %d units", ROUTE_REACH_LIMIT);

    route_free(route);
    route->points = calloc((size_t)count + 1, sizeof *route->points);
    if (!route->points)
        return error_out_of_memory(error);

    /* A path that only ends at home also starts there: it is a loop. */
    int home = 0;
    while (home < count - 1 && !is_home(offsets[home]))
        home++;
    if (home >= count - 1) {
        append(route, (Point){0, 0});
        home = -1;
    }
    for (int i = 0; i < count; i++) {
        append(route, offsets[i]);
        if (i == home)
            route->home = route_length(route);
    }
    if (route->count < 2)
        route_free(route);
    return true;
}

void route_free(Route *route)
{
    free(route->points);
    *route = (Route){.speed = route->speed, .wait = route->wait};
}

void route_schedule(Route *route)
{
    route->period = 1;
    if (!route->points)
        return;
    const Fixed speed = route->speed;
    route->leg = route->wait + (fixed_from_int(route_length(route)) + speed - 1) / speed;
    route->lead = route->home ? route->wait + fixed_from_int(route->home) / speed : 0;
    route->period = route->leg * (is_loop(route) ? 1 : 2);
}

static Fixed distance_at(const Route *route, int time)
{
    const int leg = route->leg;
    const int moment = floor_mod(time + route->lead, route->period);
    const bool outward = moment < leg;
    const Fixed length = fixed_from_int(route_length(route));
    const int moving = moment - (outward ? 0 : leg) - route->wait;
    const Fixed gone = int_clamp(moving * route->speed, 0, length);
    return outward ? gone : length - gone;
}

/* One coordinate, `gone` along a stretch that is `span` long. Most stretches are level or upright,
 * and need no division. */
static Fixed between(int from, int to, Fixed gone, int span)
{
    const int change = to - from;
    return fixed_from_int(from) + (change == 0 || abs(change) == span
                                       ? int_sign(change) * gone
                                       : (Fixed)((int64_t)gone * change / span));
}

FixedPoint route_offset(const Route *route, int time)
{
    if (!route->points)
        return (FixedPoint){0, 0};
    const Fixed distance = distance_at(route, time);
    const Waypoint *to = route->points + 1;
    while (fixed_from_int(to->distance) < distance)
        to++;
    const Waypoint *from = to - 1;
    const Fixed gone = distance - fixed_from_int(from->distance);
    const int span = to->distance - from->distance;
    return (FixedPoint){between(from->offset.x, to->offset.x, gone, span),
                        between(from->offset.y, to->offset.y, gone, span)};
}

Box route_sweep(const Route *route, Box box)
{
    Box sweep = box;
    for (int i = 0; i < route->count; i++)
        sweep =
            box_union(sweep, box_moved(box, route->points[i].offset.x, route->points[i].offset.y));
    return sweep;
}
