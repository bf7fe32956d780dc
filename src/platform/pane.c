#include "platform/pane.h"

#include <SDL.h>
#include <string.h>

#include "platform/gpu.h"

/* Colour without its alpha: nothing shows through the window. */
constexpr Uint32 FRAME_FORMAT = SDL_PIXELFORMAT_RGB888;

static bool make_window(Pane *pane, WindowOptions options)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    const int width = VIEW_WIDTH * options.scale;
    const int height = VIEW_HEIGHT * options.scale;
    *pane = (Pane){.box = letterbox_fit(width, height, false), .output_width = width};
    pane->window = SDL_CreateWindow("Emberhop", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    width, height, flags);
    return pane->window;
}

static bool attach_gpu(Pane *pane, bool even_emulated)
{
    pane->renderer =
        SDL_CreateRenderer(pane->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!pane->renderer || SDL_GetRendererInfo(pane->renderer, &info) != 0)
        return false;
    pane->vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    return even_emulated || !gpu_is_emulated(pane->renderer);
}

static bool attach_surface(Pane *pane)
{
    /* Else SDL would put OpenGL behind the surface. Wayland has no other kind of surface. */
    const bool wayland = SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, wayland ? "1" : "0");
    return SDL_GetWindowSurface(pane->window);
}

static bool open_with(Pane *pane, WindowOptions options, bool gpu, Error *error)
{
    if (make_window(pane, options) &&
        (gpu ? attach_gpu(pane, options.renderer == RENDERER_GPU) : attach_surface(pane))) {
        SDL_SetWindowMinimumSize(pane->window, VIEW_WIDTH, VIEW_HEIGHT);
        SDL_ShowWindow(pane->window);
        return true;
    }
    error_set(error, "cannot open a window%s (%s)", gpu ? " on the GPU" : "", SDL_GetError());
    pane_close(pane);
    return false;
}

bool pane_open(Pane *pane, WindowOptions options, Error *error)
{
    if (options.renderer != RENDERER_AUTO)
        return open_with(pane, options, options.renderer == RENDERER_GPU, error);
    return (gpu_may_exist() && open_with(pane, options, true, error)) ||
           open_with(pane, options, false, error);
}

void pane_reset(Pane *pane)
{
    if (pane->texture)
        SDL_DestroyTexture(pane->texture);
    SDL_FreeSurface(pane->buffer);
    pane->texture = nullptr;
    pane->buffer = nullptr;
}

void pane_close(Pane *pane)
{
    pane_reset(pane);
    if (pane->renderer)
        SDL_DestroyRenderer(pane->renderer);
    if (pane->window)
        SDL_DestroyWindow(pane->window);
    *pane = (Pane){};
}

static Frame frame_within(const SDL_Surface *surface, ScreenRect part)
{
    const int pitch = surface->pitch / (int)sizeof(Colour);
    return (Frame){(Colour *)surface->pixels + part.y * pitch + part.x, part.w, part.h, pitch};
}

static bool lend_buffer(Pane *pane, Frame *frame)
{
    const ScreenRect all = {0, 0, VIEW_WIDTH * pane->box.scale, VIEW_HEIGHT * pane->box.scale};
    if (!pane->buffer || pane->buffer->w != all.w) {
        pane_reset(pane);
        pane->buffer = SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 32, FRAME_FORMAT);
    }
    if (pane->buffer)
        *frame = frame_within(pane->buffer, all);
    return pane->buffer;
}

static bool begin_on_gpu(Pane *pane, Frame *frame)
{
    int height;
    if (SDL_GetRendererOutputSize(pane->renderer, &pane->output_width, &height) != 0)
        return false;
    pane->box = letterbox_fit(pane->output_width, height, true);
    if (!lend_buffer(pane, frame))
        return false;
    if (!pane->texture)
        pane->texture = SDL_CreateTexture(pane->renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                          frame->width, frame->height);
    return pane->texture;
}

/* The surface is asked for each time, because a resize replaces it. */
static bool begin_on_surface(Pane *pane, Frame *frame)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(pane->window);
    if (!surface)
        return false;
    pane->output_width = surface->w;
    pane->box = letterbox_fit(surface->w, surface->h, false);
    const Uint32 format = surface->format->format;
    if ((format != FRAME_FORMAT && format != SDL_PIXELFORMAT_ARGB8888) || surface->w < VIEW_WIDTH ||
        surface->h < VIEW_HEIGHT)
        return lend_buffer(pane, frame);
    pane_reset(pane);
    *frame = frame_within(surface, pane->box.place);
    /* A frame's wait takes these pixels out of the caches. Painting would read each old line back
     * before it wrote there, whereas one long memset reads nothing. */
    memset(frame->pixels, 0,
           (size_t)(frame->pitch * (frame->height - 1) + frame->width) * sizeof(Colour));
    return true;
}

bool pane_begin(Pane *pane, Frame *frame, Error *error)
{
    return (pane->renderer ? begin_on_gpu(pane, frame) : begin_on_surface(pane, frame)) ||
           error_set(error, "cannot draw in the window (%s)", SDL_GetError());
}

static void present_on_gpu(Pane *pane, SDL_Rect place)
{
    SDL_UpdateTexture(pane->texture, nullptr, pane->buffer->pixels, pane->buffer->pitch);
    SDL_SetRenderDrawColor(pane->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(pane->renderer);
    SDL_RenderCopy(pane->renderer, pane->texture, nullptr, &place);
    SDL_RenderPresent(pane->renderer);
}

static void present_on_surface(Pane *pane, SDL_Rect place)
{
    SDL_Surface *surface = SDL_GetWindowSurface(pane->window);
    if (!surface)
        return;
    const SDL_Rect bars[] = {{0, 0, surface->w, place.y},
                             {0, place.y + place.h, surface->w, surface->h},
                             {0, 0, place.x, surface->h},
                             {place.x + place.w, 0, surface->w, surface->h}};
    SDL_FillRects(surface, bars, COUNT_OF(bars), SDL_MapRGB(surface->format, 0, 0, 0));
    if (pane->buffer)
        SDL_BlitSurface(pane->buffer, nullptr, surface, &place);
    SDL_UpdateWindowSurface(pane->window);
}

void pane_present(Pane *pane)
{
    const ScreenRect place = pane->box.place;
    (pane->renderer ? present_on_gpu
                    : present_on_surface)(pane, (SDL_Rect){place.x, place.y, place.w, place.h});
}

ScreenPoint pane_locate(const Pane *pane, int x, int y)
{
    int points;
    SDL_GetWindowSize(pane->window, &points, nullptr);
    const ScreenPoint pixel = {x * pane->output_width / points, y * pane->output_width / points};
    return letterbox_to_frame(pane->box, pixel);
}
