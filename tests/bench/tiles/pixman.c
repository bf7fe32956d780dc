/* pixman, which is what Cairo and the X server draw with. */
#include <pixman.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/tiles/contender.h"

typedef struct {
    pixman_image_t *image;
    pixman_op_t operation;
} Sheet;

typedef struct {
    Frame frame;
    pixman_image_t *target;
    int count;
    Sheet sheets[];
} Pixman;

static Colour premultiplied(Colour colour)
{
    const unsigned alpha = colour_alpha(colour);
    Colour result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((colour >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

static pixman_image_t *solid_image(Colour colour)
{
    const Colour c = premultiplied(colour);
    constexpr int WIDEN = 0x101;
    const pixman_color_t wide = {
        (uint16_t)((c >> 16 & 0xff) * WIDEN), (uint16_t)((c >> 8 & 0xff) * WIDEN),
        (uint16_t)((c & 0xff) * WIDEN), (uint16_t)(colour_alpha(c) * WIDEN)};
    return bench_need(pixman_image_create_solid_fill(&wide));
}

static pixman_image_t *image_from_art(Frame art)
{
    pixman_image_t *image =
        bench_need(pixman_image_create_bits(PIXMAN_a8r8g8b8, art.width, art.height, nullptr, 0));
    Colour *pixels = pixman_image_get_data(image);
    for (int i = 0; i < art.width * art.height; i++)
        pixels[i] = premultiplied(art.pixels[i]);
    return image;
}

static Sheet sheet_from_stamp(const Stamp *stamp)
{
    pixman_image_t *image =
        stamp->draw.image ? image_from_art(stamp->art) : solid_image(stamp->draw.tint);
    if (stamp->draw.glow)
        return (Sheet){image, PIXMAN_OP_ADD};
    return (Sheet){image, stamp->kind == IMAGE_OPAQUE ? PIXMAN_OP_SRC : PIXMAN_OP_OVER};
}

static void *pixman_open(const Film *film, Frame frame, int)
{
    Pixman *self = bench_need(calloc(1, sizeof *self + (size_t)film->stamp_count * sizeof(Sheet)));
    self->frame = frame;
    self->target =
        bench_need(pixman_image_create_bits(PIXMAN_a8r8g8b8, frame.width, frame.height,
                                            frame.pixels, frame.pitch * (int)sizeof(Colour)));
    for (; self->count < film->stamp_count; self->count++)
        self->sheets[self->count] = sheet_from_stamp(&film->stamps[self->count]);
    return self;
}

static void pixman_draw(void *pixman, const Still *still)
{
    const Pixman *self = pixman;
    const Frame frame = self->frame;
    if (!still->covered)
        pixman_fill(frame.pixels, frame.pitch, 32, 0, 0, frame.width, frame.height,
                    still->list.background);
    for (int i = 0; i < still->list.count; i++) {
        const ScreenRect to = still->list.items[i].shown;
        const ScreenPoint from = still->blits[i].from;
        const Sheet sheet = self->sheets[still->blits[i].stamp];
        pixman_image_composite32(sheet.operation, sheet.image, nullptr, self->target, from.x,
                                 from.y, 0, 0, to.x, to.y, to.w, to.h);
    }
}

static void pixman_close(void *pixman)
{
    Pixman *self = pixman;
    for (int i = 0; i < self->count; i++)
        pixman_image_unref(self->sheets[i].image);
    pixman_image_unref(self->target);
    free(self);
}

const Contender PIXMAN = {"pixman",    SIDE_PEER,   .modes = 1,  .rounding = 1,
                          pixman_open, pixman_draw, pixman_close};
