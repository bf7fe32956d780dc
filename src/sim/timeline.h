/* A run that can be gone back through: every tick's input, and a copy of the World now and then.
 * Any moment is the copy before it, stepped forward. The copies thin out as the run grows, so a
 * timeline costs a byte a tick and at most TIMELINE_KEYFRAME_LIMIT Worlds. */
#pragma once

#include "sim/replay.h"

constexpr int TIMELINE_KEYFRAME_LIMIT = 96;

typedef struct {
    Input *inputs; /* inputs[n] leads from moment n to moment n + 1. */
    int length;
    World *keyframes; /* keyframes[n] is moment n * spacing. */
    int spacing;
} Timeline;

/* Makes `world` moment 0, and forgets the rest. A zeroed timeline is ready for this. Returns false
 * when out of memory. */
bool timeline_start(Timeline *timeline, const World *world);

/* Adds a tick: `input` led from the last moment to `after`. Returns false when out of memory. */
bool timeline_add(Timeline *timeline, Input input, const World *after);

/* Plays a whole replay into a zeroed timeline, with its checks. On failure there is nothing to
 * free. */
[[nodiscard]] bool timeline_from_replay(Timeline *timeline, const Replay *replay,
                                        const Level *level, Error *error);

/* The world at `moment`, from 0 to `length`. */
void timeline_seek(const Timeline *timeline, const Level *level, int moment, World *world);

/* Forgets what follows `moment`. */
void timeline_cut(Timeline *timeline, int moment);

void timeline_free(Timeline *timeline);
