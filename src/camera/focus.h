/* How `smart` aims across: a forward focus that is earned by distance, not by time.
 *
 * The aim moves only while the player travels, and only the same way. It gains on the player as
 * the run gets longer, so a shuffle moves nothing, a hop moves little, and a run sees far. */
#pragma once

#include "camera/sight.h"
#include "camera/style.h"

typedef struct {
    double aim;
    double rest;     /* Where the player last stopped or turned. */
    double run;      /* The distance travelled in `heading`, stops included. */
    double gain;     /* The aim's speed, as a multiple of the player's. */
    int heading;     /* -1 or 1; 0 before the first run. */
    bool travelling; /* The player has left the slack round `rest`. */
} Focus;

/* `allowed` holds the centres that the view can reach, so that the focus starts softly there.
 * While the player is `climbing`, crossing a shaft is no reason to look ahead. */
void focus_step(Focus *focus, const Sight *sight, const Parameters *parameters, double zoom,
                Span allowed, bool climbing);
