#include "level/maps/meaning/meaning.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "level/build.h"

constexpr int HEADROOM = 4; /* Tiles of air over a map that has no size of its own. */

static bool apply_setting(Meaning *meaning, const Property *property, Error *error)
{
    static const char *const ARTS[] = {"map", "theme"};
    const char *key = property->key;
    int art = 0;
    if (text_same(key, "treat"))
        return judge_add_treatments(&meaning->judge, property->value, "the property treat");
    if (text_same(key, "cells-per-tile"))
        return parse_real(property->value, 1.0 / 16, 16, &meaning->cells_per_tile, error) ||
               error_prefix(error, "cells-per-tile");
    if (text_same(key, "art")) {
        const bool parsed = parse_choice(property->value, ARTS, COUNT_OF(ARTS), &art, error);
        meaning->theme_art = art;
        return parsed || error_prefix(error, "art");
    }
    Level trial; /* A value that is refused must leave no trace. */
    level_begin(&trial);
    return !level_has_setting(key) || (level_set(&trial, key, property->value, error) &&
                                       level_set(meaning->level, key, property->value, error));
}

static bool apply_settings(Meaning *meaning)
{
    Map *map = meaning->map;
    Error cause;
    if (*map->labels.name)
        apply_setting(meaning, &(Property){"name", map->labels.name, false}, &cause);
    for (int i = 0; i < map->labels.property_count; i++) {
        const Property *property = &map->labels.properties[i];
        if (*property->value && !apply_setting(meaning, property, &cause) && !map->reading->failed)
            map_warn(map, map->place, "%s; the property is ignored", cause.text);
    }
    return !map->reading->failed;
}

static void include(WorldRect *all, bool *any, WorldRect rect, WorldPoint offset)
{
    rect.x += offset.x;
    rect.y += offset.y;
    *all = *any ? world_rect_union(*all, rect) : rect;
    *any = true;
}

/* Whole tiles round all that moves with the world, danger zones apart: they are often vast. */
static WorldRect content_bounds(Meaning *meaning)
{
    const Map *map = meaning->map;
    const WorldPoint tile = {map->tile_size.x, map->tile_size.y};
    WorldRect all = {0, 0, tile.x, tile.y};
    bool any = false;
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        const SceneryLayer *art = map_art(map, layer);
        const Box used = scenery_used_cells(art);
        if (meaning->surveys[i].verdict.evidence == BY_PARALLAX)
            continue;
        if (used.w)
            include(&all, &any,
                    (WorldRect){used.x * tile.x, used.y * tile.y, used.w * tile.x, used.h * tile.y},
                    art->offset);
        for (const MapObject *object = layer->objects;
             object && object < layer->objects + layer->object_count; object++) {
            const Role role = survey_object(meaning, layer, object).role;
            if (object->tile || role.use > USE_TERRAIN || role_is_solid(role))
                include(&all, &any, shape_bounds(&object->shape), art->offset);
        }
    }
    const double x = floor(all.x / tile.x) * tile.x;
    const double y = (floor(all.y / tile.y) - HEADROOM) * tile.y;
    return (WorldRect){x, y, fmax(all.x + all.w - x, tile.x), all.y + all.h - y};
}

/* LDtk's layers can each have a grid of their own. The one with the most ground counts. */
static Point main_tile_size(const Meaning *meaning)
{
    const Map *map = meaning->map;
    Point size = map->tile_size;
    int64_t most = 0;
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const SceneryLayer *art = &map->scenery->layers[i];
        if (art->cell_size.x && map->layers[i].kind != LAYER_OBJECTS &&
            meaning->surveys[i].solid > most) {
            most = meaning->surveys[i].solid;
            size = art->cell_size;
        }
    }
    return size;
}

static bool make_grid(Meaning *meaning)
{
    Map *map = meaning->map;
    Level *level = meaning->level;
    const WorldRect bounds = map->bounds.w > 0 ? map->bounds : content_bounds(meaning);
    const Point tile = main_tile_size(meaning);
    meaning->cell_pixels = int_min(tile.x, tile.y) / meaning->cells_per_tile;
    map->scenery->origin = (WorldPoint){bounds.x, bounds.y};
    map->scenery->units_per_pixel = level->cell / meaning->cell_pixels;
    const double slack = 1e-6; /* So that rounding in the division adds no column. */
    Error cause;
    if (!level_make_grid(level, -map_floor(slack - bounds.w / meaning->cell_pixels),
                         -map_floor(slack - bounds.h / meaning->cell_pixels), &cause))
        return reading_fail(map->reading, map->place, "%s", cause.text);
    meaning->raster = raster_make(level->width, level->height);
    map_note(map, "%g pixels of the map are one cell", meaning->cell_pixels);
    return meaning->raster.cells || reading_out_of_memory(map->reading);
}

WorldPoint meaning_to_cells(const Meaning *meaning, const MapLayer *layer, WorldPoint pixel)
{
    const WorldPoint offset = map_art(meaning->map, layer)->offset;
    const WorldPoint origin = meaning->map->scenery->origin;
    return (WorldPoint){(pixel.x + offset.x - origin.x) / meaning->cell_pixels,
                        (pixel.y + offset.y - origin.y) / meaning->cell_pixels};
}

WorldRect meaning_rect_to_cells(const Meaning *meaning, const MapLayer *layer, WorldRect pixels)
{
    const WorldPoint at = meaning_to_cells(meaning, layer, (WorldPoint){pixels.x, pixels.y});
    return (WorldRect){at.x, at.y, pixels.w / meaning->cell_pixels,
                       pixels.h / meaning->cell_pixels};
}

static bool is_collision(const Meaning *meaning, int layer)
{
    return role_is(meaning->surveys[layer].verdict.role, "solid");
}

/* Collision layers go first: the others may be mere pictures of them. */
static bool gather_layers(Meaning *meaning)
{
    const Map *map = meaning->map;
    const int count = map->scenery->layer_count;
    for (int i = 0; i < count; i++)
        if (is_collision(meaning, i) && !gather_layer(meaning, &map->layers[i]))
            return false;
    for (int i = 0; i < count; i++)
        if (!is_collision(meaning, i))
            survey_overlap(meaning, &map->layers[i], &meaning->raster);
    for (int i = 0; i < count; i++)
        if (!is_collision(meaning, i) && !gather_layer(meaning, &map->layers[i]))
            return false;
    return true;
}

static bool make_terrain(Meaning *meaning)
{
    Map *map = meaning->map;
    Raster *raster = &meaning->raster;
    if (!gather_layers(meaning))
        return false;

    bool platforms = false;
    bool footing = false;
    for (int i = 0; i < raster->width * raster->height; i++) {
        const int paint = raster->cells[i] & ~RASTER_DANGER;
        platforms |= paint == PAINT_PLATFORM;
        footing |= paint_is_solid(paint);
    }
    for (int i = 0; i < meaning->find_count; i++)
        footing |= role_is(meaning->finds[i].verdict.role, "platform") ||
                   role_is(meaning->finds[i].verdict.role, "crumble");
    if (!footing) {
        map_note(map, "nothing is solid, so the bottom row is ground");
        raster_paint_rect(raster, (WorldRect){0, raster->height - 1, raster->width, 1},
                          TILE_GROUND);
    }
    const bool one_way = raster_settle(raster);
    if (platforms)
        map_note(map, one_way ? "platforms that are one cell thick are ledges; the rest are ground"
                              : "platforms are ground, since there is no other");
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            level_put_tile(meaning->level, (Cell){x, y}, (Tile)raster_at(raster, x, y));
    return !map->reading->failed;
}

static void warn_of_idle_treatments(const Meaning *meaning)
{
    Map *map = meaning->map;
    for (int i = 0; i < meaning->judge.treatment_count; i++)
        if (!meaning->judge.treatments[i].used)
            map_warn(map, (Place){map->place.path, 0},
                     "treat: no layer, class, tile or property in use is called '%.60s'",
                     meaning->judge.treatments[i].name);
}

bool map_interpret(Map *map, const char *roles)
{
    Meaning meaning = {.map = map, .level = map->level, .cells_per_tile = 1};
    if (judge_prepare(&meaning.judge, map) &&
        judge_add_treatments(&meaning.judge, roles ? roles : "", "--treat") &&
        apply_settings(&meaning) && survey_layers(&meaning) && make_grid(&meaning) &&
        make_terrain(&meaning) && things_place(&meaning) && looks_finish(&meaning))
        warn_of_idle_treatments(&meaning);
    free(meaning.raster.cells);
    free(meaning.finds);
    return !map->reading->failed;
}
