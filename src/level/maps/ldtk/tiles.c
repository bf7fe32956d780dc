/* Tilesets, the tiles of a layer, and the values of an IntGrid. */
#include <string.h>

#include "level/maps/ldtk/ldtk.h"
#include "level/maps/syntax/unpack.h"

constexpr int TAG_LIMIT = 8; /* On one tile. */

typedef struct {
    Labels labels;
    const Node *image; /* nullptr for the icons that are built into the editor. */
    int size, spacing, padding, columns;
    Lookup tags; /* By tile id: the Labels that enum tags and custom data give it. */
} Tileset;

/* Tags past the limit are left out. */
static void add_tag(Ldtk *ldtk, Tileset *set, int id, Property tag, Place place)
{
    Reading *reading = ldtk->map->reading;
    Labels *labels = lookup_get(&set->tags, (Hash)id);
    if (!labels) {
        labels = reading_allocate(reading, 1, sizeof *labels);
        if (!labels)
            return;
        *labels = labels_make("", "", &set->labels);
        lookup_put(&set->tags, reading, (Hash)id, labels);
    }
    const Labels before = *labels;
    if (++reading->value_count > NODE_LIMIT)
        reading_fail(reading, place, "more values than the limit of %d", NODE_LIMIT);
    if (before.property_count == TAG_LIMIT ||
        !map_make_properties(ldtk->map, place, labels, before.property_count + 1))
        return;
    for (int i = 0; i < before.property_count; i++)
        labels->properties[i] = before.properties[i];
    labels->properties[labels->property_count++] = tag;
}

static void read_tags(Ldtk *ldtk, const Node *node, Tileset *set)
{
    Reading *reading = ldtk->map->reading;
    FOR_EACH_CHILD (tag, node, "enumTags") {
        const Property property = {"tag", node_text(tag, "enumValueId", ""), false};
        const char *ids = node_text(tag, "tileIds", "");
        for (double id; !reading->failed && number_next(&ids, &id);)
            add_tag(ldtk, set, (int)id, property, tag->place);
    }
    FOR_EACH_CHILD (data, node, "customData")
        add_tag(ldtk, set, ldtk_uid(ldtk, data, "tileId"),
                (Property){"tag", node_text(data, "data", ""), false}, data->place);
}

bool ldtk_read_tilesets(Ldtk *ldtk, const Node *definitions)
{
    Reading *reading = ldtk->map->reading;
    FOR_EACH_CHILD (node, definitions, "tilesets") {
        Tileset *set = reading_allocate(reading, 1, sizeof *set);
        if (!set)
            return false;
        *set = (Tileset){.labels = labels_make(node_text(node, "identifier", ""), "", nullptr),
                         .image = node_child(node, "relPath"),
                         .size = node_size(reading, node, "tileGridSize", MAP_TILE_SIZE_LIMIT),
                         .spacing = node_int(reading, node, "spacing", 0, 0, MAP_TILE_SIZE_LIMIT),
                         .padding = node_int(reading, node, "padding", 0, 0, MAP_TILE_SIZE_LIMIT),
                         .columns = node_int(reading, node, "__cWid", 0, 0, MAP_TILE_SIZE_LIMIT)};
        read_tags(ldtk, node, set);
        lookup_put(&ldtk->tilesets, reading, (Hash)ldtk_uid(ldtk, node, "uid"), set);
    }
    return !reading->failed;
}

const MapTile *ldtk_tile(Ldtk *ldtk, int tileset, Box part, Place place)
{
    Map *map = ldtk->map;
    const Tileset *set = lookup_get(&ldtk->tilesets, (Hash)tileset);
    if (!set) {
        reading_fail(map->reading, place, "the project has no tileset with the uid %d", tileset);
        return nullptr;
    }
    if (part.w <= 0 || part.h <= 0)
        part.w = part.h = set->size;
    if (part.x < 0 || part.y < 0 || int_max(part.x, part.y) > MAP_TILE_SIZE_LIMIT ||
        int_max(part.w, part.h) > MAP_TILE_SIZE_LIMIT) {
        reading_fail(map->reading, place, "a tile lies outside its tileset");
        return nullptr;
    }
    const int numbers[] = {tileset, part.x, part.y, part.w, part.h};
    Hash key = HASH_START;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        key = hash_add(key, numbers[i]);
    MapTile *tile = lookup_get(&ldtk->tiles, key);
    if (tile)
        return tile;

    const int step = set->size + set->spacing;
    const int id = (part.y - set->padding) / step * set->columns + (part.x - set->padding) / step;
    const Labels *tags = lookup_get(&set->tags, (Hash)id);
    Labels labels = tags ? *tags : labels_make("", "", &set->labels);
    labels.name = reading_print(map->reading, "%.60s:%d", set->labels.name, id);
    const SceneryPicture picture = {.sheet = map_sheet(map, set->image, 0), .part = part};
    tile = map_add_tile(map, place, picture, labels);
    return tile && lookup_put(&ldtk->tiles, map->reading, key, tile) ? tile : nullptr;
}

/* Reads the tile at `*rest` in the list's text. Returns false after the last, or on failure. */
static bool read_tile(Ldtk *ldtk, const char **rest, Place place, int tileset,
                      const MapLayer *layer)
{
    double at[2] = {}, from[2] = {}, flip = 0, opacity = 1;
    const Member members[] = {{"px", at, 2}, {"src", from, 2}, {"f", &flip, 1}, {"a", &opacity, 1}};
    Reading *reading = ldtk->map->reading;
    if (!node_read_item(reading, place, rest, members, COUNT_OF(members)))
        return false;
    if (flip != ((int)flip & (SCENERY_FLIP_X | SCENERY_FLIP_Y)))
        return reading_fail(reading, place, "f: expected a whole number from 0 to 3, not %g", flip);
    const MapTile *tile = ldtk_tile(ldtk, tileset, (Box){(int)from[0], (int)from[1], 0, 0}, place);
    if (tile)
        map_add_sprite(ldtk->map, layer,
                       (ScenerySprite){tile->picture, (float)at[0], (float)at[1],
                                       (float)tile->size.x, (float)tile->size.y,
                                       .flip = (uint8_t)flip,
                                       .fade = (uint8_t)(255 - map_alpha(opacity))});
    return !reading->failed;
}

bool ldtk_read_tiles(Ldtk *ldtk, const Node *list, int tileset, const MapLayer *layer)
{
    Reading *reading = ldtk->map->reading;
    if (!list)
        return !reading->failed;
    if (list->listed) /* It holds something that no tile does, so it was not kept as text. */
        return reading_fail(reading, list->place, "%s: expected tiles, which hold only numbers",
                            list->name);
    int count = 0;
    for (const char *c = list->text; (c = strchr(c, '{')); c++)
        count++;
    if (!map_has_room_for_sprites(ldtk->map, layer, count))
        return false;
    for (const char *rest = list->text; read_tile(ldtk, &rest, list->place, tileset, layer);)
        continue;
    return !reading->failed;
}

/* A tile for each value that the layer defines, by value. A value's group is like a tileset. */
static Lookup define_values(Ldtk *ldtk, const Node *definition, const MapLayer *layer)
{
    Map *map = ldtk->map;
    Lookup groups = {};
    FOR_EACH_CHILD (group, definition, "intGridValuesGroups") {
        Labels *labels = reading_allocate(map->reading, 1, sizeof *labels);
        if (labels && lookup_put(&groups, map->reading, (Hash)ldtk_uid(ldtk, group, "uid"), labels))
            *labels = labels_make("", node_text(group, "identifier", ""), nullptr);
    }
    Lookup values = {};
    int count = 0;
    FOR_EACH_CHILD (node, definition, "intGridValues") {
        const int value = node_int(map->reading, node, "value", ++count, 0, INT32_MAX);
        const Labels labels =
            labels_make(reading_print(map->reading, "%.60s:%d", layer->labels.name, value),
                        node_text(node, "identifier", ""),
                        lookup_get(&groups, (Hash)ldtk_uid(ldtk, node, "groupUid")));
        const SceneryPicture picture = {NO_SHEET,
                                        .colour = node_colour(map->reading, node, "color", 0)};
        MapTile *tile = map_add_tile(map, node->place, picture, labels);
        if (tile)
            lookup_put(&values, map->reading, (Hash)value, tile);
    }
    return values;
}

bool ldtk_read_values(Ldtk *ldtk, const Node *instance, const Node *definition,
                      const MapLayer *layer)
{
    Map *map = ldtk->map;
    const Box grid = {0, 0, node_size(map->reading, instance, "__cWid", LEVEL_SIDE_LIMIT),
                      node_size(map->reading, instance, "__cHei", LEVEL_SIDE_LIMIT)};
    if (!map_make_grid(map, layer, grid, ldtk->grid_size))
        return false;
    const Node *csv = node_child(instance, "intGridCsv");
    uint32_t *cells = map_art(map, layer)->cells;
    const size_t count = (size_t)grid.w * (size_t)grid.h;
    Error cause = {"it has no intGridCsv; save the project with LDtk 0.8 or later"};
    if (!csv || !unpack_csv(csv->text, cells, count, &cause))
        return reading_fail(map->reading, instance->place, "layer '%.60s': %s", layer->labels.name,
                            cause.text);

    /* As in the editor, a value that has lost its definition is an empty cell. */
    const Lookup values = define_values(ldtk, definition, layer);
    for (size_t i = 0; i < count; i++) {
        const MapTile *tile = cells[i] ? lookup_get(&values, cells[i]) : nullptr;
        cells[i] = tile ? scenery_cell(tile->picture, 0) : 0;
    }
    return !map->reading->failed;
}
