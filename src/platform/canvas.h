/* An SDL window and the way that pixels reach it: through a GPU's texture, or by drawing straight
 * on the window's own surface. For the platform layer only. */
#pragma once

#include "platform/letterbox.h"
#include "platform/window.h"

typedef struct {
    struct SDL_Window *window;
    struct SDL_Renderer *renderer; /* NULL without the GPU. */
    struct SDL_Texture *texture;
    struct SDL_Surface *buffer; /* The frame, unless that is part of the window's surface. */
    Letterbox box;
    int output_width; /* In pixels, which on a dense display are more than the window's points. */
    bool vsync;
} Canvas;

/* SDL's video must be running. On failure there is nothing to close. */
bool canvas_open(Canvas *canvas, WindowOptions options, Error *error);
void canvas_close(Canvas *canvas);

bool canvas_begin(Canvas *canvas, Frame *frame, Error *error);
void canvas_present(Canvas *canvas);

/* Drops the texture and the buffer; the next frame makes new ones. */
void canvas_reset(Canvas *canvas);

/* The pixel of the frame under a point of the window. */
ScreenPoint canvas_locate(const Canvas *canvas, int x, int y);
