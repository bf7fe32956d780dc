#include "bench/tiles/film.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "bench/bench.h"
#include "gfx/rect.h"
#include "support/reference.h"

constexpr int CACHE_LINE = 64;

Frame frame_allocate(int width, int height)
{
    const size_t size = ((size_t)(width * height) * sizeof(Colour) / CACHE_LINE + 1) * CACHE_LINE;
    Colour *pixels = bench_need(aligned_alloc(CACHE_LINE, size));
    return (Frame){memset(pixels, 0, size), width, height, width};
}

static bool look_alike(const Draw *a, const Draw *b)
{
    return a->image == b->image && a->to.w == b->to.w && a->to.h == b->to.h && a->tint == b->tint &&
           a->flip == b->flip && a->glow == b->glow;
}

static Stamp stamp_make(const Draw *draw)
{
    const Frame art = frame_allocate(draw->to.w, draw->to.h);
    const ScreenRect all = {0, 0, art.width, art.height};
    const Style style = {.flip = draw->flip, .tint = draw->tint};
    reference_render(art, COLOUR_CLEAR, &(ReferenceDraw){draw->image, all, all, style}, 1);
    Image *image = bench_need(image_create(art.pixels, art.width, art.height, art.pitch));
    const Stamp stamp = {*draw, art, image_kind(image)};
    image_free(image);
    return stamp;
}

static int stamp_for(Film *film, const Draw *draw)
{
    for (int i = 0; i < film->stamp_count; i++)
        if (look_alike(&film->stamps[i].draw, draw))
            return i;
    film->stamps = bench_need(array_grow(film->stamps, film->stamp_count, sizeof(Stamp)));
    film->stamps[film->stamp_count] = stamp_make(draw);
    return film->stamp_count++;
}

static Blit blit_for(Film *film, const DrawList *list, Draw draw)
{
    const ScreenRect all = {0, 0, list->width, list->height};
    const ScreenRect on_screen = screen_rect_shared(draw.to, all);
    const bool clipped = draw.shown.w < on_screen.w || draw.shown.h < on_screen.h;
    if (!draw.image)
        draw.to = all;
    return (Blit){
        stamp_for(film, &draw), {draw.shown.x - draw.to.x, draw.shown.y - draw.to.y}, clipped};
}

static bool is_covered(const Film *film, const Still *still)
{
    const Frame marks = frame_allocate(still->list.width, still->list.height);
    for (int i = 0; i < still->list.count; i++) {
        const Draw *draw = &still->list.items[i];
        const ScreenRect shown = draw->shown;
        if (film->stamps[still->blits[i].stamp].kind == IMAGE_OPAQUE && !draw->glow)
            for (int y = shown.y; y < shown.y + shown.h; y++)
                memset(marks.pixels + y * marks.pitch + shown.x, 1,
                       (size_t)shown.w * sizeof(Colour));
    }
    const bool covered =
        !memchr(marks.pixels, 0, (size_t)(marks.width * marks.height) * sizeof(Colour));
    free(marks.pixels);
    return covered;
}

void film_record(Film *film, const Scene *scene)
{
    const DrawList *list = scene_list(scene);
    Still *still = &film->stills[film->still_count++];
    still->list = *list;
    still->list.items = bench_need(calloc((size_t)list->count, sizeof(Draw)));
    still->blits = bench_need(calloc((size_t)list->count, sizeof(Blit)));
    for (int i = 0; i < list->count; i++) {
        still->list.items[i] = list->items[i];
        still->blits[i] = blit_for(film, list, list->items[i]);
    }
    still->covered = is_covered(film, still);
}

void film_free(Film *film)
{
    for (int i = 0; i < film->still_count; i++) {
        free(film->stills[i].list.items);
        free(film->stills[i].blits);
    }
    for (int i = 0; i < film->stamp_count; i++)
        free(film->stamps[i].art.pixels);
    free(film->stamps);
}
