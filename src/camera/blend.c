#include "camera/blend.h"

constexpr double COAST = 0.96;      /* The share of its speed that the old view keeps each tick. */
constexpr double ZOOM_COAST = 0.85; /* The same for its zoom. */

Blend blend_start(Pose before, Pose now, int ticks)
{
    Blend blend = {.coasting = now, .speed.zoom = now.zoom - before.zoom, .ticks = ticks};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        blend.speed.centre[axis] = now.centre[axis] - before.centre[axis];
    return blend;
}

double blend_share(const Blend *blend)
{
    return blend->age < blend->ticks ? smooth_step((double)blend->age / blend->ticks) : 1;
}

Pose pose_between(Pose a, Pose b, double share)
{
    if (share >= 1)
        return b;
    /* By the view's width, so that each of its edges moves straight from one place to the other. */
    Pose pose = {.zoom = a.zoom == b.zoom ? a.zoom : 1 / ((1 - share) / a.zoom + share / b.zoom)};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        pose.centre[axis] = a.centre[axis] + (b.centre[axis] - a.centre[axis]) * share;
    return pose;
}

Pose blend_step(Blend *blend, Pose live)
{
    if (blend->age >= blend->ticks)
        return live;
    blend->age++;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        blend->coasting.centre[axis] += blend->speed.centre[axis];
        blend->speed.centre[axis] *= COAST;
    }
    blend->coasting.zoom =
        span_clamp((Span){ZOOM_LEAST, ZOOM_MOST}, blend->coasting.zoom + blend->speed.zoom);
    blend->speed.zoom *= ZOOM_COAST;
    return pose_between(blend->coasting, live, blend_share(blend));
}
