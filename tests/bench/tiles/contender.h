/* Something that draws films. Only `draw` is timed. */
#pragma once

#include "bench/tiles/film.h"

typedef enum { SIDE_OURS, SIDE_PEER, SIDE_YARDSTICK } Side;

typedef struct {
    const char *name;
    Side side;
    int first_mode, modes; /* The ways in which it can be set up. Its fastest counts. */
    int rounding;          /* How many levels each blend may be off by. */
    void *(*open)(const Film *film, Frame frame, int mode);
    void (*draw)(void *self, const Still *still);
    void (*close)(void *self);
} Contender;

/* Our renderer with the painter of that rank. */
Contender contender_ours(int rank);

extern const Contender SDL_BLITTER, SDL_SOFTWARE_RENDERER, PIXMAN;

/* Draws nothing: it copies one frame to another. */
extern const Contender MEMCPY;
