/* Timing contenders on one film, and checking that they draw the same. */
#pragma once

#include "base/error.h"
#include "bench/tiles/contender.h"

/* Sets each contender's seconds a frame, in its fastest mode and round. Fails if a contender's
 * pixels are not the first one's. */
bool race(const Film *film, const Contender contenders[], int count, double seconds[],
          Error *error);
