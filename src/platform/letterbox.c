#include "platform/letterbox.h"

/* Below the least, the camera's steps would be coarse enough to see. */
constexpr int LEAST_STRETCHED_SCALE = 3;
constexpr int FULL_HD_SCALE = 6;

static int smaller_scale(int scale)
{
    for (int smaller = FULL_HD_SCALE; smaller >= LEAST_STRETCHED_SCALE; smaller--)
        if (scale % smaller == 0)
            return smaller;
    return scale;
}

Letterbox letterbox_fit(int width, int height, bool free_stretching)
{
    const int scale = int_max(1, int_min(width / VIEW_WIDTH, height / VIEW_HEIGHT));
    const int w = VIEW_WIDTH * scale;
    const int h = VIEW_HEIGHT * scale;
    return (Letterbox){{(width - w) / 2, (height - h) / 2, w, h},
                       free_stretching ? smaller_scale(scale) : scale};
}

ScreenPoint letterbox_to_frame(Letterbox box, ScreenPoint pixel)
{
    const int stretch = box.place.w / (VIEW_WIDTH * box.scale);
    return (ScreenPoint){floor_div(pixel.x - box.place.x, stretch),
                         floor_div(pixel.y - box.place.y, stretch)};
}
