/* Entities, their fields, and the tiles that show them. */
#include <math.h>
#include <string.h>

#include "level/maps/ldtk/ldtk.h"

static bool read_path(Ldtk *ldtk, const Node *field, Shape *path)
{
    Reading *reading = ldtk->map->reading;
    if (!map_make_shape(ldtk->map, field->place, path, SHAPE_LINE, node_count(field, "__value")))
        return false;
    WorldPoint *point = path->points;
    FOR_EACH_CHILD (value, field, "__value")
        *point++ = (WorldPoint){(node_real(reading, value, "cx", 0) + 0.5) * ldtk->grid_size.x,
                                (node_real(reading, value, "cy", 0) + 0.5) * ldtk->grid_size.y};
    return !reading->failed;
}

bool ldtk_read_fields(Ldtk *ldtk, const Node *owner, Labels *labels, Shape *path)
{
    Map *map = ldtk->map;
    const int count = node_count(owner, "fieldInstances") + node_count(owner, "__tags");
    if (!map_make_properties(map, owner->place, labels, count))
        return false;
    FOR_EACH_CHILD (tag, owner, "__tags")
        labels->properties[labels->property_count++] = (Property){"tag", tag->text, false};
    FOR_EACH_CHILD (field, owner, "fieldInstances") {
        const Node *value = node_child(field, "__value");
        if (!value)
            continue;
        Property property = {node_text(field, "__identifier", ""), value->text, false};
        if (node_child(value, "entityIid")) {
            property.value = node_text(value, "entityIid", "");
            property.refers = true;
        } else if (node_child(value, "cx")) {
            if (path && !path->count && !read_path(ldtk, field, path))
                return false;
            property.value = reading_print(map->reading, "%.20s,%.20s", node_text(value, "cx", ""),
                                           node_text(value, "cy", ""));
        }
        if (*property.value)
            labels->properties[labels->property_count++] = property;
    }
    return true;
}

/* An entity's tile, and the rectangle that it is to fill. */
typedef struct {
    Ldtk *ldtk;
    const MapLayer *layer;
    Place place;
    int tileset;
    Box from;
    WorldRect to;
    WorldPoint pivot;
    unsigned alpha;
} Look;

static void add_piece(const Look *look, Box from, WorldRect to)
{
    if (from.w <= 0 || from.h <= 0 || to.w <= 0 || to.h <= 0)
        return;
    const MapTile *tile = ldtk_tile(look->ldtk, look->tileset, from, look->place);
    if (tile)
        map_add_sprite(look->ldtk->map, look->layer,
                       (ScenerySprite){tile->picture, (float)to.x, (float)to.y, (float)to.w,
                                       (float)to.h, .fade = (uint8_t)(255 - look->alpha)});
}

static void add_repeated(const Look *look, Box from, WorldRect to)
{
    const Reading *reading = look->ldtk->map->reading;
    for (int y = 0; from.w > 0 && from.h > 0 && to.w > 0 && y < to.h; y += from.h) {
        for (int x = 0; x < to.w; x += from.w) {
            if (reading->failed)
                return;
            const int w = int_min(from.w, (int)ceil(to.w - x));
            const int h = int_min(from.h, (int)ceil(to.h - y));
            add_piece(look, (Box){from.x, from.y, w, h}, (WorldRect){to.x + x, to.y + y, w, h});
        }
    }
}

/* `borders` are the top, right, bottom and left ones. */
static void add_nine_slices(const Look *look, const double borders[4])
{
    const Box from = look->from;
    const WorldRect to = look->to;
    const int top = int_clamp((int)borders[0], 0, from.h);
    const int right = int_clamp((int)borders[1], 0, from.w);
    const int bottom = int_clamp((int)borders[2], 0, from.h);
    const int left = int_clamp((int)borders[3], 0, from.w);
    const int xs[] = {0, left, from.w - right, from.w};
    const int ys[] = {0, top, from.h - bottom, from.h};
    const double to_xs[] = {0, left, to.w - right, to.w};
    const double to_ys[] = {0, top, to.h - bottom, to.h};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            add_repeated(
                look, (Box){from.x + xs[x], from.y + ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                (WorldRect){to.x + to_xs[x], to.y + to_ys[y], to_xs[x + 1] - to_xs[x],
                            to_ys[y + 1] - to_ys[y]});
}

/* Sets the tile at the entity's pivot, and perhaps cuts off what sticks out. */
static void add_scaled(const Look *look, double scale, bool cropped)
{
    Box from = look->from;
    if (cropped) {
        from.w = int_min(from.w, map_floor(look->to.w / scale + 0.5));
        from.h = int_min(from.h, map_floor(look->to.h / scale + 0.5));
        from.x += map_floor((look->from.w - from.w) * look->pivot.x);
        from.y += map_floor((look->from.h - from.h) * look->pivot.y);
    }
    const WorldPoint size = {from.w * scale, from.h * scale};
    add_piece(look, from,
              (WorldRect){look->to.x + (look->to.w - size.x) * look->pivot.x,
                          look->to.y + (look->to.h - size.y) * look->pivot.y, size.x, size.y});
}

static void add_look(Look look, const Node *tile, const Node *definition)
{
    Reading *reading = look.ldtk->map->reading;
    const int limit = MAP_TILE_SIZE_LIMIT;
    look.tileset = ldtk_uid(look.ldtk, tile, "tilesetUid");
    look.from =
        (Box){node_int(reading, tile, "x", 0, 0, limit), node_int(reading, tile, "y", 0, 0, limit),
              node_size(reading, tile, "w", limit), node_size(reading, tile, "h", limit)};
    look.alpha = map_alpha(node_real(reading, definition, "tileOpacity", 1));
    const WorldPoint scale = {look.to.w / look.from.w, look.to.h / look.from.h};
    const char *mode = node_text(definition, "tileRenderMode", "FitInside");
    double borders[4] = {};
    if (strcmp(mode, "NineSlice") == 0) {
        node_reals(reading, definition, "nineSliceBorders", borders, 4);
        add_nine_slices(&look, borders);
    } else if (strcmp(mode, "Repeat") == 0) {
        add_repeated(&look, look.from, look.to);
    } else if (strcmp(mode, "Stretch") == 0) {
        add_piece(&look, look.from, look.to);
    } else if (strcmp(mode, "Cover") == 0) {
        add_scaled(&look, fmax(scale.x, scale.y), true);
    } else if (strcmp(mode, "FitInside") == 0) {
        add_scaled(&look, fmin(scale.x, scale.y), false);
    } else {
        add_scaled(&look, 1, strcmp(mode, "FullSizeCropped") == 0);
    }
}

static bool read_entity(Ldtk *ldtk, const Node *node, const MapLayer *layer, MapObject *object)
{
    Map *map = ldtk->map;
    double at[2] = {};
    double pivot[2] = {};
    node_reals(map->reading, node, "px", at, 2);
    node_reals(map->reading, node, "__pivot", pivot, 2);
    const int w = node_int(map->reading, node, "width", ldtk->grid_size.x, 1, NUMBER_LIMIT);
    const int h = node_int(map->reading, node, "height", ldtk->grid_size.y, 1, NUMBER_LIMIT);
    const WorldRect rect = {at[0] - pivot[0] * w, at[1] - pivot[1] * h, w, h};
    *object = (MapObject){labels_make("", node_text(node, "__identifier", ""), nullptr),
                          node_text(node, "iid", ""), node->place,
                          .first_sprite = map_art(map, layer)->sprite_count};
    if (!map_make_rectangle(map, node->place, &object->shape, rect) ||
        !ldtk_read_fields(ldtk, node, &object->labels, &object->path))
        return false;
    const Node *tile = node_child(node, "__tile");
    if (node_child(tile, "w"))
        add_look((Look){ldtk, layer, node->place, .to = rect, .pivot = {pivot[0], pivot[1]}}, tile,
                 ldtk_definition(ldtk, node, "defUid"));
    object->sprite_count = map_art(map, layer)->sprite_count - object->first_sprite;
    return map_register_object(map, object);
}

bool ldtk_read_entities(Ldtk *ldtk, const Node *instance, MapLayer *layer)
{
    if (!map_make_objects(ldtk->map, layer, node_count(instance, "entityInstances")))
        return false;
    FOR_EACH_CHILD (node, instance, "entityInstances")
        if (!read_entity(ldtk, node, layer, &layer->objects[layer->object_count++]))
            return false;
    return !ldtk->map->reading->failed;
}
