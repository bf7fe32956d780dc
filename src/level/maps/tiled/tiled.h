/* Tiled's maps, tilesets and templates. JSON is first given the shape of the XML, so that what a
 * map means is written once. */
#pragma once

#include "level/maps/map.h"

bool tiled_read(Map *map, Node *root);

/* The rest is shared by the files of this folder. */

typedef struct Tileset Tileset;

/* A tileset, and the global id that its first tile has in one map or template. */
typedef struct {
    uint32_t first;
    Tileset *tileset;
} TilesetUse;

typedef struct {
    TilesetUse *uses; /* By rising id. */
    int count;
} Tilesets;

typedef struct {
    Map *map;
    Tilesets tilesets;
    Lookup tileset_files, templates;
    Point order; /* In which tiles are drawn. */
    bool infinite;
} Tiled;

/* How a tileset places its tiles as objects. */
typedef struct {
    WorldPoint anchor; /* Shares of the width and height. */
    Point offset;
    bool keeps_aspect;
} Alignment;

/* A global id, worked out. */
typedef struct {
    const MapTile *tile; /* nullptr for an empty cell, and on failure. */
    unsigned flip;
    const Alignment *alignment;
} TileUse;

/* json_shape.c. Does nothing to XML. */
bool tiled_reshape(Reading *reading, Node *root);

/* labels.c: the name, class and properties of any element. */
Labels tiled_labels(Map *map, const Node *node, const Labels *parent);

/* Reads the file that `name` stands for, which must hold a `kind`: "tileset" or "template". */
Node *tiled_open(Map *map, const Node *name, const char *kind);

/* tileset.c */
bool tiled_read_tilesets(Tiled *tiled, const Node *owner, Tilesets *tilesets);
void tiled_check_unused(Tiled *tiled);
TileUse tiled_tile(Tiled *tiled, const Tilesets *tilesets, uint32_t gid, Place place);

/* cells.c */
bool tiled_read_cells(Tiled *tiled, const Node *node, const MapLayer *layer);

/* objects.c */
bool tiled_read_objects(Tiled *tiled, const Node *group, MapLayer *layer);
bool tiled_read_collision(Tiled *tiled, const Node *group, MapTile *tile);
