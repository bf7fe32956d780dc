/* Frames of a scrolling scene, recorded so that every contender draws the very same things. */
#pragma once

#include "gfx/draw.h"

enum { FILM_SHOTS = 24 };

/* Art as the peers get it: already enlarged, flipped, tinted and faded. */
typedef struct {
    Draw draw;
    Frame art;
    ImageKind kind;
} Stamp;

typedef struct {
    Layout layout; /* What is off the screen is not in it. */
    int *stamps;   /* One for each draw. */
    bool covered;  /* Opaque art fills the frame, so the peers need not clear it. */
} Shot;

typedef struct {
    Shot shots[FILM_SHOTS];
    int shot_count;
    Stamp *stamps;
    int stamp_count;
} Film;

/* Adds what `scene` holds as the next shot. A film starts as zero. */
void film_record(Film *film, const Scene *scene);
void film_free(Film *film);

/* Zeroed, and aligned as a window's pixels are. Free its pixels. */
Frame frame_allocate(int width, int height);
