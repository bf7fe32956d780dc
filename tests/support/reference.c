#include "support/reference.h"

#include <math.h>

static unsigned channel(Colour colour, int shift)
{
    return colour >> shift & 0xff;
}

static unsigned rounded(unsigned numerator, unsigned denominator)
{
    return (numerator + denominator / 2) / denominator;
}

static bool holds(ScreenRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && (double)x - rect.x < rect.w && (double)y - rect.y < rect.h;
}

/* Which of `pixels`, stretched over `length`, is at `place`. On a boundary it is the first. */
static int pixel_at(double place, int length, int pixels, bool flip)
{
    const int index = (int)floor((place - 1e-7) * pixels / length);
    return flip ? pixels - 1 - index : index;
}

static Colour art_at(const ReferenceDraw *draw, int x, int y)
{
    const ScreenRect to = draw->to;
    if (!draw->image)
        return holds(to, x, y) ? COLOUR_WHITE : COLOUR_CLEAR;
    double across = x + 0.5 - to.x;
    double down = y + 0.5 - to.y;
    if (draw->style.angle != 0) {
        const double back = -draw->style.angle * M_PI / 180;
        const double dx = across - to.w / 2.0;
        const double dy = down - to.h / 2.0;
        across = to.w / 2.0 + dx * cos(back) - dy * sin(back);
        down = to.h / 2.0 + dx * sin(back) + dy * cos(back);
    } else if (!holds(to, x, y)) {
        return COLOUR_CLEAR;
    }
    const bool swap = draw->style.flip & FLIP_DIAGONAL;
    const int width = image_width(draw->image);
    const int height = image_height(draw->image);
    const int u = pixel_at(across, to.w, swap ? height : width, draw->style.flip & FLIP_X);
    const int v = pixel_at(down, to.h, swap ? width : height, draw->style.flip & FLIP_Y);
    return image_pixel(draw->image, swap ? v : u, swap ? u : v);
}

/* `behind` and the result are premultiplied. */
static Colour mixed(Colour art, Colour tint, Style style, Colour behind)
{
    const unsigned opacity = rounded(colour_alpha(tint) * (255u - style.fade), 255);
    const unsigned alpha = rounded(colour_alpha(art) * opacity, 255);
    Colour result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const unsigned own =
            shift == 24 ? 255 : rounded(channel(art, shift) * channel(tint, shift), 255);
        const unsigned passed = style.glow ? 255 : 255 - alpha;
        const unsigned sum = rounded(own * alpha + channel(behind, shift) * passed, 255);
        result |= (sum > 255 ? 255 : sum) << shift;
    }
    return result;
}

static Colour straight(Colour colour)
{
    const unsigned alpha = colour_alpha(colour);
    Colour result = alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        result |= rounded(channel(colour, shift) * 255, alpha) << shift;
    return result;
}

void reference_render(Frame frame, Colour background, const ReferenceDraw *draws, int count)
{
    const Colour backdrop = mixed(background, COLOUR_WHITE, (Style){}, COLOUR_CLEAR);
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            Colour pixel = backdrop;
            for (const ReferenceDraw *draw = draws; draw < draws + count; draw++) {
                const Colour art = holds(draw->clip, x, y) ? art_at(draw, x, y) : COLOUR_CLEAR;
                const Colour tint = draw->style.tint;
                if (art)
                    pixel =
                        mixed(art, draw->image && !tint ? COLOUR_WHITE : tint, draw->style, pixel);
            }
            frame.pixels[y * frame.pitch + x] = straight(pixel);
        }
    }
}
