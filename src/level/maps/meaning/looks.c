/* What play changes about the map's art. */
#include <math.h>
#include <stdlib.h>

#include "level/maps/meaning/meaning.h"

static Hash cell_key(const MapLayer *layer, Cell cell)
{
    return hash_add(hash_add(hash_add(HASH_START, layer->source), cell.x), cell.y);
}

void looks_bind(Meaning *meaning, const Find *find, SpriteFate fate, int thing)
{
    Map *map = meaning->map;
    SceneryLayer *art = map_art(map, find->layer);
    for (int i = find->first_sprite; i < find->first_sprite + find->sprite_count; i++) {
        art->sprites[i].fate = fate;
        art->sprites[i].thing = thing;
    }
    if (find->cell < 0 || !art->cells[find->cell])
        return;
    WorldRect slot;
    ScenerySprite sprite = map_cell_pose(map, find->layer, find->cell, &slot);
    sprite.fate = fate;
    sprite.thing = thing;
    if (find->layer->kind == LAYER_TILES) {
        if (map_add_sprite(map, find->layer, sprite))
            art->cells[find->cell] = 0;
        return;
    }
    ScenerySprite *kept = reading_allocate(map->reading, 1, sizeof *kept);
    const Cell cell = {find->cell % art->grid.w, find->cell / art->grid.w};
    if (kept && lookup_put(&meaning->cell_things, map->reading, cell_key(find->layer, cell), kept))
        *kept = sprite;
}

/* The tiles that LDtk's rules put on an IntGrid's coins are those coins. */
static void bind_rule_tiles(const Meaning *meaning, const MapLayer *layer)
{
    const SceneryLayer *art = map_art(meaning->map, layer);
    if (layer->kind != LAYER_ART || !art->cell_size.x ||
        meaning->surveys[layer->index].verdict.role.use == USE_DECOR)
        return;
    for (int i = 0; i < art->sprite_count; i++) {
        ScenerySprite *sprite = &art->sprites[i];
        const Cell cell = {map_floor((sprite->x + sprite->w / 2.0) / art->cell_size.x),
                           map_floor((sprite->y + sprite->h / 2.0) / art->cell_size.y)};
        const ScenerySprite *bound = lookup_get(&meaning->cell_things, cell_key(layer, cell));
        if (bound) {
            sprite->fate = bound->fate;
            sprite->thing = bound->thing;
        }
    }
}

static bool has_art(const Meaning *meaning, int picture)
{
    return meaning->map->scenery->pictures[picture].sheet != NO_SHEET;
}

static void cover(const Meaning *meaning, Canvas *covered, const MapLayer *layer, WorldRect rect)
{
    const WorldPoint at = meaning_to_cells(meaning, layer, (WorldPoint){rect.x, rect.y});
    canvas_paint_rect(
        covered,
        (WorldRect){at.x, at.y, rect.w / meaning->cell_pixels, rect.h / meaning->cell_pixels},
        TILE_GROUND);
}

static void cover_layer(const Meaning *meaning, Canvas *covered, const MapLayer *layer)
{
    const SceneryLayer *art = map_art(meaning->map, layer);
    for (int i = 0; i < art->grid.w * art->grid.h; i++) {
        if (art->cells[i] && has_art(meaning, scenery_cell_picture(art->cells[i]))) {
            WorldRect slot;
            map_cell_pose(meaning->map, layer, i, &slot);
            cover(meaning, covered, layer, slot);
        }
    }
    for (int i = 0; i < art->sprite_count; i++) {
        const ScenerySprite *sprite = &art->sprites[i];
        if (!has_art(meaning, sprite->picture))
            continue;
        if (sprite->w > 0)
            cover(meaning, covered, layer, (WorldRect){sprite->x, sprite->y, sprite->w, sprite->h});
        else /* A whole image, of a size that only its file tells. */
            canvas_paint_rect(covered, (WorldRect){0, 0, covered->width, covered->height},
                              TILE_GROUND);
    }
}

/* See-through tiles that only mark collision for the editor. */
static bool is_overlay(const Meaning *meaning, const MapLayer *layer)
{
    return layer->kind == LAYER_TILES && map_art(meaning->map, layer)->tint >> 24 < 255 &&
           role_is(meaning->surveys[layer->index].verdict.role, "solid");
}

/* Whether the layer's art may be a picture of the ground. A tile layer called "background" often
 * is, where shapes give the collision; an image or LDtk's rules of that name never are. */
static bool may_show_ground(const Meaning *meaning, const MapLayer *layer, bool ground_in_grid)
{
    const Verdict verdict = meaning->surveys[layer->index].verdict;
    if (map_art(meaning->map, layer)->hidden || verdict.evidence == BY_PARALLAX ||
        is_overlay(meaning, layer))
        return false;
    return verdict.role.use != USE_DECOR || (!ground_in_grid && layer->kind != LAYER_ART);
}

/* Sets `*shown` if the map has art on a fair part of the ground that the player can reach. */
static bool check_ground_art(const Meaning *meaning, bool *shown)
{
    const Map *map = meaning->map;
    const Level *level = meaning->level;
    Canvas covered = {calloc((size_t)level->width, (size_t)level->height), level->width,
                      level->height, 0};
    if (!covered.cells)
        return reading_out_of_memory(map->reading);
    bool ground_in_grid = false;
    for (int i = 0; i < map->scenery->layer_count; i++)
        ground_in_grid |= meaning->surveys[i].solid && map->layers[i].kind != LAYER_OBJECTS &&
                          !map->scenery->layers[i].hidden && !is_overlay(meaning, &map->layers[i]);
    for (int i = 0; i < map->scenery->layer_count; i++)
        if (may_show_ground(meaning, &map->layers[i], ground_in_grid))
            cover_layer(meaning, &covered, &map->layers[i]);
    int surfaces = 0;
    int pictured = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Tile tile = level_tile(level, (Cell){x, y});
            if ((tile_is_block(tile) || tile == TILE_LEDGE) &&
                !tile_is_block(level_tile(level, (Cell){x, y - 1}))) {
                surfaces++;
                pictured += canvas_at(&covered, x, y) != TILE_AIR;
            }
        }
    }
    free(covered.cells);
    *shown = 3 * pictured >= surfaces;
    return true;
}

bool looks_finish(Meaning *meaning)
{
    Map *map = meaning->map;
    Scenery *scenery = map->scenery;
    bool shown = false;
    if (!check_ground_art(meaning, &shown))
        return false;
    int last_terrain = -1;
    bool overlays = false;
    for (int i = 0; i < scenery->layer_count; i++) {
        if (meaning->surveys[i].solid && !scenery->layers[i].hidden)
            last_terrain = i;
        overlays |= is_overlay(meaning, &map->layers[i]) && !scenery->layers[i].hidden;
    }
    for (int i = 0; shown && i < scenery->picture_count; i++)
        scenery->pictures[i].colour = 0;
    scenery->bare_terrain = meaning->theme_art || (!shown && !overlays);
    if (scenery->bare_terrain && !meaning->theme_art)
        map_note(map, "the map has no art for its ground, so the theme draws it");
    if (meaning->theme_art || !scenery->sheet_count)
        scenery->background = 0;

    bool in_front = false;
    for (int i = 0; i < scenery->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        SceneryLayer *art = &scenery->layers[i];
        const Survey *survey = &meaning->surveys[i];
        in_front |= i > last_terrain && survey->verdict.role.use == USE_FRONT;
        art->in_front = in_front;
        /* In LDtk the art of an IntGrid is the layer after it. */
        art->terrain = layer->kind == LAYER_TILES
                           ? survey->paints || survey->outlined
                           : layer->kind == LAYER_ART && i > 0 && layer[-1].kind == LAYER_VALUES &&
                                 layer[-1].source == layer->source && survey[-1].paints;
        art->replaced = meaning->theme_art ? art->terrain : shown && is_overlay(meaning, layer);
        bind_rule_tiles(meaning, layer);
    }
    return !map->reading->failed;
}
