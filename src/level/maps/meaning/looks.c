/* What play changes about the map's art. */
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

bool looks_finish(Meaning *meaning)
{
    Map *map = meaning->map;
    Scenery *scenery = map->scenery;
    bool shown = false;
    if (!coverage_check_ground(meaning, &shown))
        return false;
    int last_terrain = -1;
    bool overlays = false;
    for (int i = 0; i < scenery->layer_count; i++) {
        if (meaning->surveys[i].solid && !scenery->layers[i].hidden)
            last_terrain = i;
        overlays |= coverage_is_overlay(meaning, &map->layers[i]) && !scenery->layers[i].hidden;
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
        art->replaced =
            meaning->theme_art ? art->terrain : shown && coverage_is_overlay(meaning, layer);
        bind_rule_tiles(meaning, layer);
    }
    return scenery->bare_terrain ? !map->reading->failed : coverage_find_bare_fixtures(meaning);
}
