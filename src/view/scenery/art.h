/* What scenery_art_load prepares, for the files of this folder. */
#pragma once

#include "level/scenery.h"
#include "view/scenery/index.h"
#include "view/scenery_art.h"

typedef struct {
    RectIndex sprites;
    WorldRect reach; /* All that a tile in the grid's cell (0, 0) can cover. */
} LayerArt;

struct SceneryArt {
    const Level *level;
    const Scenery *scenery;
    Image **sheets; /* Only those that are drawn whole are kept. */
    Image **cuts;   /* By picture; nullptr for a whole sheet, and for a picture without art. */
    LayerArt *layers;
    bool *shown_things;
    int *visible; /* Room for the ids of any one layer's sprites. */
};

/* nullptr if it has no art. */
static inline const Image *scenery_image(const SceneryArt *art, int picture)
{
    const int sheet = art->scenery->pictures[picture].sheet;
    return art->cuts[picture] || sheet == NO_SHEET ? art->cuts[picture] : art->sheets[sheet];
}

static inline Point scenery_image_size(const Image *image)
{
    return (Point){image_width(image), image_height(image)};
}

/* Before it is turned. */
static inline WorldRect scenery_sprite_rect(const ScenerySprite *sprite, const Image *image)
{
    return (WorldRect){sprite->x, sprite->y, sprite->w > 0 ? sprite->w : (float)image_width(image),
                       sprite->w > 0 ? sprite->h : (float)image_height(image)};
}
