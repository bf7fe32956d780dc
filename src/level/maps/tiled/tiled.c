/* The map itself, and its layers. */
#include "level/maps/tiled/tiled.h"

#include <math.h>
#include <string.h>

constexpr int CHUNK_SIZE = 16;

/* What a group passes down. */
typedef struct {
    const Labels *labels;
    WorldPoint offset, parallax, parallax_origin;
    double opacity;
    uint32_t tint;
    bool hidden;
} Inherited;

static uint32_t multiply(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static Inherited inherit(Reading *reading, const Node *node, Inherited from)
{
    from.offset.x += node_real(reading, node, "offsetx", 0);
    from.offset.y += node_real(reading, node, "offsety", 0);
    from.parallax.x =
        real_clamp(from.parallax.x * node_real(reading, node, "parallaxx", 1), -99, 99);
    from.parallax.y =
        real_clamp(from.parallax.y * node_real(reading, node, "parallaxy", 1), -99, 99);
    from.opacity *= real_clamp(node_real(reading, node, "opacity", 1), 0, 1);
    from.tint = multiply(from.tint, node_colour(reading, node, "tintcolor", UINT32_MAX));
    from.hidden |= !node_bool(reading, node, "visible", true);
    return from;
}

static bool read_image(Map *map, const Node *node, const MapLayer *layer)
{
    Reading *reading = map->reading;
    SceneryLayer *art = map_art(map, layer);
    const Node *image = node_child(node, "image");
    const Node *source = node_child(image, "source");
    Error why;
    if (art->hidden && source && *source->text && !map_has_file(map, source, "image", &why))
        map_warn(map, source->place, "%s; its layer is hidden", why.text);
    if (art->hidden)
        return true;
    art->repeat_x = node_bool(reading, node, "repeatx", false);
    art->repeat_y = node_bool(reading, node, "repeaty", false);
    art->offset.x += node_real(reading, node, "x", 0); /* Before Tiled 0.15. */
    art->offset.y += node_real(reading, node, "y", 0);
    const SceneryPicture picture = {
        .sheet = map_sheet(map, source, node_colour(reading, image, "trans", 0))};
    const MapTile *tile = map_add_tile(map, node->place, picture, labels_make("", "", nullptr));
    return tile && map_add_sprite(map, layer, (ScenerySprite){.picture = tile->picture});
}

static bool read_layer(Tiled *tiled, const Node *node, LayerKind kind, Inherited from)
{
    Map *map = tiled->map;
    MapLayer *layer = map_add_layer(map, node->place, kind, tiled_labels(map, node, from.labels));
    if (!layer)
        return false;
    SceneryLayer *art = map_art(map, layer);
    art->offset = from.offset;
    art->parallax = from.parallax;
    art->parallax_origin = from.parallax_origin;
    art->tint = multiply(from.tint, map_alpha(from.opacity) << 24 | 0xffffff);
    art->hidden = from.hidden;
    art->glows = strcmp(node_text(node, "mode", ""), "add") == 0;
    if (kind == LAYER_TILES)
        return tiled_read_cells(tiled, node, layer);
    return kind == LAYER_ART ? read_image(map, node, layer)
                             : tiled_read_objects(tiled, node, layer);
}

static bool read_layers(Tiled *tiled, const Node *group, Inherited from)
{
    Reading *reading = tiled->map->reading;
    for (const Node *node = group->child; node && !reading->failed; node = node->next) {
        if (strcmp(node->name, "layer") == 0) {
            read_layer(tiled, node, LAYER_TILES, inherit(reading, node, from));
        } else if (strcmp(node->name, "objectgroup") == 0) {
            read_layer(tiled, node, LAYER_OBJECTS, inherit(reading, node, from));
        } else if (strcmp(node->name, "imagelayer") == 0) {
            read_layer(tiled, node, LAYER_ART, inherit(reading, node, from));
        } else if (strcmp(node->name, "group") == 0) {
            Labels *labels = reading_allocate(reading, 1, sizeof *labels);
            if (!labels)
                return false;
            *labels = tiled_labels(tiled->map, node, from.labels);
            Inherited inner = inherit(reading, node, from);
            inner.labels = labels;
            read_layers(tiled, node, inner);
        }
    }
    return !reading->failed;
}

/* The cells that an infinite map's picture covers: whole chunks round those in use. */
static WorldRect infinite_extent(const Map *map)
{
    Box all = {};
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const Box used = scenery_used_cells(&map->scenery->layers[i]);
        if (used.w)
            all = all.w ? box_union(all, used) : used;
    }
    const int x = floor_div(all.x, CHUNK_SIZE) * CHUNK_SIZE;
    const int y = floor_div(all.y, CHUNK_SIZE) * CHUNK_SIZE;
    const int w = (floor_div(all.x + all.w - 1, CHUNK_SIZE) + 1) * CHUNK_SIZE - x;
    const int h = (floor_div(all.y + all.h - 1, CHUNK_SIZE) + 1) * CHUNK_SIZE - y;
    const WorldPoint tile = {map->tile_size.x, map->tile_size.y};
    return (WorldRect){x * tile.x, y * tile.y, int_max(w, 1) * tile.x, int_max(h, 1) * tile.y};
}

/* Tiled's picture of a map has a margin for the furthest offset on each side. */
static Box picture_extent(const Tiled *tiled)
{
    const Map *map = tiled->map;
    const WorldRect rect = tiled->infinite ? infinite_extent(map) : map->bounds;
    WorldPoint low = {0, 0};
    WorldPoint high = {0, 0};
    for (int i = 0; i < map->scenery->layer_count; i++) {
        const WorldPoint offset = map->scenery->layers[i].offset;
        low = (WorldPoint){fmin(low.x, floor(offset.x)), fmin(low.y, floor(offset.y))};
        high = (WorldPoint){fmax(high.x, ceil(offset.x)), fmax(high.y, ceil(offset.y))};
    }
    return (Box){map_floor(rect.x + low.x), map_floor(rect.y + low.y),
                 map_floor(rect.w + high.x - low.x), map_floor(rect.h + high.y - low.y)};
}

static bool is_orthogonal_map(Reading *reading, const Node *root)
{
    const char *kind = *root->name ? root->name : node_text(root, "type", "map");
    if (strcmp(kind, "map") != 0)
        return reading_fail(reading, root->place, "expected a map, not a '%.40s'", kind);
    if (!*root->name && !node_child(root, "layers") && !node_child(root, "tilewidth"))
        return reading_fail(reading, root->place, "this JSON is not from Tiled or LDtk");
    const char *orientation = node_text(root, "orientation", "orthogonal");
    return strcmp(orientation, "orthogonal") == 0 ||
           reading_fail(reading, root->place,
                        "the map is %.40s%s; only orthogonal maps can be played", orientation,
                        strcmp(orientation, "staggered") ? "" : " isometric");
}

bool tiled_read(Map *map, Node *root)
{
    Reading *reading = map->reading;
    if (!is_orthogonal_map(reading, root) || !tiled_reshape(reading, root))
        return false;
    const char *order = node_text(root, "renderorder", "");
    Tiled tiled = {map, .order = {strstr(order, "left") ? -1 : 1, strstr(order, "up") ? -1 : 1},
                   .infinite = node_bool(reading, root, "infinite", false)};
    map->place = root->place;
    map->labels = tiled_labels(map, root, nullptr);
    map->tile_size.x = node_size(reading, root, "tilewidth", MAP_TILE_SIZE_LIMIT);
    map->tile_size.y = node_size(reading, root, "tileheight", MAP_TILE_SIZE_LIMIT);
    if (!tiled.infinite) {
        map->bounds.w = node_size(reading, root, "width", LEVEL_SIDE_LIMIT) * map->tile_size.x;
        map->bounds.h = node_size(reading, root, "height", LEVEL_SIDE_LIMIT) * map->tile_size.y;
    }
    map->scenery->background = node_colour(reading, root, "backgroundcolor", 0);
    const Inherited top = {.parallax = {1, 1},
                           .parallax_origin = {node_real(reading, root, "parallaxoriginx", 0),
                                               node_real(reading, root, "parallaxoriginy", 0)},
                           .opacity = 1,
                           .tint = UINT32_MAX};
    if (!tiled_read_tilesets(&tiled, root, &tiled.tilesets) || !read_layers(&tiled, root, top))
        return false;
    tiled_check_unused(&tiled);
    map->scenery->extent = picture_extent(&tiled);
    return !reading->failed;
}
