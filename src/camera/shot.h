/* A shot is the one camera that is in charge, out of all that have a claim: the settings, the
 * level's header, the zone that the player is in, a cue, and the flags. Later beats earlier. */
#pragma once

#include "camera/cue.h"
#include "camera/options.h"
#include "camera/scroll.h"
#include "camera/style.h"

typedef struct {
    CameraStyle style;
    Parameters parameters;
    bool plain; /* It ignores the level's marks. */
    int zone;   /* The zone or rail that the player is in, or NO_MARK. */
    int cue;    /* The cue that is showing, or NO_MARK. */
    int mark;   /* Whichever of the two places the view, or NO_MARK. */
    int target; /* A thing, or NO_THING for the player. */
    int fit;    /* A thing to keep in view as well, or NO_THING. */
    int scroll; /* The thing whose edge the view holds, or NO_THING. */
    ScrollEdge edge;
} Shot;

/* `last` is the shot of the tick before; a shot that is in charge is slow to give way. */
Shot shot_choose(const Shot *last, const Sight *sight, const Cues *cues, CameraOptions options);

bool shot_same(const Shot *a, const Shot *b);

/* The ticks that the change from one shot to the next should take. */
int shot_blend_ticks(const Shot *from, const Shot *to, const Level *level);

/* The mark that places the view, or nullptr. */
const CameraMark *shot_mark(const Shot *shot, const Level *level);

/* The centres that the shot's frame, bounds or scroll allow. */
Span shot_bounds(const Shot *shot, const Sight *sight, Axis axis, double zoom);

/* The centres that keep the player the shot's margin inside the view. */
Span shot_guard(const Shot *shot, const Sight *sight, Axis axis, double zoom);
