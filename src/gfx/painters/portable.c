/* For any processor: the compiler makes SSE2 or NEON of it. */
#define LANES 4
#define TARGET
#include "gfx/painters/paint.h"

KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets)
{
    return lanes_gather(from, offsets);
}

KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape)
{
    const Lanes mask = (Lanes)((SignedLanes)(live & shape) >> 31);
    lanes_store(to, (lanes & mask) | (lanes_load(to) & ~mask));
}

static bool runs_here(void)
{
    return true;
}

const Painter PAINTER_PORTABLE = {"portable", runs_here, paint};
