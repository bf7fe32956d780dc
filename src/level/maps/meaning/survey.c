/* What each layer is for. Labels decide where they can; the layer's contents decide the rest. */
#include <math.h>

#include "level/maps/meaning/meaning.h"

constexpr int LEAST_PLAIN_SHAPES = 2;
constexpr int SLIGHT = 10; /* Times less than what a guess would give. */

constexpr double GAPLESS = 0.98; /* The share of a grid that a backdrop fills, at least. */

static bool is_ground(Role role)
{
    return role_is_solid(role) && role.paint != TILE_LEDGE;
}

static bool is_plain_shape(const MapObject *object)
{
    return !object->tile && object->shape.kind != SHAPE_POINT && !*object->labels.name &&
           !*object->labels.class;
}

Verdict survey_tile(const Meaning *meaning, const MapLayer *layer, const MapTile *tile)
{
    const Survey *survey = &meaning->surveys[layer->index];
    const Verdict own = meaning->tiles[tile->picture];
    if (!own.evidence && (survey->only_marked || tile == survey->sky))
        return verdict_make("decor", BY_GUESS,
                            survey->only_marked ? "its other tiles are marked"
                                                : "it fills the gaps");
    if (!own.evidence && survey->verdict.evidence == BY_GUESS && meaning->silhouettes &&
        meaning->silhouettes[tile->picture].evidence)
        return meaning->silhouettes[tile->picture];
    const Verdict verdict = verdict_in_layer(own, survey->verdict);
    if (survey->outlined && is_ground(verdict.role) && !verdict_is_final(verdict))
        return verdict_make("decor", BY_GUESS, "a collision layer covers the same ground");
    return verdict;
}

Verdict survey_object(Meaning *meaning, const MapLayer *layer, const MapObject *object)
{
    const Survey *survey = &meaning->surveys[layer->index];
    const Verdict around = survey->verdict;
    const Verdict tile = object->tile ? meaning->tiles[object->tile->picture] : NO_VERDICT;
    const Verdict own = judge_object(&meaning->judge, object, tile);
    if (object->is_text || (around.evidence == BY_GUESS && !is_plain_shape(object)))
        return own;
    if (!own.evidence && object->tile && survey->only_marked)
        return verdict_make("decor", BY_GUESS, "its other tiles are marked");
    /* Decoration reuses solid tiles, but a label on the object itself is meant. */
    const bool decorative = role_is_decor(around.role);
    if (decorative && around.evidence == BY_NAME && own.evidence >= BY_CLASS &&
        own.clue != tile.clue)
        return own;
    /* In a layer of paths, a line is named after what follows it. */
    if (decorative && object->shape.kind == SHAPE_LINE && own.evidence == BY_NAME)
        return around;
    /* In a layer called "Spawns", a class that is not ours is something else. */
    if (!own.evidence && *object->labels.class && around.role.use == USE_START)
        return NO_VERDICT;
    return verdict_in_layer(own, around);
}

static void count_tile(Meaning *meaning, const MapLayer *layer, int picture, int64_t count)
{
    Survey *survey = &meaning->surveys[layer->index];
    const Role own = meaning->tiles[picture].role;
    survey->filled += count;
    survey->marked += is_ground(own) && own.paint != PAINT_RAMP ? count : 0;
    if (is_ground(survey_tile(meaning, layer, meaning->map->tiles[picture]).role))
        survey->solid += count;
}

static void count_layer(Meaning *meaning, const MapLayer *layer)
{
    const Map *map = meaning->map;
    const SceneryLayer *art = map_art(map, layer);
    Survey *survey = &meaning->surveys[layer->index];
    survey->filled = survey->marked = survey->solid = survey->surfaces = survey->plain_shapes = 0;
    const int count = art->grid.w * art->grid.h;
    for (int i = 0, run; i < count; i += run) {
        for (run = 1; i + run < count && art->cells[i + run] == art->cells[i];)
            run++;
        if (art->cells[i])
            count_tile(meaning, layer, scenery_cell_picture(art->cells[i]), run);
    }
    for (int i = art->grid.w; i < count; i++)
        survey->surfaces += art->cells[i] && !art->cells[i - art->grid.w];
    for (int i = 0; layer->kind == LAYER_TILES && i < art->sprite_count; i++) {
        count_tile(meaning, layer, art->sprites[i].picture, 1);
        survey->surfaces += i % 2; /* Loose tiles have no neighbours to ask. */
    }
    int plain_count = 0;
    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        const WorldRect bounds = shape_bounds(&object->shape);
        const int area = 1 + map_floor(bounds.w / map->tile_size.x * bounds.h / map->tile_size.y);
        if (object->shape.kind != SHAPE_POINT &&
            is_ground(survey_object(meaning, layer, object).role))
            survey->solid += area;
        survey->plain_shapes += is_plain_shape(object) ? area : 0;
        plain_count += is_plain_shape(object);
    }
    if (plain_count < LEAST_PLAIN_SHAPES)
        survey->plain_shapes = 0;
}

static bool is_gapless(const Meaning *meaning, const MapLayer *layer)
{
    const Box grid = map_art(meaning->map, layer)->grid;
    return grid.w && (double)meaning->surveys[layer->index].filled >= GAPLESS * grid.w * grid.h;
}

/* The tile that most of the upper half shows, by Boyer and Moore's majority vote. */
static const MapTile *find_sky(const Meaning *meaning, const MapLayer *layer)
{
    const SceneryLayer *art = map_art(meaning->map, layer);
    uint32_t leader = 0;
    int lead = 0;
    for (int i = 0; i < art->grid.w * ((art->grid.h + 1) / 2); i++) {
        if (lead == 0)
            leader = art->cells[i];
        lead += art->cells[i] == leader ? 1 : -1;
    }
    return leader ? meaning->map->tiles[scenery_cell_picture(leader)] : nullptr;
}

/* An IntGrid that names any terrain is the level's collision, and its other values are ground. */
static bool names_terrain(const Meaning *meaning, const MapLayer *layer)
{
    const SceneryLayer *art = map_art(meaning->map, layer);
    for (int i = 0; layer->kind == LAYER_VALUES && i < art->grid.w * art->grid.h; i++)
        if (art->cells[i] &&
            meaning->tiles[scenery_cell_picture(art->cells[i])].role.use == USE_TERRAIN)
            return true;
    return false;
}

/* Whether a fair part of the tiles that are placed as objects say that they are solid. */
static bool marks_its_objects(Meaning *meaning, const MapLayer *layer)
{
    int tiles = 0;
    int marked = 0;
    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        if (!object->tile)
            continue;
        const Verdict own =
            judge_object(&meaning->judge, object, meaning->tiles[object->tile->picture]);
        tiles++;
        marked += own.evidence >= BY_CLASS && role_is(own.role, "solid");
    }
    return marked > 0 && 3 * marked >= tiles;
}

static void survey_layer(Meaning *meaning, const MapLayer *layer)
{
    Survey *survey = &meaning->surveys[layer->index];
    survey->verdict = judge_layer(&meaning->judge, layer);
    if (!survey->verdict.evidence && names_terrain(meaning, layer))
        survey->verdict = verdict_make("ground", BY_GUESS, "its other values are terrain");
    survey->only_marked = survey->verdict.evidence == BY_NAME &&
                          role_is(survey->verdict.role, "ground") &&
                          marks_its_objects(meaning, layer);
    count_layer(meaning, layer);
    const Verdict verdict = survey->verdict;
    if (layer->kind != LAYER_TILES || verdict_is_final(verdict) || !is_ground(verdict.role))
        return;
    if (verdict.evidence == BY_NAME && !role_is(verdict.role, "solid") && survey->marked > 0 &&
        (2 * survey->marked >= survey->filled || is_gapless(meaning, layer)))
        survey->only_marked = true;
    else if (is_gapless(meaning, layer)) /* The floor of a map that is seen from above. */
        survey->verdict = NO_VERDICT;
    else
        return;
    count_layer(meaning, layer);
}

/* Solid tiles in a foreground are only decoration if most ground is elsewhere. */
static int64_t trust_marks(Meaning *meaning, Use use, int64_t solid)
{
    const Map *map = meaning->map;
    int64_t added = 0;
    for (int i = 0; i < map->scenery->layer_count; i++) {
        Survey *survey = &meaning->surveys[i];
        if (survey->verdict.role.use == use && survey->verdict.evidence == BY_NAME &&
            survey->marked > solid) {
            survey->verdict = NO_VERDICT;
            count_layer(meaning, &map->layers[i]);
            added += survey->solid;
        }
    }
    return added;
}

/* How much the layer looks like ground. */
static double promise(const Meaning *meaning, const MapLayer *layer)
{
    const Survey *survey = &meaning->surveys[layer->index];
    const Verdict verdict = survey->verdict;
    if (verdict.role.use > USE_FRONT || (verdict.evidence && verdict.evidence != BY_NAME))
        return 0;
    const double label = verdict.role.use == USE_DECOR ? 0.01 : 1;
    if (layer->kind == LAYER_OBJECTS)
        return verdict.evidence ? 0 : 2 * (double)survey->plain_shapes;
    if (is_gapless(meaning, layer))
        return label * 0.1;
    const double kind = layer->kind == LAYER_VALUES            ? 100
                        : map_art(meaning->map, layer)->hidden ? 0.1
                                                               : 1;
    return label * kind * sqrt((double)survey->filled * (double)(survey->surfaces + 1));
}

/* `solid` is the ground that is known. A few crates or platforms do not make a level. */
static void guess_ground(Meaning *meaning, int64_t solid)
{
    const Map *map = meaning->map;
    const MapLayer *best = nullptr;
    double most = 0;
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const Role role = meaning->surveys[i].verdict.role;
        const bool floats = role_is(role, "platform") && map->layers[i].kind == LAYER_TILES;
        if (meaning->surveys[i].solid && role_is_solid(role) && !floats)
            return;
        const double score = promise(meaning, &map->layers[i]);
        if (score > 0 && score >= most) {
            most = score;
            best = &map->layers[i];
        }
    }
    if (!best)
        return;
    Survey *survey = &meaning->surveys[best->index];
    if (solid && (survey->filled < SLIGHT * solid || survey->marked ||
                  survey->verdict.role.use == USE_DECOR || is_gapless(meaning, best)))
        return;
    survey->verdict = verdict_make("ground", BY_GUESS,
                                   solid ? "little else is solid" : "nothing is marked as solid");
    if (is_gapless(meaning, best))
        survey->sky = find_sky(meaning, best);
    if (best->kind == LAYER_TILES)
        silhouettes_judge(meaning, best);
    count_layer(meaning, best);
}

bool survey_layers(Meaning *meaning)
{
    Map *map = meaning->map;
    const Scenery *scenery = map->scenery;
    meaning->tiles =
        reading_allocate(map->reading, (size_t)scenery->picture_count, sizeof(Verdict));
    meaning->surveys = reading_allocate(map->reading, (size_t)scenery->layer_count, sizeof(Survey));
    if (map->reading->failed)
        return false;
    for (int i = 0; i < scenery->picture_count; i++)
        meaning->tiles[i] = judge_tile(&meaning->judge, map->tiles[i]);

    int64_t solid = 0;
    for (int i = 0; i < scenery->layer_count; i++) {
        survey_layer(meaning, &map->layers[i]);
        solid += meaning->surveys[i].solid;
    }
    solid += trust_marks(meaning, USE_FRONT, solid);
    if (solid || !trust_marks(meaning, USE_DECOR, 0))
        guess_ground(meaning, solid);
    return true;
}

void survey_overlap(Meaning *meaning, const MapLayer *layer, const Raster *collision)
{
    const SceneryLayer *art = map_art(meaning->map, layer);
    Survey *survey = &meaning->surveys[layer->index];
    int surfaces = 0;
    int covered = 0;
    for (int i = art->grid.w; survey->solid && i < art->grid.w * art->grid.h; i++) {
        if (!art->cells[i] || art->cells[i - art->grid.w])
            continue;
        WorldRect slot;
        map_cell_pose(meaning->map, layer, i, &slot);
        const WorldPoint at = meaning_to_cells(
            meaning, layer, (WorldPoint){slot.x + slot.w / 2, slot.y + slot.h / 2});
        surfaces++;
        covered += raster_at(collision, map_floor(at.x), map_floor(at.y)) != TILE_AIR;
    }
    survey->outlined = layer->kind == LAYER_TILES && 4 * covered > 3 * surfaces;
}
