/* A level and its layers. */
#include "level/maps/ldtk/ldtk.h"

#include <math.h>
#include <string.h>

constexpr int DEFINITION_SIZE_LIMIT = 4096;

bool ldtk_wrote(const Node *root)
{
    return node_child(root, "jsonVersion") || node_child(root, "defs") ||
           node_child(root, "layerInstances");
}

static bool index_definitions(Ldtk *ldtk, const Node *definitions, const char *list)
{
    Reading *reading = ldtk->map->reading;
    FOR_EACH_CHILD (node, definitions, list) {
        int size = 0; /* Each instance searches it. */
        for (const Node *child = node->child; child; child = child->next)
            size++;
        if (size > DEFINITION_SIZE_LIMIT)
            return reading_fail(reading, node->place, "more entries than the limit of %d",
                                DEFINITION_SIZE_LIMIT);
        lookup_put(&ldtk->definitions, reading, (Hash)ldtk_uid(ldtk, node, "uid"), node);
    }
    return !reading->failed;
}

static bool read_background(Map *map, const Node *level)
{
    const Node *image = node_child(level, "bgRelPath");
    const Node *position = node_child(level, "__bgPos");
    if (!image || !position)
        return true;
    double at[2] = {0, 0};
    double scale[2] = {1, 1};
    double crop[4] = {};
    node_reals(map->reading, position, "topLeftPx", at, 2);
    node_reals(map->reading, position, "scale", scale, 2);
    node_reals(map->reading, position, "cropRect", crop, 4);
    const bool repeats = strcmp(node_text(level, "bgPos", ""), "Repeat") == 0;
    SceneryPicture picture = {.sheet = map_sheet(map, image, 0)};
    if (!repeats)
        picture.part = (Box){map_floor(crop[0] + 0.5), map_floor(crop[1] + 0.5),
                             map_floor(crop[2] + 0.5), map_floor(crop[3] + 0.5)};
    const Labels labels = labels_make("background image", "", nullptr);
    const MapTile *tile = map_add_tile(map, level->place, picture, labels);
    const MapLayer *layer = map_add_layer(map, level->place, LAYER_ART, labels);
    if (!tile || !layer)
        return false;
    map_art(map, layer)->repeat_x = map_art(map, layer)->repeat_y = repeats;
    return map_add_sprite(map, layer,
                          (ScenerySprite){tile->picture, (float)at[0], (float)at[1],
                                          .w = (float)(picture.part.w ? crop[2] * scale[0] : 0),
                                          .h = (float)(crop[3] * scale[1])});
}

static MapLayer *add_layer(Ldtk *ldtk, const Node *instance, const Node *definition, LayerKind kind)
{
    Map *map = ldtk->map;
    Reading *reading = map->reading;
    MapLayer *layer =
        map_add_layer(map, instance->place, kind,
                      labels_make(node_text(instance, "__identifier", ""), "", nullptr));
    if (!layer)
        return nullptr;
    SceneryLayer *art = map_art(map, layer);
    art->offset = (WorldPoint){node_real(reading, instance, "__pxTotalOffsetX", 0),
                               node_real(reading, instance, "__pxTotalOffsetY", 0)};
    art->tint = map_alpha(node_real(reading, instance, "__opacity", 1)) << 24 | 0xffffff;
    art->hidden = !node_bool(reading, instance, "visible", true);
    art->cell_size = ldtk->grid_size;
    art->parallax.x = 1 - real_clamp(node_real(reading, definition, "parallaxFactorX", 0), -1, 1);
    art->parallax.y = 1 - real_clamp(node_real(reading, definition, "parallaxFactorY", 0), -1, 1);
    if (node_bool(reading, definition, "parallaxScaling", true))
        art->parallax_scale = fmax(art->parallax.x, 0.01);
    else
        art->parallax_origin = (WorldPoint){map->bounds.w / 2, map->bounds.h / 2};
    return layer;
}

static bool read_layer(Ldtk *ldtk, const Node *instance)
{
    Reading *reading = ldtk->map->reading;
    const Node *definition = ldtk_definition(ldtk, instance, "layerDefUid");
    const char *type = node_text(instance, "__type", "");
    const int size = node_size(reading, instance, "__gridSize", MAP_TILE_SIZE_LIMIT);
    const int tileset = ldtk_uid(ldtk, instance, "__tilesetDefUid");
    ldtk->grid_size = (Point){size, size};

    MapLayer *layer;
    if (strcmp(type, "Entities") == 0)
        return (layer = add_layer(ldtk, instance, definition, LAYER_OBJECTS)) &&
               ldtk_read_entities(ldtk, instance, layer);
    if (strcmp(type, "Tiles") == 0)
        return (layer = add_layer(ldtk, instance, definition, LAYER_TILES)) &&
               ldtk_read_tiles(ldtk, node_child(instance, "gridTiles"), tileset, layer);

    int source = ldtk_uid(ldtk, definition, "autoSourceLayerDefUid");
    if (strcmp(type, "IntGrid") == 0) {
        layer = add_layer(ldtk, instance, definition, LAYER_VALUES);
        if (!layer || !ldtk_read_values(ldtk, instance, definition, layer))
            return false;
        source = layer->source = ldtk_uid(ldtk, instance, "layerDefUid");
    }
    const Node *tiles = node_child(instance, "autoLayerTiles");
    if (!tiles)
        return !reading->failed;
    layer = add_layer(ldtk, instance, definition, LAYER_ART);
    if (!layer)
        return false;
    layer->source = source;
    return ldtk_read_tiles(ldtk, tiles, tileset, layer);
}

/* The file lists layers from the front. */
static bool read_layers(Ldtk *ldtk, const Node *level)
{
    const Node *instances[MAP_LAYER_LIMIT];
    int count = 0;
    FOR_EACH_CHILD (instance, level, "layerInstances") {
        if (count == MAP_LAYER_LIMIT)
            return reading_fail(ldtk->map->reading, instance->place,
                                "more layers than the limit of %d", MAP_LAYER_LIMIT);
        instances[count++] = instance;
    }
    while (count > 0)
        if (!read_layer(ldtk, instances[--count]))
            return false;
    return true;
}

/* LDtk allows no spaces in a name. */
static const char *title_of(Reading *reading, const Node *level)
{
    const char *name = node_text(level, "identifier", "");
    char *title = reading_copy(reading, name, strlen(name));
    for (char *c = title; c && (c = strchr(c, '_'));)
        *c = ' ';
    return title ? title : "";
}

bool ldtk_read(Map *map, const Node *root, const char *part)
{
    Reading *reading = map->reading;
    const bool lone_level = node_child(root, "layerInstances");
    const Node *project = lone_level ? ldtk_open_project(map, root) : root;
    const Node *level = lone_level ? root : ldtk_choose_level(map, root, part);
    if (!project || !level)
        return false;

    Ldtk ldtk = {.map = map};
    const Node *definitions = node_child(project, "defs");
    const int size = node_int(reading, project, "defaultGridSize", 16, 1, MAP_TILE_SIZE_LIMIT);
    const Box extent = {0, 0, node_size(reading, level, "pxWid", NUMBER_LIMIT),
                        node_size(reading, level, "pxHei", NUMBER_LIMIT)};
    map->place = level->place;
    map->labels.name = title_of(reading, level);
    map->tile_size = (Point){size, size};
    map->bounds = world_rect_from_box(extent);
    map->scenery->extent = extent;
    map->scenery->background = node_colour(reading, level, "__bgColor", 0);
    return index_definitions(&ldtk, definitions, "layers") &&
           index_definitions(&ldtk, definitions, "entities") &&
           ldtk_read_tilesets(&ldtk, definitions) &&
           ldtk_read_fields(&ldtk, level, &map->labels, nullptr) && read_background(map, level) &&
           read_layers(&ldtk, level);
}
