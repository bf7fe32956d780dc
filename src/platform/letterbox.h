/* Where the view goes in a window of any size. */
#pragma once

#include "base/geometry.h"

typedef struct {
    ScreenRect place; /* In the window's pixels: centred, at the largest whole scale that fits. */
    int scale;        /* Of the frame to draw, which is stretched evenly over `place`. */
} Letterbox;

/* If stretching costs nothing, as on a GPU, a frame larger than 1920x1080 is drawn smaller. */
Letterbox letterbox_fit(int width, int height, bool free_stretching);

/* The pixel of the frame that shows at a pixel of the window. */
ScreenPoint letterbox_to_frame(Letterbox box, ScreenPoint pixel);
