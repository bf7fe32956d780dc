/* LDtk's projects and separate level files. */
#pragma once

#include "level/maps/map.h"

bool ldtk_wrote(const Node *root);

/* `part` is a level's name, "WORLD/LEVEL", its id or its number from 1; nullptr for the first. */
bool ldtk_read(Map *map, const Node *root, const char *part);

/* The rest is shared by the files of this folder. */

typedef struct {
    Map *map;
    Lookup definitions; /* Of layers and entities, by uid. */
    Lookup tilesets, tiles;
    Point grid_size; /* Of the layer being read. */
} Ldtk;

/* levels.c: the level that `part` chooses, from its own file if it has one. */
const Node *ldtk_choose_level(Map *map, const Node *project, const char *part);

/* The project of a level file that was opened by itself. */
const Node *ldtk_open_project(Map *map, const Node *level);

/* tiles.c */
bool ldtk_read_tilesets(Ldtk *ldtk, const Node *definitions);

/* A part of a tileset. Without a width it is one tile. */
const MapTile *ldtk_tile(Ldtk *ldtk, int tileset, Box part, Place place);

/* Adds the tiles of `list`, which may be nullptr, as sprites. */
bool ldtk_read_tiles(Ldtk *ldtk, const Node *list, int tileset, const MapLayer *layer);
bool ldtk_read_values(Ldtk *ldtk, const Node *instance, const Node *definition,
                      const MapLayer *layer);

/* entities.c */
bool ldtk_read_entities(Ldtk *ldtk, const Node *instance, MapLayer *layer);

/* Fields become properties, except that points become `path`, if that is not nullptr. */
bool ldtk_read_fields(Ldtk *ldtk, const Node *owner, Labels *labels, Shape *path);

/* -1 if `node` has no such child. */
static inline int ldtk_uid(const Ldtk *ldtk, const Node *node, const char *name)
{
    return node_int(ldtk->map->reading, node, name, -1, -1, INT32_MAX);
}

/* The definition whose uid is the child `name` of `node`, or nullptr. */
static inline const Node *ldtk_definition(const Ldtk *ldtk, const Node *node, const char *name)
{
    return lookup_get(&ldtk->definitions, (Hash)ldtk_uid(ldtk, node, name));
}
