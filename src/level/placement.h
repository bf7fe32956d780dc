/* One thing or camera mark as a file gives it, in words that every format shares. */
#pragma once

#include "base/geometry.h"

typedef struct {
    const char *key, *value;
} Option;

typedef struct {
    const char *kind;  /* "platform", "zone", ... */
    Box area;          /* A place without a size is its whole cell. */
    const Point *path; /* World points through which the middle of `area` travels. */
    int path_count;
    const Option *options; /* Places and lengths in their values count in cells. */
    int option_count;
} Placement;
