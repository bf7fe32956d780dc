/* Clipping. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

/* The pixels in both, or all zeros if there are none. `rect` may be any size and anywhere. */
static inline ScreenRect screen_rect_shared(ScreenRect rect, ScreenRect clip)
{
    const int x = int_max(rect.x, clip.x);
    const int y = int_max(rect.y, clip.y);
    const int64_t w = (int64_t)rect.x + rect.w - x;
    const int64_t h = (int64_t)rect.y + rect.h - y;
    const int room_x = clip.x + clip.w - x;
    const int room_y = clip.y + clip.h - y;
    if (w <= 0 || h <= 0 || room_x <= 0 || room_y <= 0)
        return (ScreenRect){};
    return (ScreenRect){x, y, int_min((int)w, room_x), int_min((int)h, room_y)};
}
