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

static Sheet sheet_from_stamp(const Stamp *stamp)
{
    const Frame art = stamp->art;
    pixman_image_t *image =
        bench_need(pixman_image_create_bits(PIXMAN_a8r8g8b8, art.width, art.height, NULL, 0));
    Colour *pixels = pixman_image_get_data(image);
    for (int i = 0; i < art.width * art.height; i++)
        pixels[i] = premultiplied(art.pixels[i]);
    if (stamp->draw.glow)
        return (Sheet){image, PIXMAN_OP_ADD};
    return (Sheet){image, stamp->kind == IMAGE_OPAQUE ? PIXMAN_OP_SRC : PIXMAN_OP_OVER};
}

static void *pixman_open(const Film *film, Frame frame, int mode)
{
    (void)mode;
    Pixman *self = bench_need(calloc(1, sizeof *self + (size_t)film->stamp_count * sizeof(Sheet)));
    self->frame = frame;
    self->target =
        bench_need(pixman_image_create_bits(PIXMAN_a8r8g8b8, frame.width, frame.height,
                                            frame.pixels, frame.pitch * (int)sizeof(Colour)));
    for (; self->count < film->stamp_count; self->count++)
        self->sheets[self->count] = sheet_from_stamp(&film->stamps[self->count]);
    return self;
}

static void pixman_draw(void *pixman, const Shot *shot)
{
    const Pixman *self = pixman;
    const Frame frame = self->frame;
    if (!shot->covered)
        pixman_fill(frame.pixels, frame.pitch, 32, 0, 0, frame.width, frame.height,
                    shot->layout.background);
    for (int i = 0; i < shot->layout.draws.count; i++) {
        const ScreenRect to = shot->layout.draws.items[i].to;
        const Sheet sheet = self->sheets[shot->stamps[i]];
        pixman_image_composite32(sheet.operation, sheet.image, NULL, self->target, 0, 0, 0, 0, to.x,
                                 to.y, to.w, to.h);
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

const Contender PIXMAN = {"pixman",    ROLE_PEER,   .modes = 1,  .rounding = 1,
                          pixman_open, pixman_draw, pixman_close};
