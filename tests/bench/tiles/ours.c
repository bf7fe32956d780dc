/* Our renderer, called as the game calls it: listing the draws is timed too. */
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/tiles/contender.h"
#include "gfx/painter.h"

typedef struct {
    Frame frame;
    Scene *scene;
} Ours;

static void *ours_open(const Film *, Frame frame, int mode)
{
    Ours *self = bench_need(malloc(sizeof *self));
    *self = (Ours){frame, bench_need(scene_create())};
    scene_use_painter(self->scene, painter_available(mode));
    return self;
}

static void ours_draw(void *ours, const Still *still)
{
    const Ours *self = ours;
    const DrawList *list = &still->list;
    scene_begin(self->scene, list->width, list->height, list->background);
    for (int i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (!draw->image) {
            scene_fill(self->scene, draw->shown, draw->tint);
            continue;
        }
        if (still->blits[i].clipped)
            scene_clip(self->scene, draw->shown);
        scene_draw(self->scene, draw->image, draw->to,
                   (Style){.flip = draw->flip, .glow = draw->glow, .tint = draw->tint});
        if (still->blits[i].clipped)
            scene_unclip(self->scene);
    }
    static const Error NO_MEMORY = {"out of memory"};
    bench_must(scene_render(self->scene, self->frame), &NO_MEMORY);
}

static void ours_close(void *ours)
{
    scene_free(((Ours *)ours)->scene);
    free(ours);
}

Contender contender_ours(int rank)
{
    return (Contender){painter_available(rank)->name,
                       SIDE_OURS,
                       .first_mode = rank,
                       .modes = 1,
                       .open = ours_open,
                       ours_draw,
                       ours_close};
}

typedef struct {
    Frame to, from;
} Copier;

static void *copier_open(const Film *, Frame frame, int)
{
    Copier *self = bench_need(malloc(sizeof *self));
    *self = (Copier){frame, frame_allocate(frame.width, frame.height)};
    return self;
}

static void copier_draw(void *copier, const Still *still)
{
    const Copier *self = copier;
    const size_t count = (size_t)still->list.width * (size_t)still->list.height;
    memcpy(self->to.pixels, self->from.pixels, count * sizeof(Colour));
}

static void copier_close(void *copier)
{
    free(((Copier *)copier)->from.pixels);
    free(copier);
}

const Contender MEMCPY = {"memcpy",    SIDE_YARDSTICK, .modes = 1, .open = copier_open,
                          copier_draw, copier_close};
