/* Goes through a layer's tiles and objects: terrain is painted, and the rest is listed. */
#include <math.h>
#include <stdlib.h>

#include "level/maps/meaning/meaning.h"

constexpr int TALLY_LIMIT = 32;
constexpr int FIND_LIMIT = THING_LIMIT + MARK_LIMIT;
constexpr int FEW_POINTS = 16;

typedef struct {
    Verdict verdict;
    int count;
} Tally;

typedef struct {
    Meaning *meaning;
    const MapLayer *layer;
    Tally tallies[TALLY_LIMIT];
    int tally_count;
} Gathering;

static void tally(Gathering *gathering, Verdict verdict)
{
    Tally *entry = gathering->tallies;
    const Tally *end = entry + gathering->tally_count;
    while (entry < end && (entry->verdict.role.name != verdict.role.name ||
                           entry->verdict.evidence != verdict.evidence))
        entry++;
    if (entry == gathering->tallies + TALLY_LIMIT)
        return;
    if (entry == end)
        gathering->tallies[gathering->tally_count++] = (Tally){verdict, 0};
    entry->count++;
}

static void write_notes(const Gathering *gathering)
{
    static const char *const ITEMS[] = {"tile", "cell", "object"};
    const MapLayer *layer = gathering->layer;
    for (int i = 0; i < gathering->tally_count; i++) {
        const Verdict verdict = gathering->tallies[i].verdict;
        const int count = gathering->tallies[i].count;
        Error why = {"nothing marks them"};
        if (verdict.evidence == BY_GUESS)
            error_set(&why, "a guess: %s", verdict.clue);
        else if (verdict.evidence == BY_PARALLAX)
            error_set(&why, "%s", evidence_name(verdict.evidence));
        else if (verdict.evidence)
            error_set(&why, "%s '%.60s'", evidence_name(verdict.evidence), verdict.clue);
        map_note(gathering->meaning->map, "layer '%.60s': %d %s%s as %.20s (%s)",
                 layer->labels.name, count, ITEMS[layer->kind], count == 1 ? "" : "s",
                 verdict.evidence ? verdict.role.name : "decor", why.text);
    }
}

/* Where a point of a tile's own picture is, in its layer. */
static WorldPoint posed(WorldPoint point, const MapTile *tile, const ScenerySprite *pose)
{
    WorldPoint share = {point.x / tile->size.x - 0.5, point.y / tile->size.y - 0.5};
    if (pose->flip & SCENERY_FLIP_DIAGONAL)
        share = (WorldPoint){share.y, share.x};
    const WorldPoint arm =
        point_turned((WorldPoint){share.x * pose->w * (pose->flip & SCENERY_FLIP_X ? -1 : 1),
                                  share.y * pose->h * (pose->flip & SCENERY_FLIP_Y ? -1 : 1)},
                     pose->angle);
    return (WorldPoint){pose->x + pose->w / 2.0 + arm.x, pose->y + pose->h / 2.0 + arm.y};
}

/* `shape` is in a tile's pixels if there is a `tile`, and else in the layer's. */
static void paint_shape(const Gathering *gathering, const Shape *shape, const MapTile *tile,
                        const ScenerySprite *pose, int paint)
{
    Meaning *meaning = gathering->meaning;
    if (meaning->raster.work > RASTER_WORK_LIMIT)
        return;
    WorldPoint few[FEW_POINTS];
    WorldPoint *points =
        shape->count <= FEW_POINTS ? few : malloc((size_t)shape->count * sizeof *points);
    for (int i = 0; points && i < shape->count; i++)
        points[i] = meaning_to_cells(meaning, gathering->layer,
                                     tile ? posed(shape->points[i], tile, pose) : shape->points[i]);
    if (!points ||
        !raster_paint_shape(&meaning->raster, &(Shape){shape->kind, points, shape->count}, paint))
        reading_out_of_memory(meaning->map->reading);
    if (points != few)
        free(points);
}

/* Slopes and winds turn with their tile. */
static int flipped(int paint, unsigned flip)
{
    if (paint == TILE_SLOPE_UP || paint == TILE_SLOPE_DOWN) {
        Point corner = {paint == TILE_SLOPE_UP ? 1 : -1, 1}; /* The solid one. */
        if (flip & SCENERY_FLIP_DIAGONAL)
            corner = (Point){corner.y, corner.x};
        if ((corner.y < 0) != ((flip & SCENERY_FLIP_Y) != 0))
            return TILE_GROUND;
        return (corner.x > 0) != ((flip & SCENERY_FLIP_X) != 0) ? TILE_SLOPE_UP : TILE_SLOPE_DOWN;
    }
    if (paint < TILE_WIND_RIGHT || paint > TILE_WIND_UP)
        return paint;
    Direction way = tile_wind((Tile)paint);
    if (flip & SCENERY_FLIP_DIAGONAL)
        way ^= 1;
    if (flip & (direction_step(way).x ? SCENERY_FLIP_X : SCENERY_FLIP_Y))
        way = direction_opposite(way);
    return TILE_WIND_RIGHT + (int)way;
}

/* Returns false if the tile's collision shapes have nothing to add to its role. */
static bool paint_collision(const Gathering *gathering, const MapTile *tile,
                            const ScenerySprite *pose, Role role)
{
    if (!tile || !tile->shape_count || !role_is_solid(role) ||
        (role.paint < TILE_COUNT && tile_is_slope((Tile)role.paint)))
        return false;
    for (int i = 0; i < tile->shape_count; i++)
        paint_shape(gathering, &tile->shapes[i].shape, tile, pose, role.paint);
    return true;
}

/* A place without a size is the cell that it is in, or else on top of. */
static Box area_of(const Meaning *meaning, WorldRect cells)
{
    const int cell = meaning->level->cell;
    if (cells.w == 0 && cells.h == 0)
        cells = (WorldRect){cells.x - 0.5, ceil(cells.y) - 1, 1, 1};
    const int x = map_floor(cells.x * cell + 0.5);
    const int y = map_floor(cells.y * cell + 0.5);
    return (Box){x, y, int_max(1, map_floor((cells.x + cells.w) * cell + 0.5) - x),
                 int_max(1, map_floor((cells.y + cells.h) * cell + 0.5) - y)};
}

static void add_find(const Gathering *gathering, Find find)
{
    Meaning *meaning = gathering->meaning;
    Reading *reading = meaning->map->reading;
    if (meaning->find_count == FIND_LIMIT) {
        reading_fail(reading, find.layer->place,
                     "layer '%.60s': more than the limit of %d things (coins, enemies...)",
                     find.layer->labels.name, THING_LIMIT);
        return;
    }
    Find *finds = reading_grow(reading, meaning->finds, meaning->find_count, sizeof find);
    if (!finds)
        return;
    find.inherited = find.verdict.clue == meaning->surveys[find.layer->index].verdict.clue;
    meaning->finds = finds;
    finds[meaning->find_count++] = find;
}

/* `find` has all but its area. `slot` is the place that the tile was put in. */
static void take_tile(Gathering *gathering, Find find, const ScenerySprite *pose, WorldRect slot)
{
    Meaning *meaning = gathering->meaning;
    const Role role = find.verdict.role;
    tally(gathering, find.verdict);
    if (role.use < USE_TERRAIN)
        return;
    if (pose->w >= 1.5 * slot.w || pose->h >= 1.5 * slot.h)
        slot = (WorldRect){pose->x, pose->y, pose->w, pose->h};
    const WorldRect cells = meaning_rect_to_cells(meaning, find.layer, slot);
    if (role.use != USE_TERRAIN) {
        find.area = area_of(meaning, cells);
        add_find(gathering, find);
        return;
    }
    meaning->surveys[find.layer->index].paints = true;
    if (paint_collision(gathering, find.tile, pose, role))
        return;
    const int paint = flipped(role.paint, pose->flip);
    if ((paint == TILE_SLOPE_UP || paint == TILE_SLOPE_DOWN) && cells.w > 1.5) {
        const double bottom = cells.y + cells.h;
        WorldPoint points[] = {{cells.x, bottom},
                               {cells.x + cells.w, bottom},
                               {cells.x + (paint == TILE_SLOPE_UP ? cells.w : 0), cells.y}};
        if (!raster_paint_shape(&meaning->raster, &(Shape){SHAPE_AREA, points, 3}, TILE_GROUND))
            reading_out_of_memory(meaning->map->reading);
    } else {
        raster_paint_rect(&meaning->raster, cells, paint);
    }
}

static void take_tiles(Gathering *gathering)
{
    const Meaning *meaning = gathering->meaning;
    const Map *map = meaning->map;
    const MapLayer *layer = gathering->layer;
    const SceneryLayer *art = map_art(map, layer);
    Find find = {.layer = layer};
    for (int i = 0; i < art->grid.w * art->grid.h && !map->reading->failed; i++) {
        if (!art->cells[i])
            continue;
        const MapTile *tile = map->tiles[scenery_cell_picture(art->cells[i])];
        if (tile != find.tile)
            find.verdict = survey_tile(meaning, layer, tile);
        find.tile = tile;
        find.cell = i;
        WorldRect slot;
        const ScenerySprite pose = map_cell_pose(map, layer, i, &slot);
        take_tile(gathering, find, &pose, slot);
    }
    for (int i = 0; i < art->sprite_count && !map->reading->failed; i++) {
        const ScenerySprite *pose = &art->sprites[i];
        const MapTile *tile = map->tiles[pose->picture];
        find = (Find){survey_tile(meaning, layer, tile),
                      .layer = layer,
                      .tile = tile,
                      .cell = -1,
                      .first_sprite = i,
                      .sprite_count = 1};
        take_tile(gathering, find, pose, (WorldRect){pose->x, pose->y, pose->w, pose->h});
    }
}

static void take_object(Gathering *gathering, const MapObject *object)
{
    Meaning *meaning = gathering->meaning;
    const MapLayer *layer = gathering->layer;
    const Shape *shape = &object->shape;
    /* A thing drawn as a line stands at the line's first point. */
    const WorldRect bounds = shape->kind == SHAPE_LINE
                                 ? (WorldRect){shape->points[0].x, shape->points[0].y, 0, 0}
                                 : shape_bounds(shape);
    Find find = {survey_object(meaning, layer, object),
                 .area = area_of(meaning, meaning_rect_to_cells(meaning, layer, bounds)),
                 .layer = layer,
                 .object = object,
                 .tile = object->tile,
                 .cell = -1,
                 .first_sprite = object->first_sprite,
                 .sprite_count = object->sprite_count};
    Role *role = &find.verdict.role;
    if (role_is(*role, "platform") && shape->kind == SHAPE_AREA && find_has_path(meaning, &find))
        role->use = USE_THING;
    if (role_is_solid(*role) && shape->kind == SHAPE_POINT)
        find.verdict = NO_VERDICT;
    tally(gathering, find.verdict);
    if (role->use > USE_TERRAIN)
        add_find(gathering, find);
    if (role->use != USE_TERRAIN)
        return;
    meaning->surveys[layer->index].paints = true;
    if (meaning->theme_art)
        looks_bind(meaning, &find, SPRITE_REPLACED, NO_THING);
    const int paint = flipped(role->paint, object->pose.flip);
    if (!paint_collision(gathering, object->tile, &object->pose, *role))
        paint_shape(gathering, shape, nullptr, nullptr,
                    paint == TILE_SPIKES ? PAINT_DANGER : paint);
}

bool gather_layer(Meaning *meaning, const MapLayer *layer)
{
    Reading *reading = meaning->map->reading;
    Gathering gathering = {meaning, layer, .tally_count = 0};
    if (layer->kind == LAYER_TILES || layer->kind == LAYER_VALUES)
        take_tiles(&gathering);
    for (int i = 0; i < layer->object_count && !reading->failed; i++)
        take_object(&gathering, &layer->objects[i]);
    write_notes(&gathering);
    if (meaning->raster.work > RASTER_WORK_LIMIT)
        reading_fail(reading, layer->place, "shapes cover more cells than the limit of %d",
                     RASTER_WORK_LIMIT);
    return !reading->failed;
}
