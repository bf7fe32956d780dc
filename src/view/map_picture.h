/* A whole level as one picture. */
#pragma once

#include "view/stage.h"

/* A typed level that would be larger is shrunk by halves; a map with its own art is refused. */
constexpr int MAP_MEGAPIXEL_LIMIT = 100;
constexpr int MAP_SIDE_LIMIT = 1'000'000; /* The most that libpng writes. */

/* Draws over the level. It is called for each part of the picture. */
typedef struct {
    void (*draw)(const void *context, const Canvas *canvas);
    const void *context;
} MapMarks;

/* `marks` may be nullptr. The caller frees `picture->pixels`. */
[[nodiscard]] bool map_picture_render(Frame *picture, const Stage *stage, const MapMarks *marks,
                                      Error *error);
