/* Places on a rail, by their distance along its path. */
#pragma once

#include "level/camera_plan.h"

typedef struct {
    double along; /* From the path's first point. */
    double away;  /* From the path. */
} RailPlace;

RailPlace rail_nearest(const CameraMark *rail, WorldPoint point);

/* Before the start or past the end, it is that end. */
WorldPoint rail_point(const CameraMark *rail, double along);
