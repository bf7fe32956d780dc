/* From one shot to the next. The old view coasts on at the speed that it had while the new one
 * fades in, so a blend starts without a jolt, even in the middle of another. */
#pragma once

#include "camera/span.h"

typedef struct {
    Pose coasting;
    Pose speed; /* The change in each of its numbers, a tick. */
    int age, ticks;
} Blend;

/* `before` and `now` are the view in the last two ticks. No ticks is a cut. */
Blend blend_start(Pose before, Pose now, int ticks);

/* Advances a tick, and returns the view on its way to `live`. */
Pose blend_step(Blend *blend, Pose live);

/* The new shot's share: 1 once the blend is over. */
double blend_share(const Blend *blend);

Pose pose_between(Pose a, Pose b, double share);
