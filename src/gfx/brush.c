#include "gfx/brush.h"

#include "gfx/pixels.h"

static Mix choose_mix(const Draw *draw)
{
    if (!draw->image)
        return colour_alpha(draw->tint) == 255 ? MIX_COPY : MIX_BLEND;
    if (draw->glow)
        return MIX_GLOW;
    if (draw->tint != COLOUR_WHITE)
        return MIX_TINT;
    if (draw->image->kind == IMAGE_TRANSLUCENT)
        return MIX_BLEND;
    return draw->image->kind == IMAGE_OPAQUE ? MIX_COPY : MIX_CUT_OUT;
}

/* The step is a hair short, so a walk never leaves the image, and a centre that falls exactly
 * between two pixels takes the first. */
static Walk walk_over(int pixels, int stride, int origin, int length)
{
    return (Walk){origin, stride,
                  (((uint64_t)pixels << WALK_FRACTION_BITS) - 1) / (uint64_t)length};
}

Brush brush_from_draw(const Draw *draw)
{
    Brush brush = {.mix = choose_mix(draw), .tint = draw->tint};
    const Image *image = draw->image;
    if (!image)
        return brush;

    const bool swap = draw->flip & FLIP_DIAGONAL;
    const int columns = swap ? image->height : image->width;
    const int rows = swap ? image->width : image->height;
    brush.across = walk_over(columns, swap ? image->width : 1, draw->to.x, draw->to.w);
    brush.down = walk_over(rows, swap ? 1 : image->width, draw->to.y, draw->to.h);
    brush.corner = image->pixels;
    if (draw->flip & FLIP_X) {
        brush.corner += (ptrdiff_t)(columns - 1) * brush.across.stride;
        brush.across.stride *= -1;
    }
    if (draw->flip & FLIP_Y) {
        brush.corner += (ptrdiff_t)(rows - 1) * brush.down.stride;
        brush.down.stride *= -1;
    }
    return brush;
}
