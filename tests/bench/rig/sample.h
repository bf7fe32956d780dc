/* One made-up level, at any size and in each format: a clear floor with the start at its left,
 * under storeys of platforms that repeat from there. */
#pragma once

#include "base/file.h"

typedef enum { FORMAT_TYPED, FORMAT_TMX, FORMAT_TMJ, FORMAT_LDTK, FORMAT_COUNT } Format;

extern const char *const FORMAT_FILES[FORMAT_COUNT];

typedef struct {
    Format format;
    int width, height;  /* In cells. */
    bool walled;        /* A wall stands three cells right of the start. */
    int zones;          /* Of the camera, along the top. Typed levels only. */
    int things;         /* Coins and beetles, from the left. Typed levels only. */
    const char *header; /* Lines, or nullptr. Typed levels only. */
} Sample;

/* Replaces the folder's file of that format, whole and at once. The maps have art of their own,
 * and the classic theme behind it, in which nothing moves. */
Path sample_write(const Path *folder, Sample sample);
