/* Where the view holds the edge of an auto-scroll.
 *
 * A player who gets far ahead drags the edge, and each jump of a climb would jolt the view. So an
 * upward scroll is shown at its own steady speed, with the drag eased in. The view has caught up
 * before the player can fall back to the edge. Other scrolls are shown exactly: to trail a run or
 * a fall would hide what is coming. */
#pragma once

#include "camera/sight.h"

typedef struct {
    double real, eased, shown; /* The world's edge, and each stage of easing. */
} ScrollEdge;

/* For both, the world's front must be a scroll. */
ScrollEdge scroll_edge_start(const Sight *sight);
ScrollEdge scroll_edge_step(ScrollEdge last, const Sight *sight);
