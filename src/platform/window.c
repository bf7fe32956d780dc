#include "platform/window.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "platform/subsystem.h"
#include "platform/window_state.h"

/* With a pad plugged in SDL waits by polling a thousand times a second. This is often enough. */
constexpr double PAD_POLL_SECONDS = 0.02;

constexpr int LEAST_BELIEVABLE_HERTZ = 20;

/* With no display SDL settles on a driver that shows nothing, which is right only if asked for. */
static bool display_is_missing()
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return !(asked && *asked) &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* The game takes no text, and Xlib spends a third of the start reading how to compose it. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", true);
    if (subsystem_start(SDL_INIT_VIDEO)) {
        if (!display_is_missing())
            return true;
        subsystem_stop(SDL_INIT_VIDEO);
    }
    return error_set(error, "there is no display to open a window on; --headless needs none");
}

/* The window must not be taller or wider than the desktop. */
static int scale_that_fits(int scale, int display)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayBounds(display, &desktop) != 0)
        return scale;
    return int_min(scale, letterbox_fit(desktop.w, desktop.h, false).scale);
}

Window *window_open(WindowOptions options, Error *error)
{
    if (!start_video(error))
        return nullptr;
    options.scale = scale_that_fits(options.scale, 0);
    Window *window = calloc(1, sizeof *window);
    if (!window)
        error_out_of_memory(error);
    if (!window || !pane_open(&window->pane, options, error)) {
        free(window);
        subsystem_stop(SDL_INIT_VIDEO);
        return nullptr;
    }
    SDL_StopTextInput(); /* Else an input method takes the letter keys. */
    window_show_pointer(window, false);
    window_set_dead_zone(window, DEFAULT_DEAD_ZONE);
    window_find_display(window);
    return window;
}

void window_close(Window *window)
{
    if (!window)
        return;
    SDL_free(window->dropped);
    pads_stop(&window->pads);
    pane_close(&window->pane);
    free(window);
    subsystem_stop(SDL_INIT_VIDEO);
}

bool window_begin(Window *window, Frame *frame, Error *error)
{
    return pane_begin(&window->pane, frame, error);
}

void window_present(Window *window)
{
    pane_present(&window->pane);
    pads_start(&window->pads); /* Looking for pads is slow, so the first frame goes first. */
}

void window_wait(Window *window, double seconds)
{
    const double end = clock_now() + seconds;
    if (!pads_any_plugged(&window->pads)) {
        SDL_WaitEventTimeout(nullptr, (int)ceil(seconds * 1000));
        return;
    }
    while (clock_now() < end && !SDL_PollEvent(nullptr))
        clock_sleep_until(fmin(end, clock_now() + PAD_POLL_SECONDS));
}

bool window_is_visible(const Window *window)
{
    const Uint32 flags = SDL_GetWindowFlags(window->pane.window);
    return !(flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool window_is_fullscreen(const Window *window)
{
    return SDL_GetWindowFlags(window->pane.window) & SDL_WINDOW_FULLSCREEN;
}

void window_find_display(Window *window)
{
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(window->pane.window);
    if (SDL_GetCurrentDisplayMode(display, &mode) != 0 ||
        mode.refresh_rate < LEAST_BELIEVABLE_HERTZ)
        window->hertz = TICKS_PER_SECOND;
    else /* Some systems round 59.94, 119.88 and 143.86 down. */
        window->hertz = mode.refresh_rate + (mode.refresh_rate % 6 == 5);
}

Display window_display(const Window *window)
{
    return (Display){window->hertz, window->pane.vsync};
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->pane.window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_scale(Window *window, int scale)
{
    SDL_Window *handle = window->pane.window;
    scale = scale_that_fits(scale, SDL_GetWindowDisplayIndex(handle));
    SDL_RestoreWindow(handle);
    SDL_SetWindowSize(handle, VIEW_WIDTH * scale, VIEW_HEIGHT * scale);
}

void window_set_icon(Window *window, const Image *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, image_width(icon), image_height(icon),
                                                          32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return;
    Colour *pixels = surface->pixels;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            pixels[y * surface->pitch / (int)sizeof(Colour) + x] = image_pixel(icon, x, y);
    SDL_SetWindowIcon(window->pane.window, surface);
    SDL_FreeSurface(surface);
}

void window_set_dead_zone(Window *window, int percent)
{
    window->pads.dead_zone = percent;
}

void window_show_pointer(Window *, bool shown)
{
    SDL_ShowCursor(shown); /* SDL has one pointer for all windows. */
}
