/* For any processor: the compiler makes SSE2 or NEON of it. */
#define LANES 4
#define REACH 2
#define TARGET
#include "gfx/painters/paint.h"

/* SSE2 has no shuffle that is chosen as it runs. From three times the size up, none is needed. */
KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets)
{
    const Lanes second = (Lanes)(offsets != 0);
    return (lanes_all(from[0]) & ~second) | (lanes_all(from[1]) & second);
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
