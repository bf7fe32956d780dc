/* The game's window: a frame to draw in, and the events of keyboard, mouse and pads.
 *
 *     while (playing) {
 *         for (WindowEvent event; window_poll(window, &event);) ...
 *         const Pace pace = pacer_frame(&pacer, clock_now(), window_display(window), 100);
 *         ... pace.ticks ticks ...
 *         window_begin(window, &frame, error), draw at pace.blend, window_present(window);
 *         clock_sleep_until(pacer.deadline);
 *     }
 */
#pragma once

#include "base/error.h"
#include "gfx/frame.h"
#include "gfx/image.h"
#include "platform/pacer.h"
#include "platform/window_event.h"

typedef struct Window Window;

/* Auto takes the GPU if there is one, and never OpenGL that the CPU would emulate. */
typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE, RENDERER_COUNT } Renderer;

constexpr int DEFAULT_SCALE = 3;
constexpr int SCALE_LIMIT = 16;
constexpr int DEFAULT_DEAD_ZONE = 35; /* Per cent of a stick's travel. */

typedef struct {
    int scale; /* The window starts at this many times the view. */
    bool fullscreen;
    Renderer renderer;
} WindowOptions;

/* nullptr on failure, as when there is no display. */
[[nodiscard]] Window *window_open(WindowOptions options, Error *error);

/* Accepts nullptr. */
void window_close(Window *window);

/* Lends a frame until window_present. It is the view at the largest whole scale that fits, so its
 * scale is width / VIEW_WIDTH. Its pixels are undefined: write them all, and leave them opaque. */
[[nodiscard]] bool window_begin(Window *window, Frame *frame, Error *error);

/* Shows the frame in the middle of the window, with black round it. */
void window_present(Window *window);

/* Takes the next event, if there is one. */
bool window_poll(Window *window, WindowEvent *event);

/* Sleeps until there may be an event, or for `seconds`. For when nothing on screen moves. */
void window_wait(Window *window, double seconds);

/* False while minimised: wait, and draw nothing. */
bool window_is_visible(const Window *window);
bool window_is_fullscreen(const Window *window);
Display window_display(const Window *window);

void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_scale(Window *window, int scale);
void window_set_icon(Window *window, const Image *icon);
void window_set_dead_zone(Window *window, int percent);

/* The pointer starts hidden. */
void window_show_pointer(Window *window, bool shown);
