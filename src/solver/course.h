/* A route that is known to work, as a line of marks by which to measure other tries. */
#pragma once

#include "sim/script.h"
#include "sim/world.h"

typedef struct {
    Point place; /* The middle of the player. */
    Opened opened;
    int left; /* Along the trail to its end, in units of running. */
} TrailMark;

typedef struct {
    TrailMark *marks;
    int count;
} Trail;

/* Free the trail even if it fails. */
bool trail_lay(Trail *trail, const Level *level, const Script *route, Error *error);
void trail_free(Trail *trail);

/* The farthest mark that a player who had got to `mark` has now got to. */
int trail_advance(const Trail *trail, int mark, const World *world);

/* How far such a player has left to go, if it may cut across to any of the next `horizon` marks. */
int trail_distance(const Trail *trail, int mark, int horizon, const World *world);
