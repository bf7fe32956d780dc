/* Which parts of the terrain the map's own art shows. */
#include <stdlib.h>

#include "level/maps/meaning/meaning.h"

constexpr int FAIR_SHARE = 3; /* One in so many. */

typedef struct {
    int all, on_fixtures;
} Uses;

typedef struct {
    const Meaning *meaning;
    Raster covered;
    Uses *uses; /* By picture. */
} Coverage;

typedef void Visitor(Coverage *coverage, int picture, WorldRect cells);

static void visit_art(Coverage *coverage, const MapLayer *layer, Visitor *visit)
{
    const Meaning *meaning = coverage->meaning;
    const SceneryPicture *pictures = meaning->map->scenery->pictures;
    const SceneryLayer *art = map_art(meaning->map, layer);
    for (int i = 0; i < art->grid.w * art->grid.h; i++) {
        const int picture = scenery_cell_picture(art->cells[i]);
        if (art->cells[i] && pictures[picture].sheet != NO_SHEET) {
            WorldRect slot;
            map_cell_pose(meaning->map, layer, i, &slot);
            visit(coverage, picture, meaning_rect_to_cells(meaning, layer, slot));
        }
    }
    for (int i = 0; i < art->sprite_count; i++) {
        const ScenerySprite *sprite = &art->sprites[i];
        const WorldRect rect = {sprite->x, sprite->y, sprite->w, sprite->h};
        /* Only its file tells the size of a whole image. */
        const WorldRect everywhere = {0, 0, meaning->level->width, meaning->level->height};
        if (pictures[sprite->picture].sheet != NO_SHEET)
            visit(coverage, sprite->picture,
                  rect.w > 0 ? meaning_rect_to_cells(meaning, layer, rect) : everywhere);
    }
}

static void cover(Coverage *coverage, int, WorldRect cells)
{
    raster_paint_rect(&coverage->covered, cells, TILE_GROUND);
}

static Coverage coverage_begin(const Meaning *meaning)
{
    const Level *level = meaning->level;
    return (Coverage){meaning, .covered = raster_make(level->width, level->height)};
}

bool coverage_is_overlay(const Meaning *meaning, const MapLayer *layer)
{
    return layer->kind == LAYER_TILES && map_art(meaning->map, layer)->tint >> 24 < 255 &&
           role_is(meaning->surveys[layer->index].verdict.role, "solid");
}

/* Whether the layer is drawn during play, and moves with the world. */
static bool lies_on_terrain(const Meaning *meaning, const MapLayer *layer)
{
    return !map_art(meaning->map, layer)->hidden && !coverage_is_overlay(meaning, layer) &&
           meaning->surveys[layer->index].verdict.evidence != BY_PARALLAX;
}

/* A tile layer called "background" often pictures the ground, where shapes give the collision; an
 * image or LDtk's rules of that name never do. */
static void cover_ground(Coverage *coverage)
{
    const Meaning *meaning = coverage->meaning;
    const Map *map = meaning->map;
    bool ground_in_grid = false;
    for (int i = 0; i < map->scenery->layer_count; i++)
        ground_in_grid |= meaning->surveys[i].solid && map->layers[i].kind != LAYER_OBJECTS &&
                          lies_on_terrain(meaning, &map->layers[i]);
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        const bool backdrop = meaning->surveys[i].verdict.role.use == USE_DECOR &&
                              (ground_in_grid || layer->kind == LAYER_ART);
        if (lies_on_terrain(meaning, layer) && !backdrop)
            visit_art(coverage, layer, cover);
    }
}

bool coverage_check_ground(const Meaning *meaning, bool *shown)
{
    const Level *level = meaning->level;
    Coverage coverage = coverage_begin(meaning);
    if (!coverage.covered.cells)
        return reading_out_of_memory(meaning->map->reading);
    cover_ground(&coverage);
    int surfaces = 0;
    int pictured = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Tile tile = level_tile(level, (Cell){x, y});
            if ((tile_is_block(tile) || tile == TILE_LEDGE) &&
                !tile_is_block(level_tile(level, (Cell){x, y - 1}))) {
                surfaces++;
                pictured += raster_at(&coverage.covered, x, y) != TILE_AIR;
            }
        }
    }
    free(coverage.covered.cells);
    *shown = FAIR_SHARE * pictured >= surfaces;
    return true;
}

static bool is_fixture(int paint)
{
    return paint == TILE_SPIKES || paint == TILE_LADDER || tile_is_wind((Tile)paint);
}

static void count_use(Coverage *coverage, int picture, WorldRect cells)
{
    const Raster *terrain = &coverage->meaning->raster;
    const bool whole_image = cells.w == terrain->width && cells.h == terrain->height;
    coverage->uses[picture].all++;
    coverage->uses[picture].on_fixtures +=
        !whole_image && is_fixture(raster_at(terrain, map_floor(cells.x + cells.w / 2),
                                             map_floor(cells.y + cells.h / 2)));
}

/* A picture that is mostly used elsewhere is only the sky or the wall behind them. */
static void cover_if_fixture(Coverage *coverage, int picture, WorldRect cells)
{
    if (FAIR_SHARE * coverage->uses[picture].on_fixtures >= coverage->uses[picture].all)
        cover(coverage, picture, cells);
}

static void visit_layers(Coverage *coverage, Visitor *visit)
{
    const Map *map = coverage->meaning->map;
    for (int i = 0; i < map->scenery->layer_count; i++)
        if (lies_on_terrain(coverage->meaning, &map->layers[i]))
            visit_art(coverage, &map->layers[i], visit);
}

bool coverage_find_bare_fixtures(const Meaning *meaning)
{
    Map *map = meaning->map;
    const uint8_t *terrain = meaning->raster.cells;
    const int count = meaning->raster.width * meaning->raster.height;
    int first = 0;
    while (first < count && !is_fixture(terrain[first]))
        first++;
    if (first == count)
        return !map->reading->failed;

    Coverage coverage = coverage_begin(meaning);
    coverage.uses =
        reading_allocate(map->reading, (size_t)map->scenery->picture_count, sizeof(Uses));
    bool *bare = map->scenery->bare_fixtures = calloc((size_t)count, sizeof *bare);
    int bare_count = 0;
    if (coverage.covered.cells && coverage.uses && bare) {
        visit_layers(&coverage, count_use);
        visit_layers(&coverage, cover_if_fixture);
        for (int i = first; i < count; i++) {
            bare[i] = is_fixture(terrain[i]) && !coverage.covered.cells[i];
            bare_count += bare[i];
        }
    } else {
        reading_out_of_memory(map->reading);
    }
    free(coverage.covered.cells);
    if (bare_count)
        map_note(map, "the game draws the spikes, ladders and wind that have no art: %d cell%s",
                 bare_count, bare_count == 1 ? "" : "s");
    return !map->reading->failed;
}
