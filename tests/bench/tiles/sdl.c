/* SDL's two ways to draw in software. */
#include <SDL.h>

#include "bench/bench.h"
#include "bench/tiles/contender.h"

/* A mode is any mixture of these. */
constexpr int KEYED = 1;          /* Cut-outs have a colour key in place of alpha. */
constexpr int ENCODED = 2;        /* Art with holes or alpha is run-length encoded. */
constexpr int ENCODED_OPAQUE = 4; /* So is opaque art, in place of a plain copy. */
constexpr int BLITTER_MODES = 8;
constexpr int RENDERER_MODES = 2;

constexpr int KEY = 0xff00fe;

/* SDL divides by 256 in place of 255, and rounds each of a blend's two products down. */
constexpr int ROUNDING = 3;

typedef struct {
    SDL_Surface *surface;
    SDL_Texture *texture;
} Sheet;

typedef struct {
    SDL_Surface *target;
    SDL_Renderer *renderer;
    int count;
    Sheet sheets[];
} Sdl;

static SDL_Surface *surface_from_stamp(const Stamp *stamp, int mode)
{
    const Frame art = stamp->art;
    const bool opaque = stamp->kind == IMAGE_OPAQUE;
    const bool keyed =
        opaque ? mode & ENCODED_OPAQUE : stamp->kind == IMAGE_CUT_OUT && mode & KEYED;
    SDL_Surface *surface = bench_need(SDL_CreateRGBSurfaceWithFormat(
        0, art.width, art.height, 32,
        opaque || keyed ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888));
    Colour *pixels = surface->pixels;
    for (int i = 0; i < art.width * art.height; i++)
        pixels[i] = keyed && colour_alpha(art.pixels[i]) == 0 ? KEY : art.pixels[i];
    SDL_SetColorKey(surface, keyed, KEY);
    SDL_SetSurfaceRLE(surface, opaque ? keyed : mode & ENCODED);
    if (stamp->draw.glow)
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_ADD);
    return surface;
}

static void *blitter_open(const Film *film, Frame frame, int mode)
{
    Sdl *self = bench_need(calloc(1, sizeof *self + (size_t)film->stamp_count * sizeof(Sheet)));
    self->target = bench_need(SDL_CreateRGBSurfaceWithFormatFrom(
        frame.pixels, frame.width, frame.height, 32, frame.pitch * (int)sizeof(Colour),
        SDL_PIXELFORMAT_XRGB8888));
    for (; self->count < film->stamp_count; self->count++)
        self->sheets[self->count].surface = surface_from_stamp(&film->stamps[self->count], mode);
    return self;
}

/* Draws with the renderer if there is one. */
static void sdl_draw(void *sdl, const Still *still)
{
    const Sdl *self = sdl;
    if (!still->covered)
        SDL_FillRect(self->target, nullptr, still->list.background);
    for (int i = 0; i < still->list.count; i++) {
        const Draw *draw = &still->list.items[i];
        const Blit blit = still->blits[i];
        SDL_Rect to = {draw->shown.x, draw->shown.y, draw->shown.w, draw->shown.h};
        const SDL_Rect from = {blit.from.x, blit.from.y, to.w, to.h};
        if (self->renderer)
            SDL_RenderCopy(self->renderer, self->sheets[blit.stamp].texture, &from, &to);
        else if (!draw->image && colour_alpha(draw->tint) == 255)
            SDL_FillRect(self->target, &to, draw->tint);
        else
            SDL_BlitSurface(self->sheets[blit.stamp].surface, &from, self->target, &to);
    }
    if (self->renderer)
        SDL_RenderFlush(self->renderer);
}

static void *renderer_open(const Film *film, Frame frame, int mode)
{
    Sdl *self = blitter_open(film, frame, mode);
    self->renderer = bench_need(SDL_CreateSoftwareRenderer(self->target));
    for (Sheet *sheet = self->sheets; sheet < self->sheets + self->count; sheet++)
        sheet->texture = bench_need(SDL_CreateTextureFromSurface(self->renderer, sheet->surface));
    for (int i = 0; i < self->count; i++)
        if (film->stamps[i].draw.glow)
            SDL_SetTextureBlendMode(self->sheets[i].texture, SDL_BLENDMODE_ADD);
    return self;
}

static void sdl_close(void *sdl)
{
    Sdl *self = sdl;
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    for (int i = 0; i < self->count; i++)
        SDL_FreeSurface(self->sheets[i].surface);
    SDL_FreeSurface(self->target);
    free(self);
}

const Contender SDL_BLITTER = {
    "SDL blit", SIDE_PEER, .modes = BLITTER_MODES, .rounding = ROUNDING, blitter_open,
    sdl_draw,   sdl_close};
const Contender SDL_SOFTWARE_RENDERER = {
    "SDL render", SIDE_PEER, .modes = RENDERER_MODES, .rounding = ROUNDING, renderer_open,
    sdl_draw,     sdl_close};
