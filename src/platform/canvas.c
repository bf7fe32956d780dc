#include "platform/canvas.h"

#include <SDL.h>

#include "platform/gpu.h"

/* Colour without its alpha: nothing shows through the window. */
static const Uint32 FRAME_FORMAT = SDL_PIXELFORMAT_RGB888;

static bool make_window(Canvas *canvas, WindowOptions options)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    const int width = VIEW_WIDTH * options.scale;
    const int height = VIEW_HEIGHT * options.scale;
    *canvas = (Canvas){.box = letterbox_fit(width, height, false), .output_width = width};
    canvas->window = SDL_CreateWindow("Emberhop", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width, height, flags);
    return canvas->window;
}

static bool attach_gpu(Canvas *canvas, bool even_emulated)
{
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1,
                                          SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!canvas->renderer || SDL_GetRendererInfo(canvas->renderer, &info) != 0)
        return false;
    canvas->vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    return even_emulated || !gpu_is_emulated(canvas->renderer);
}

static bool attach_surface(Canvas *canvas)
{
    /* Else SDL would put OpenGL behind the surface. Wayland has no other kind of surface. */
    const bool wayland = SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, wayland ? "1" : "0");
    return SDL_GetWindowSurface(canvas->window);
}

static bool open_with(Canvas *canvas, WindowOptions options, bool gpu, Error *error)
{
    if (make_window(canvas, options) &&
        (gpu ? attach_gpu(canvas, options.renderer == RENDERER_GPU) : attach_surface(canvas))) {
        SDL_SetWindowMinimumSize(canvas->window, VIEW_WIDTH, VIEW_HEIGHT);
        SDL_ShowWindow(canvas->window);
        return true;
    }
    error_set(error, "cannot open a window%s (%s)", gpu ? " on the GPU" : "", SDL_GetError());
    canvas_close(canvas);
    return false;
}

bool canvas_open(Canvas *canvas, WindowOptions options, Error *error)
{
    if (options.renderer != RENDERER_AUTO)
        return open_with(canvas, options, options.renderer == RENDERER_GPU, error);
    return (gpu_may_exist() && open_with(canvas, options, true, error)) ||
           open_with(canvas, options, false, error);
}

void canvas_reset(Canvas *canvas)
{
    if (canvas->texture)
        SDL_DestroyTexture(canvas->texture);
    SDL_FreeSurface(canvas->buffer);
    canvas->texture = NULL;
    canvas->buffer = NULL;
}

void canvas_close(Canvas *canvas)
{
    canvas_reset(canvas);
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    if (canvas->window)
        SDL_DestroyWindow(canvas->window);
    *canvas = (Canvas){0};
}

static Frame frame_within(const SDL_Surface *surface, ScreenRect part)
{
    const int pitch = surface->pitch / (int)sizeof(Colour);
    return (Frame){(Colour *)surface->pixels + part.y * pitch + part.x, part.w, part.h, pitch};
}

static bool lend_buffer(Canvas *canvas, Frame *frame)
{
    const ScreenRect all = {0, 0, VIEW_WIDTH * canvas->box.scale, VIEW_HEIGHT * canvas->box.scale};
    if (!canvas->buffer || canvas->buffer->w != all.w) {
        canvas_reset(canvas);
        canvas->buffer = SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 32, FRAME_FORMAT);
    }
    if (canvas->buffer)
        *frame = frame_within(canvas->buffer, all);
    return canvas->buffer;
}

static bool begin_on_gpu(Canvas *canvas, Frame *frame)
{
    int height;
    if (SDL_GetRendererOutputSize(canvas->renderer, &canvas->output_width, &height) != 0)
        return false;
    canvas->box = letterbox_fit(canvas->output_width, height, true);
    if (!lend_buffer(canvas, frame))
        return false;
    if (!canvas->texture)
        canvas->texture =
            SDL_CreateTexture(canvas->renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                              frame->width, frame->height);
    return canvas->texture;
}

/* The surface is asked for each time, because a resize replaces it. */
static bool begin_on_surface(Canvas *canvas, Frame *frame)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(canvas->window);
    if (!surface)
        return false;
    canvas->output_width = surface->w;
    canvas->box = letterbox_fit(surface->w, surface->h, false);
    const Uint32 format = surface->format->format;
    if ((format != FRAME_FORMAT && format != SDL_PIXELFORMAT_ARGB8888) || surface->w < VIEW_WIDTH ||
        surface->h < VIEW_HEIGHT)
        return lend_buffer(canvas, frame);
    canvas_reset(canvas);
    *frame = frame_within(surface, canvas->box.place);
    return true;
}

bool canvas_begin(Canvas *canvas, Frame *frame, Error *error)
{
    return (canvas->renderer ? begin_on_gpu(canvas, frame) : begin_on_surface(canvas, frame)) ||
           error_set(error, "cannot draw in the window (%s)", SDL_GetError());
}

static void present_on_gpu(Canvas *canvas, SDL_Rect place)
{
    SDL_UpdateTexture(canvas->texture, NULL, canvas->buffer->pixels, canvas->buffer->pitch);
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(canvas->renderer);
    SDL_RenderCopy(canvas->renderer, canvas->texture, NULL, &place);
    SDL_RenderPresent(canvas->renderer);
}

static void present_on_surface(Canvas *canvas, SDL_Rect place)
{
    SDL_Surface *surface = SDL_GetWindowSurface(canvas->window);
    if (!surface)
        return;
    const SDL_Rect bars[] = {{0, 0, surface->w, place.y},
                             {0, place.y + place.h, surface->w, surface->h},
                             {0, 0, place.x, surface->h},
                             {place.x + place.w, 0, surface->w, surface->h}};
    SDL_FillRects(surface, bars, COUNT_OF(bars), SDL_MapRGB(surface->format, 0, 0, 0));
    if (canvas->buffer)
        SDL_BlitSurface(canvas->buffer, NULL, surface, &place);
    SDL_UpdateWindowSurface(canvas->window);
}

void canvas_present(Canvas *canvas)
{
    const ScreenRect place = canvas->box.place;
    (canvas->renderer ? present_on_gpu
                      : present_on_surface)(canvas, (SDL_Rect){place.x, place.y, place.w, place.h});
}

ScreenPoint canvas_locate(const Canvas *canvas, int x, int y)
{
    int points;
    SDL_GetWindowSize(canvas->window, &points, NULL);
    const ScreenPoint pixel = {x * canvas->output_width / points,
                               y * canvas->output_width / points};
    return letterbox_to_frame(canvas->box, pixel);
}
