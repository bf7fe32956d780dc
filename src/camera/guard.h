/* Keeps the player in view, whatever a zone or a blend would rather show. The view starts to
 * give way as soon as the player is on course for its edge, so that the hard limit behind that,
 * which would be a jolt, is seldom met. */
#pragma once

#include "camera/shot.h"

/* On one axis. Starts zeroed. */
typedef struct {
    double strayed;                /* How far outside the limit the present blend began. */
    double centre;                 /* The unguarded centre of the last tick. */
    double needed, softened, give; /* How far the view gives way, at each stage of easing. */
} Guard;

/* A blend that starts from a view that has lost the player, as after a far cue, is let back in
 * by degrees. `sight` is of the tick that `from` belongs to. */
void guard_excuse(Guard *guard, const Shot *shot, const Sight *sight, Axis axis, Pose from);

/* Returns the guarded centre. `blended` is the share of the present blend that is done. */
double guard_step(Guard *guard, const Shot *shot, const Sight *sight, Axis axis, Pose pose,
                  double blended);
