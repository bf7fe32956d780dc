#include "gfx/turn.h"

#include <math.h>

#include "gfx/pixels.h"

constexpr int RUN_LENGTH = 256;

typedef struct {
    double cos, sin;
    double centre_x, centre_y;
} Turn;

static Turn turn_about(ScreenRect to, double angle)
{
    const double radians = fmod(angle, 360) * M_PI / 180;
    return (Turn){cos(radians), sin(radians), to.x + to.w / 2.0, to.y + to.h / 2.0};
}

static int within(double value, int start, int length)
{
    return (int)real_clamp(value, start, start + length);
}

ScreenRect turn_bounds(ScreenRect to, double angle, ScreenRect clip)
{
    const Turn turn = turn_about(to, angle);
    const double reach_x = (fabs(turn.cos) * to.w + fabs(turn.sin) * to.h) / 2;
    const double reach_y = (fabs(turn.sin) * to.w + fabs(turn.cos) * to.h) / 2;
    const int x = within(floor(turn.centre_x - reach_x), clip.x, clip.w);
    const int y = within(floor(turn.centre_y - reach_y), clip.y, clip.h);
    return (ScreenRect){x, y, within(ceil(turn.centre_x + reach_x), clip.x, clip.w) - x,
                        within(ceil(turn.centre_y + reach_y), clip.y, clip.h) - y};
}

/* What shows at (x, y), found by turning that pixel's centre back. */
static Colour sample(const Draw *draw, Turn turn, int x, int y)
{
    /* Right angles can put a centre exactly on an edge. This settles which side it is on. */
    const double nudge = 1e-7;
    const double dx = x + 0.5 - turn.centre_x;
    const double dy = y + 0.5 - turn.centre_y;
    double u = (dx * turn.cos + dy * turn.sin - nudge) / draw->to.w + 0.5;
    double v = (dy * turn.cos - dx * turn.sin - nudge) / draw->to.h + 0.5;
    if (!(u > 0 && u < 1 && v > 0 && v < 1))
        return COLOUR_CLEAR;
    u = draw->flip & FLIP_X ? 1 - u : u;
    v = draw->flip & FLIP_Y ? 1 - v : v;
    const bool swap = draw->flip & FLIP_DIAGONAL;
    return image_pixel(draw->image, (int)((swap ? v : u) * draw->image->width),
                       (int)((swap ? u : v) * draw->image->height));
}

/* Each run of a row is sampled into a small image, which is then painted like any other. */
void turn_paint(const Draw *draw, Paint *paint, const Frame *frame)
{
    const ScreenRect area = draw->shown;
    const Turn turn = turn_about(draw->to, draw->angle);
    Colour buffer[MAX_LANES + RUN_LENGTH + MAX_LANES] = {};
    Colour *pixels = buffer + MAX_LANES;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x += RUN_LENGTH) {
            const ScreenRect run = {x, y, int_min(RUN_LENGTH, area.x + area.w - x), 1};
            for (int i = 0; i < run.w; i++)
                pixels[i] = sample(draw, turn, x + i, y);
            const Image image = {.width = run.w,
                                 .height = 1,
                                 .kind = IMAGE_TRANSLUCENT,
                                 .inked = {0, 1},
                                 .pixels = pixels};
            const Draw upright = {.image = &image,
                                  .to = run,
                                  .shown = run,
                                  .tint = draw->tint,
                                  .mix = mix_for_image(image.kind, draw->tint, draw->glow)};
            paint(&(Patch){&upright, run}, 1, frame);
        }
    }
}
