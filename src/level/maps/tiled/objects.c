/* Objects: shapes and tiles, with what they inherit from templates. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level/maps/syntax/unpack.h"
#include "level/maps/tiled/tiled.h"

constexpr int ELLIPSE_POINTS = 16;
constexpr int TEXT_SIZE = 16; /* Tiled's default, in pixels. */

/* What an object's element says, over what its template says. */
typedef struct {
    Labels labels;
    WorldPoint size;
    double rotation, opacity;
    bool visible, ellipse, point;
    const Node *text;
    Shape outline; /* Of a polygon or a polyline, from the object's place. */
    TileUse use;
} Fields;

static Fields plain_fields()
{
    return (Fields){.labels = labels_make("", "", nullptr), .opacity = 1, .visible = true};
}

static void read_outline(Map *map, const Node *node, ShapeKind kind, Shape *outline)
{
    const char *text = node_text(node, "points", "");
    int count = 0;
    for (const char *c = text; *c; c++)
        count += *c == ',';
    if (!count || !map_make_shape(map, node->place, outline, kind, count))
        return;
    for (WorldPoint *point = outline->points; point < outline->points + count; point++)
        if (!number_next(&text, &point->x) || !number_next(&text, &point->y))
            reading_fail(map->reading, node->place, "expected points such as 0,0 16,-8");
}

static bool has_mark(const Node *node, const char *name)
{
    return strcmp(node_text(node, name, "false"), "false") != 0;
}

/* `tilesets` is nullptr where objects cannot be tiles. */
static Fields read_fields(Tiled *tiled, const Node *node, const Tilesets *tilesets,
                          const Fields *base)
{
    Map *map = tiled->map;
    Reading *reading = map->reading;
    Fields fields = base ? *base : plain_fields();
    fields.labels = tiled_labels(map, node, base ? &base->labels : nullptr);
    if (base && !*fields.labels.name)
        fields.labels.name = base->labels.name;
    if (base && !*fields.labels.class)
        fields.labels.class = base->labels.class;
    fields.size.x = node_real(reading, node, "width", fields.size.x);
    fields.size.y = node_real(reading, node, "height", fields.size.y);
    fields.rotation = node_real(reading, node, "rotation", fields.rotation);
    fields.opacity = node_real(reading, node, "opacity", fields.opacity);
    fields.visible = node_bool(reading, node, "visible", fields.visible);
    fields.ellipse |= has_mark(node, "ellipse");
    fields.point |= has_mark(node, "point");
    if (node_child(node, "text"))
        fields.text = node_child(node, "text");
    read_outline(map, node_child(node, "polygon"), SHAPE_AREA, &fields.outline);
    read_outline(map, node_child(node, "polyline"), SHAPE_LINE, &fields.outline);

    const Node *gid_node = tilesets ? node_child(node, "gid") : nullptr;
    uint32_t gid = 0;
    Error cause;
    if (gid_node && !unpack_csv(gid_node->text, &gid, 1, &cause))
        reading_fail(reading, node->place, "gid: expected a tile, not '%.40s'", gid_node->text);
    if (gid)
        fields.use = tiled_tile(tiled, tilesets, gid, node->place);
    return fields;
}

/* A template that names another is read without it, as Tiled does, so there can be no loop. */
static const Fields *open_template(Tiled *tiled, const Node *name)
{
    Map *map = tiled->map;
    Path path;
    if (!name || !map_path(map, name, &path))
        return nullptr;
    const Hash key = hash_text(HASH_START, path.text);
    Fields *fields = lookup_get(&tiled->templates, key);
    if (fields)
        return fields;
    const Node *root = tiled_open(map, name, "template");
    const Node *object = node_child(root, "object");
    if (root && !object)
        reading_fail(map->reading, root->place, "the template holds no object");
    if (!object)
        return nullptr;
    if (node_child(object, "template"))
        map_warn(map, object->place, "a template cannot use a template; that one is ignored");
    Tilesets tilesets;
    fields = reading_allocate(map->reading, 1, sizeof *fields);
    if (!fields || !tiled_read_tilesets(tiled, root, &tilesets))
        return nullptr;
    *fields = read_fields(tiled, object, &tilesets, nullptr);
    return lookup_put(&tiled->templates, map->reading, key, fields) ? fields : nullptr;
}

/* Where a tile object's picture is, from the object's place and before it is turned. */
static WorldRect tile_rect(const Fields *fields)
{
    const Alignment *alignment = fields->use.alignment;
    const Point own = fields->use.tile->size;
    const WorldPoint size = {fields->size.x > 0 ? fields->size.x : own.x,
                             fields->size.y > 0 ? fields->size.y : own.y};
    WorldPoint scale = {size.x / own.x, size.y / own.y};
    if (alignment->keeps_aspect)
        scale.x = scale.y = fmin(scale.x, scale.y);
    const WorldPoint drawn = {own.x * scale.x, own.y * scale.y};
    return (WorldRect){
        (size.x - drawn.x) / 2 - size.x * alignment->anchor.x + alignment->offset.x * scale.x,
        (size.y - drawn.y) / 2 - size.y * alignment->anchor.y + alignment->offset.y * scale.y,
        drawn.x, drawn.y};
}

static bool make_shape(Map *map, const Fields *fields, WorldRect rect, MapObject *object)
{
    const Shape *outline = &fields->outline;
    Shape *shape = &object->shape;
    if (outline->count && !object->tile) {
        if (!map_make_shape(map, object->place, shape, outline->kind, outline->count))
            return false;
        memcpy(shape->points, outline->points, (size_t)outline->count * sizeof(WorldPoint));
        return true;
    }
    if (!fields->ellipse || rect.w == 0)
        return map_make_rectangle(map, object->place, shape, rect);
    if (!map_make_shape(map, object->place, shape, SHAPE_AREA, ELLIPSE_POINTS))
        return false;
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        const WorldPoint spoke = point_turned((WorldPoint){0.5, 0}, 360.0 * i / ELLIPSE_POINTS);
        shape->points[i] = (WorldPoint){rect.w * (0.5 + spoke.x), rect.h * (0.5 + spoke.y)};
    }
    return true;
}

static bool read_object(Map *map, const Node *node, const Fields *fields, MapObject *object)
{
    const WorldPoint at = {node_real(map->reading, node, "x", 0),
                           node_real(map->reading, node, "y", 0)};
    *object = (MapObject){fields->labels, node_text(node, "id", ""), node->place,
                          .tile = fields->use.tile, .is_text = fields->text != nullptr};
    WorldRect rect = {};
    if (object->tile)
        rect = tile_rect(fields);
    else if (!fields->point)
        rect = (WorldRect){0, 0, fields->size.x, fields->size.y};
    if (!make_shape(map, fields, rect, object))
        return false;
    if (fields->text)
        object->shape.kind = SHAPE_POINT; /* Words are nothing to stand on. */
    for (int i = 0; i < object->shape.count; i++) {
        const WorldPoint turned = point_turned(object->shape.points[i], fields->rotation);
        object->shape.points[i] = (WorldPoint){at.x + turned.x, at.y + turned.y};
    }
    const WorldPoint centre =
        point_turned((WorldPoint){rect.x + rect.w / 2, rect.y + rect.h / 2}, fields->rotation);
    object->pose = (ScenerySprite){.picture = object->tile ? object->tile->picture : 0,
                                   .x = (float)(at.x + centre.x - rect.w / 2),
                                   .y = (float)(at.y + centre.y - rect.h / 2),
                                   .w = (float)rect.w,
                                   .h = (float)rect.h,
                                   .angle = (float)fmod(fields->rotation, 360),
                                   .flip = (uint8_t)fields->use.flip,
                                   .fade = (uint8_t)(255 - map_alpha(fields->opacity))};
    return true;
}

static void read_text(Map *map, const Node *node, const SceneryLayer *layer, ScenerySprite pose)
{
    const char *align = node_text(node, "halign", "left");
    const SceneryText text = {
        .rect = {pose.x + layer->offset.x, pose.y + layer->offset.y, pose.w, pose.h},
        .size = node_real(map->reading, node, "pixelsize", TEXT_SIZE),
        .align = strcmp(align, "right") == 0    ? 1
                 : strcmp(align, "center") == 0 ? 0.5
                                                : 0,
        .colour = node_colour(map->reading, node, "color", UINT32_C(0xff000000)),
        .wraps = node_bool(map->reading, node, "wrap", false)};
    map_add_text(map, text, node_text(node, "text", node->text));
}

typedef struct {
    double y;
    MapObject *object;
} Drawn;

static int compare_drawn(const void *a, const void *b)
{
    const Drawn *first = a;
    const Drawn *second = b;
    if (first->y != second->y)
        return first->y < second->y ? -1 : 1;
    return (first->object > second->object) - (first->object < second->object);
}

bool tiled_read_objects(Tiled *tiled, const Node *group, MapLayer *layer)
{
    Map *map = tiled->map;
    const int count = node_count(group, "object");
    const bool by_height = strcmp(node_text(group, "draworder", "topdown"), "topdown") == 0;
    Drawn *drawn = reading_allocate(map->reading, (size_t)count, sizeof *drawn);
    if (!drawn || !map_make_objects(map, layer, count))
        return false;
    size_t drawn_count = 0;
    FOR_EACH_CHILD (node, group, "object") {
        MapObject *object = &layer->objects[layer->object_count++];
        const Fields *base = open_template(tiled, node_child(node, "template"));
        const Fields fields = read_fields(tiled, node, &tiled->tilesets, base);
        if (!read_object(map, node, &fields, object) || !map_register_object(map, object))
            return false;
        if (fields.visible && fields.text && !map_art(map, layer)->hidden)
            read_text(map, fields.text, map_art(map, layer), object->pose);
        if (fields.visible && object->tile)
            drawn[drawn_count++] =
                (Drawn){by_height ? node_real(map->reading, node, "y", 0) : 0, object};
    }
    qsort(drawn, drawn_count, sizeof *drawn, compare_drawn);
    for (size_t i = 0; i < drawn_count; i++) {
        drawn[i].object->first_sprite = (int)i;
        drawn[i].object->sprite_count = 1;
        map_add_sprite(map, layer, drawn[i].object->pose);
    }
    return !map->reading->failed;
}

bool tiled_read_collision(Tiled *tiled, const Node *group, MapTile *tile)
{
    MapLayer shapes = {.place = group ? group->place : tiled->map->place};
    if (!map_make_objects(tiled->map, &shapes, node_count(group, "object")))
        return false;
    tile->shapes = shapes.objects;
    FOR_EACH_CHILD (node, group, "object") {
        MapObject *shape = &tile->shapes[tile->shape_count];
        const Fields fields = read_fields(tiled, node, nullptr, nullptr);
        if (!read_object(tiled->map, node, &fields, shape))
            return false;
        tile->shape_count += shape->shape.kind != SHAPE_POINT;
    }
    return true;
}
