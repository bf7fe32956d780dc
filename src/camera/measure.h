/* How well a camera serves a run, in figures. Lengths are in units. A side of the view that has
 * reached the level's edge, or a scroll's, shows all that there is and is not counted; nor
 * is the time that a far cue takes. */
#pragma once

#include "camera/camera.h"

typedef struct {
    double sum;
    int count;
} Mean;

typedef struct {
    Mean ahead;             /* Of the player's front, while it runs at full speed. */
    Mean below;             /* Its feet, while it falls at full speed with no footing near. */
    Mean rest;              /* 1 for each tick in which the view did not move. */
    double vertical_travel; /* Up and down, all added. */
    double peak_jerk;       /* The greatest change of acceleration from one tick to the next. */
    double nearest_edge;    /* From the player's box to the view's edge; INFINITY if never seen. */

    double speed[AXIS_COUNT], acceleration[AXIS_COUNT];
} Measure;

Measure measure_begin();

/* Call it after each camera_step. */
void measure_tick(Measure *measure, const Camera *camera, const Level *level, const World *world);

/* The view between the player's box and the edge on one side, or INFINITY if it is not counted. */
double measure_room(const Camera *camera, const Level *level, const World *world, Direction side);

/* NAN if nothing was counted. */
double mean_value(Mean mean);
