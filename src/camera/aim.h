/* The pipeline's first step: where the shot would like the view to be. */
#pragma once

#include "camera/focus.h"
#include "camera/height.h"
#include "camera/shot.h"

typedef struct {
    Pose pose;
    Focus focus;
    Height height;
    WorldPoint target;       /* Where the shot's target was, for its velocity. */
    double pull[AXIS_COUNT]; /* Of attractors and threats, eased. */
    double along;            /* The shot's rail, eased. */
    double fitting;          /* The zoom that fits two targets, half eased. */
} Aim;

/* The zoom comes first, since all lengths in the view depend on it. At a `cut` to a new shot
 * nothing eases. `allowed` holds the centres, across, that the view may have. */
void aim_zoom(Aim *aim, const Shot *shot, const Sight *sight, bool cut);
void aim_centre(Aim *aim, const Shot *shot, const Sight *sight, bool cut, Span allowed);

/* How fast `smart` is moving its aim, which runs ahead of where the view should be; else 0. */
double aim_speed(const Aim *aim, const Shot *shot, const Sight *sight, Axis axis);
