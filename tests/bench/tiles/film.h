/* Frames of a scrolling scene, recorded so that every contender draws the very same things. */
#pragma once

#include "base/error.h"
#include "gfx/draw.h"

constexpr int FILM_STILLS = 24;

/* Art as the peers get it: already enlarged, flipped, tinted and faded. For a fill it is as
 * large as the frame. */
typedef struct {
    Draw draw;
    Frame art;
    ImageKind kind;
} Stamp;

/* How a peer makes one draw. */
typedef struct {
    int stamp;
    ScreenPoint from; /* The corner of the part that shows, in the stamp. */
    bool clipped;     /* By more than the frame's edges. */
} Blit;

typedef struct {
    DrawList list; /* What is off the screen is not in it. */
    Blit *blits;   /* One for each draw. */
    bool covered;  /* Opaque art fills the frame, so the peers need not clear it. */
} Still;

typedef struct {
    Still stills[FILM_STILLS];
    int still_count;
    Stamp *stamps;
    int stamp_count;
} Film;

/* Is given each film while its images live. */
typedef bool FilmViewer(void *context, const char *scene, const Film *film, Error *error);

/* Adds what `scene` holds as the next still. A film starts as zero. */
void film_record(Film *film, const Scene *scene);
void film_free(Film *film);

/* Zeroed, and aligned as a window's pixels are. Free its pixels. */
Frame frame_allocate(int width, int height);
