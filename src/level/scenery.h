/* The art that an editor's map brings with it, as data: which part of which file goes where.
 * Lengths are in the map's own pixels, and colours are 0xAARRGGBB. view/scenery_art.h draws it. */
#pragma once

#include <stdint.h>

#include "level/level.h"

constexpr int NO_SHEET = -1;

/* The same bits as gfx/scene.h has: the diagonal flip, which swaps x and y, comes first. */
constexpr int SCENERY_FLIP_X = 1;
constexpr int SCENERY_FLIP_Y = 2;
constexpr int SCENERY_FLIP_DIAGONAL = 4;
constexpr int SCENERY_FLIP_BITS = 3;

/* An image file. */
typedef struct {
    char *path;
    uint32_t key; /* The colour that stands for clear; 0 if none does. */
} ScenerySheet;

typedef struct {
    int picture;
    int end; /* Milliseconds from the start of the animation. */
} SceneryFrame;

/* A part of a sheet. Only the file itself tells how many tiles a row holds, so a tile is given as
 * the sheet's first one and a count of steps from there. */
typedef struct {
    int sheet; /* NO_SHEET for a tile that has no art which the game can read. */
    Box part;  /* With no width, the whole sheet. */
    int steps, spacing;
    Point offset;    /* From a grid cell's bottom-left corner to the picture's. */
    Point fit;       /* The size that it takes in a grid; zero for its own. */
    uint32_t colour; /* Stands for an IntGrid value in a picture of a map without art; or 0. */
    SceneryFrame *frames;
    int frame_count;
} SceneryPicture;

/* What becomes of a sprite during play. A picture of the whole map shows them all. */
typedef enum {
    SPRITE_STAYS,
    SPRITE_IS_THING, /* Stands for `thing`: moves and vanishes with it. */
    SPRITE_REPLACED, /* The game draws its own: the player, an enemy. */
} SpriteFate;

/* A picture that is not bound to a grid. */
typedef struct {
    int picture;
    float x, y, w, h; /* Before it is turned. With no width, it has the picture's size. */
    float angle;      /* Degrees clockwise about its centre. */
    uint8_t flip, fade;
    SpriteFate fate;
    int thing;
} ScenerySprite;

typedef struct {
    /* A grid, drawn first. A cell is 0, or made by scenery_cell. */
    uint32_t *cells;
    Box grid; /* Its first column and row, and how many it has. */
    Point cell_size;
    Point order; /* The way that drawing goes along rows and columns: 1 or -1. */

    ScenerySprite *sprites; /* Back to front. */
    int sprite_count;
    bool repeat_x, repeat_y; /* The first sprite tiles the view. */

    WorldPoint offset;
    WorldPoint parallax;        /* 1 moves with the world, and 0 with the view. */
    WorldPoint parallax_origin; /* With the view's centre here, the layer is not displaced. */
    double parallax_scale;      /* LDtk can shrink a layer with its distance. */
    uint32_t tint;              /* Its alpha is the layer's opacity. */
    bool glows;                 /* It adds its light to what is behind it. */
    bool hidden;
    bool terrain;  /* It pictures the ground, so its tiles go where earth is dug. */
    bool replaced; /* Left out during play. */
    bool in_front; /* Of the player. */
} SceneryLayer;

/* Words written on the map. The game shows them in its own font. */
typedef struct {
    char *words;
    WorldRect rect;
    double size;  /* The height of a line, roughly. */
    double align; /* From 0 at the left to 1 at the right. */
    uint32_t colour;
    bool wraps;
} SceneryText;

struct Scenery {
    ScenerySheet *sheets;
    SceneryPicture *pictures;
    SceneryLayer *layers; /* Back to front. */
    SceneryText *texts;
    int sheet_count, picture_count, layer_count, text_count;

    WorldPoint origin; /* The pixel at the world's (0, 0). */
    double units_per_pixel;
    Box extent;          /* What the editor's own picture of the map covers. */
    uint32_t background; /* 0 if the map has none. */
    bool bare_terrain;   /* The map has no art for its ground. */
    bool *bare_fixtures; /* By cell: spikes, a ladder or wind that it has no art for. May be
                            nullptr. */
};

/* Accepts nullptr. */
void scenery_free(Scenery *scenery);

/* Whether it is for the game to draw spikes, a ladder or wind in a cell of the level. */
bool scenery_leaves_fixture(const Level *level, Cell cell);

/* Where the picture is in a sheet of this size; without width if it lies outside. */
Box scenery_picture_part(const SceneryPicture *picture, Point sheet);

/* The columns and rows that hold all the tiles of the grid; without width if it has none. */
Box scenery_used_cells(const SceneryLayer *layer);

/* Where a picture of this size goes when it is put in a cell of the layer. */
WorldRect scenery_cell_rect(const SceneryLayer *layer, Cell cell, const SceneryPicture *picture,
                            Point size, unsigned flip);

static inline uint32_t scenery_cell(int picture, unsigned flip)
{
    return (uint32_t)(picture + 1) << SCENERY_FLIP_BITS | flip;
}

static inline int scenery_cell_picture(uint32_t cell)
{
    return (int)(cell >> SCENERY_FLIP_BITS) - 1;
}

static inline unsigned scenery_cell_flip(uint32_t cell)
{
    return cell & ((1U << SCENERY_FLIP_BITS) - 1);
}
