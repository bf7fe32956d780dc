#include "level/maps/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

bool map_begin(Map *map, Reading *reading, Level *level, const char *path)
{
    level->scenery = calloc(1, sizeof *level->scenery);
    *map = (Map){.reading = reading,
                 .level = level,
                 .scenery = level->scenery,
                 .place = {path, 0},
                 .labels = labels_make("", "", nullptr),
                 .layers = calloc(MAP_LAYER_LIMIT, sizeof *map->layers)};
    return (map->scenery && map->layers) || reading_out_of_memory(reading);
}

void map_free(Map *map)
{
    free(map->tiles);
    free(map->layers);
}

const Property *labels_find(const Labels *labels, const char *key)
{
    for (; labels; labels = labels->parent)
        for (int i = 0; i < labels->property_count; i++)
            if (text_same(labels->properties[i].key, key))
                return &labels->properties[i];
    return nullptr;
}

static bool within(Map *map, Place place, int64_t count, int limit, const char *what)
{
    if (count > limit)
        reading_fail(map->reading, place, "more %s than the limit of %d", what, limit);
    return !map->reading->failed;
}

bool map_make_properties(Map *map, Place place, Labels *labels, int count)
{
    if (!within(map, place, count, MAP_PROPERTY_LIMIT, "properties"))
        return false;
    labels->properties = reading_allocate(map->reading, (size_t)count, sizeof(Property));
    return labels->properties;
}

MapLayer *map_add_layer(Map *map, Place place, LayerKind kind, Labels labels)
{
    Scenery *scenery = map->scenery;
    const int index = scenery->layer_count;
    if (!within(map, place, index + 1, MAP_LAYER_LIMIT, "layers"))
        return nullptr;
    SceneryLayer *layers = reading_grow(map->reading, scenery->layers, index, sizeof *layers);
    if (!layers)
        return nullptr;
    scenery->layers = layers;
    layers[scenery->layer_count++] = (SceneryLayer){
        .order = {1, 1}, .parallax = {1, 1}, .parallax_scale = 1, .tint = UINT32_MAX};
    map->layers[index] = (MapLayer){.kind = kind, .labels = labels, .place = place, .index = index};
    return &map->layers[index];
}

bool map_make_grid(Map *map, const MapLayer *layer, Box grid, Point cell_size)
{
    const int64_t count = (int64_t)grid.w * grid.h;
    map->cell_count += count;
    if (!within(map, layer->place, int_max(grid.w, grid.h), LEVEL_SIDE_LIMIT, "cells on a side") ||
        !within(map, layer->place, count, LEVEL_CELL_LIMIT, "cells") ||
        !within(map, layer->place, map->cell_count, MAP_CELL_LIMIT, "cells in all layers"))
        return false;
    SceneryLayer *art = map_art(map, layer);
    art->cells = calloc((size_t)count + 1, sizeof *art->cells);
    if (!art->cells)
        return reading_out_of_memory(map->reading);
    art->grid = grid;
    art->cell_size = cell_size;
    return true;
}

bool map_make_objects(Map *map, MapLayer *layer, int count)
{
    map->object_count += count;
    if (!within(map, layer->place, map->object_count, MAP_OBJECT_LIMIT, "objects"))
        return false;
    layer->objects = reading_allocate(map->reading, (size_t)count, sizeof(MapObject));
    return layer->objects;
}

bool map_make_shape(Map *map, Place place, Shape *shape, ShapeKind kind, int count)
{
    if (!within(map, place, (int64_t)map->point_count + count, MAP_POINT_LIMIT, "points in shapes"))
        return false;
    map->point_count += count;
    *shape =
        (Shape){kind, reading_allocate(map->reading, (size_t)count, sizeof(WorldPoint)), count};
    return shape->points;
}

bool map_make_rectangle(Map *map, Place place, Shape *shape, WorldRect rect)
{
    if (!map_make_shape(map, place, shape, rect.w != 0 || rect.h != 0 ? SHAPE_AREA : SHAPE_POINT,
                        4))
        return false;
    shape->points[0] = (WorldPoint){rect.x, rect.y};
    shape->points[1] = (WorldPoint){rect.x + rect.w, rect.y};
    shape->points[2] = (WorldPoint){rect.x + rect.w, rect.y + rect.h};
    shape->points[3] = (WorldPoint){rect.x, rect.y + rect.h};
    return true;
}

WorldRect shape_bounds(const Shape *shape)
{
    WorldPoint low = shape->points[0];
    WorldPoint high = low;
    for (int i = 1; i < shape->count; i++) {
        const WorldPoint point = shape->points[i];
        low = (WorldPoint){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (WorldPoint){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    return (WorldRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

MapTile *map_add_tile(Map *map, Place place, SceneryPicture picture, Labels labels)
{
    Scenery *scenery = map->scenery;
    const int index = scenery->picture_count;
    if (!within(map, place, index + 1, MAP_TILE_LIMIT, "different tiles"))
        return nullptr;
    SceneryPicture *pictures = reading_grow(map->reading, scenery->pictures, index, sizeof picture);
    if (pictures)
        scenery->pictures = pictures;
    MapTile **tiles = reading_grow(map->reading, map->tiles, index, sizeof(MapTile *));
    if (tiles)
        map->tiles = tiles;
    MapTile *tile = reading_allocate(map->reading, 1, sizeof *tile);
    if (!pictures || !tiles || !tile)
        return nullptr;
    *tile = (MapTile){index, labels, "", .size = {picture.part.w, picture.part.h}};
    pictures[scenery->picture_count++] = picture;
    tiles[index] = tile;
    return tile;
}

bool map_has_room_for_sprites(Map *map, const MapLayer *layer, int count)
{
    return within(map, layer->place, (int64_t)map->sprite_count + count, MAP_SPRITE_LIMIT,
                  "loose tiles");
}

bool map_add_sprite(Map *map, const MapLayer *layer, ScenerySprite sprite)
{
    if (!map_has_room_for_sprites(map, layer, 1))
        return false;
    map->sprite_count++;
    SceneryLayer *art = map_art(map, layer);
    ScenerySprite *sprites =
        reading_grow(map->reading, art->sprites, art->sprite_count, sizeof sprite);
    if (!sprites)
        return false;
    art->sprites = sprites;
    sprites[art->sprite_count++] = sprite;
    return true;
}

bool map_add_text(Map *map, SceneryText text, const char *words)
{
    Scenery *scenery = map->scenery;
    SceneryText *texts =
        reading_grow(map->reading, scenery->texts, scenery->text_count, sizeof text);
    if (!texts)
        return false;
    scenery->texts = texts;
    text.words = strndup(words, MAP_TEXT_LIMIT);
    texts[scenery->text_count++] = text;
    return text.words || reading_out_of_memory(map->reading);
}

bool map_register_object(Map *map, MapObject *object)
{
    return lookup_put(&map->objects_by_id, map->reading, hash_text(HASH_START, object->id), object);
}

MapObject *map_find_object(const Map *map, const char *id)
{
    return *id ? lookup_get(&map->objects_by_id, hash_text(HASH_START, id)) : nullptr;
}

int map_floor(double value)
{
    constexpr int REACH = 1 << 28;
    if (!(value > -REACH && value < REACH))
        return value > 0 ? REACH : -REACH;
    const int whole = (int)value;
    return whole - (whole > value);
}

unsigned map_alpha(double opacity)
{
    return (unsigned)int_clamp(map_floor(opacity * 255 + 0.5), 0, 255);
}

WorldPoint point_turned(WorldPoint point, double degrees)
{
    if (degrees == 0)
        return point;
    const double sine = sin(degrees * M_PI / 180);
    const double cosine = cos(degrees * M_PI / 180);
    return (WorldPoint){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

ScenerySprite map_cell_pose(const Map *map, const MapLayer *layer, int index, WorldRect *slot)
{
    const SceneryLayer *art = map_art(map, layer);
    const int picture = scenery_cell_picture(art->cells[index]);
    const unsigned flip = scenery_cell_flip(art->cells[index]);
    const Point size = map->tiles[picture]->size;
    const Cell cell = {art->grid.x + index % art->grid.w, art->grid.y + index / art->grid.w};
    const WorldRect rect =
        scenery_cell_rect(art, cell, &map->scenery->pictures[picture], size, flip);
    *slot = (WorldRect){(double)cell.x * art->cell_size.x, (double)cell.y * art->cell_size.y,
                        art->cell_size.x, art->cell_size.y};
    return (ScenerySprite){picture,       (float)rect.x, (float)rect.y,
                           (float)rect.w, (float)rect.h, .flip = (uint8_t)flip};
}
