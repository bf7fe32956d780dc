/* A picture file cut into equal frames, in reading order. */
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "gfx/image.h"

constexpr int ANY_COUNT = 0;

typedef struct {
    const char *name;  /* Of the file, without ".png". */
    int width, height; /* Of a frame. */
    int count;         /* Of frames; or ANY_COUNT, for as many as the file holds. */
} StripFile;

typedef struct {
    Image **frames;
    int count;
} Strip;

/* Loads each file of a folder, and fails on one of the wrong size. Free them even then. */
[[nodiscard]] bool strips_load(Strip strips[], const StripFile files[], int count,
                               const char *folder, Error *error);
void strips_free(Strip strips[], int count);

/* Turns each colour in the top row of `table` into the one under it in `row`. */
[[nodiscard]] bool strip_recolour(Strip *strip, const Image *table, int row, Error *error);

/* The frames repeat for ever. */
static inline const Image *strip_frame(const Strip *strip, int frame)
{
    return strip->frames[floor_mod(frame, strip->count)];
}
