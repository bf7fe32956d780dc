/* Shake and the landing's bump. They are an offset that is worked out afresh each tick and never
 * added to the camera's position, so no number of them can move it. */
#pragma once

#include "camera/sight.h"
#include "camera/style.h"

typedef struct {
    double trauma; /* From 0 to 1. The shake grows with its square. */
    int ticks;     /* Since the shake began. */
    double peak;   /* The highest that the player has been since it last had a footing. */
    double bump;   /* From 0 to 1: how hard the last landing was. */
    int bump_ticks;
} Shake;

/* Returns this tick's offset, in units at zoom 1. */
WorldPoint shake_step(Shake *shake, const Sight *sight, const Parameters *parameters);
