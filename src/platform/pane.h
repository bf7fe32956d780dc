/* An SDL window and the way that pixels reach it: through a GPU's texture, or by drawing straight
 * on the window's own surface. For the platform layer only. */
#pragma once

#include "platform/letterbox.h"
#include "platform/window.h"

typedef struct {
    struct SDL_Window *window;
    struct SDL_Renderer *renderer; /* nullptr without the GPU. */
    struct SDL_Texture *texture;
    struct SDL_Surface *buffer; /* The frame, unless that is part of the window's surface. */
    Letterbox box;
    int output_width; /* In pixels, which on a dense display are more than the window's points. */
    bool vsync;
} Pane;

/* SDL's video must be running. On failure there is nothing to close. */
[[nodiscard]] bool pane_open(Pane *pane, WindowOptions options, Error *error);
void pane_close(Pane *pane);

[[nodiscard]] bool pane_begin(Pane *pane, Frame *frame, Error *error);
void pane_present(Pane *pane);

/* Drops the texture and the buffer; the next frame makes new ones. */
void pane_reset(Pane *pane);

/* The pixel of the frame under a point of the window. */
ScreenPoint pane_locate(const Pane *pane, int x, int y);
