/* When cues show. Play goes on during a cue, so one that must leave the player out of view waits
 * until the player stands idle, and ends at the first button. Each cue shows once. */
#pragma once

#include "camera/sight.h"

typedef enum {
    CUE_NONE,
    CUE_WAITING,
    CUE_BESIDE, /* Its thing and the player are both in view. */
    CUE_AWAY,
    CUE_CUT_SHORT /* For the one tick in which the player takes the view back. */
} CuePhase;

typedef struct {
    CuePhase phase;
    int mark;
    int ticks; /* That are left of this phase. */
    int idle;  /* Ticks for which the player has stood without a button. */
    uint64_t spent[MARK_LIMIT / 64];
} Cues;

void cues_step(Cues *cues, const Sight *sight);

static inline bool cues_showing(const Cues *cues)
{
    return cues->phase == CUE_BESIDE || cues->phase == CUE_AWAY;
}
