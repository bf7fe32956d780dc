/* For any processor: the compiler makes SSE2 or NEON of it. */
#define LANES 4
#define TARGET
#include "gfx/painters/paint.h"

/* GCC would make slower code of an `or` here. */
KERNEL Lanes chosen(Lanes mask, Lanes where_set, Lanes where_clear)
{
    return (where_set & mask) + (where_clear & ~mask);
}

/* SSE2 has no shuffle that is chosen as it runs. From three times the size up, none is needed. */
KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets, int reach)
{
    if (reach == LANES)
        return lanes_gather(from, offsets);
    typedef uint64_t Pairs [[gnu::vector_size(sizeof(Lanes))]];
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    const Lanes both = (Lanes)(Pairs){pair};
    return chosen((Lanes)(offsets != 0), lanes_all(both[1]), lanes_all(both[0]));
}

KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape)
{
    const Lanes mask = (Lanes)((SignedLanes)(live & shape) >> 31);
    lanes_store(to, chosen(mask, lanes, lanes_load(to)));
}

KERNEL Channels channels_over_255(Channels channels)
{
    return (channels + (channels >> 8)) >> 8;
}

static bool runs_here()
{
    return true;
}

const Painter PAINTER_PORTABLE = {"portable", runs_here, paint};
