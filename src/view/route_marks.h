/* What the solver found, drawn over a picture of the level. */
#pragma once

#include "solver/solver.h"
#include "view/canvas.h"

typedef struct {
    const Level *level;
    const Solution *solution;
    bool prizes; /* Coins and gems were sought too. */
} RouteMarks;

/* The route, with a dot each second. If the search did not find all that it sought, also the area
 * that it reached, and a frame round its nearest approach and each prize that it missed.
 * `context` is a RouteMarks, so that this fits MapMarks. */
void route_marks_draw(const void *context, const Canvas *canvas);
