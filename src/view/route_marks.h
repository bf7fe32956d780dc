/* What the solver found, drawn over a picture of the level. */
#pragma once

#include "camera/lens.h"
#include "gfx/scene.h"
#include "solver/solver.h"

/* The route, with a dot each second. If the search did not find all that it sought, also the area
 * that it reached, and a frame round its nearest approach and, with `prizes`, round each coin and
 * gem that it missed. */
void route_marks_draw(Scene *scene, const Lens *lens, const Level *level, const Solution *solution,
                      bool prizes);
