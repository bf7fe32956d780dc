/* Gives the tree of a JSON file the names and nesting that the same file has in XML. */
#include <stdio.h>
#include <string.h>

#include "level/maps/tiled/tiled.h"

constexpr int POINT_TEXT_SIZE = 64;

/* Members that XML has under another name, and perhaps inside another element. */
static const struct {
    const char *from, *inside, *to;
} MOVES[] = {
    {"tilesets", nullptr, "tileset"},
    {"tiles", nullptr, "tile"},
    {"objects", nullptr, "object"},
    {"properties", "properties", "property"},
    {"animation", "animation", "frame"},
    {"image", "image", "source"},
    {"imagewidth", "image", "width"},
    {"imageheight", "image", "height"},
    {"transparentcolor", "image", "trans"},
    {"data", "data", "data"},
    {"chunks", "data", "chunk"},
    {"encoding", "data", "encoding"},
    {"compression", "data", "compression"},
    {"polygon", "polygon", "point"},
    {"polyline", "polyline", "point"},
};

static bool is_named(const Node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

static Node *prepend(Reading *reading, Node *parent, const char *name, const char *text)
{
    Node *node = node_create(reading, parent->place, name, text);
    if (node) {
        node->next = parent->child;
        parent->child = node;
    }
    return node;
}

static void move(Reading *reading, Node *node, const char *from, const char *inside, const char *to)
{
    Node *moved = nullptr;
    Node **tail = &moved;
    for (Node **link = &node->child; *link;) {
        Node *child = *link;
        const bool matches = is_named(child, from);
        if (matches)
            child->name = to;
        if (matches && inside) {
            *link = child->next;
            *tail = child;
            tail = &child->next;
        } else {
            link = &child->next;
        }
    }
    if (!moved)
        return;
    Node *holder = node_child(node, inside);
    if (!holder)
        holder = prepend(reading, node, inside, "");
    if (holder) {
        *tail = holder->child;
        holder->child = moved;
    }
}

/* Before Tiled 1.2, lists were objects: {"KEY": ...} where later files have [{"name": "KEY"}].
 * Puts the members of `list` in its place, each with its key as the child `key_name`. */
static void unfold(Reading *reading, Node *node, const char *list_name, const char *key_name)
{
    Node *list = node_child(node, list_name);
    if (!list || list->listed)
        return;
    for (Node *member = list->child, *next; member; member = next) {
        next = member->next;
        if (*member->text)
            prepend(reading, member, "value", member->text);
        prepend(reading, member, key_name, member->name);
        *member = (Node){list_name, "", member->child, list->next, member->place, true};
        list->next = member;
    }
    *list = (Node){"", "", nullptr, list->next, list->place, false};
}

/* They also kept tiles' properties apart. Each set becomes a second entry for its tile. */
static void unfold_tile_properties(Reading *reading, Node *tileset)
{
    Node *list = node_child(tileset, "tileproperties");
    for (Node *set = list ? list->child : nullptr; set; set = set->next) {
        Node *members = set->child;
        set->child = nullptr;
        Node *properties = prepend(reading, set, "properties", "");
        if (properties)
            properties->child = members;
    }
    unfold(reading, tileset, "tileproperties", "id");
    move(reading, tileset, "tileproperties", nullptr, "tiles");
}

static void join_points(Reading *reading, Node *shape)
{
    if (!shape)
        return;
    char *text = reading_allocate(reading, (size_t)node_count(shape, "point") + 1, POINT_TEXT_SIZE);
    if (!text)
        return;
    char *end = text;
    FOR_EACH_CHILD (point, shape, "point")
        end += snprintf(end, POINT_TEXT_SIZE, "%.24s,%.24s ", node_text(point, "x", "0"),
                        node_text(point, "y", "0"));
    prepend(reading, shape, "points", text);
}

static void reshape(Reading *reading, Node *node)
{
    unfold(reading, node, "properties", "name");
    unfold(reading, node, "tiles", "id");
    unfold_tile_properties(reading, node);
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        move(reading, node, MOVES[i].from, MOVES[i].inside, MOVES[i].to);
    join_points(reading, node_child(node, "polygon"));
    join_points(reading, node_child(node, "polyline"));

    for (Node *child = node->child; child && !reading->failed; child = child->next) {
        const bool layer = is_named(child, "layers");
        if (layer) {
            const char *type = node_text(child, "type", "tilelayer");
            child->name = strcmp(type, "tilelayer") ? type : "layer";
        }
        if (layer || is_named(child, "tileset") || is_named(child, "tile") ||
            is_named(child, "objectgroup") || is_named(child, "object"))
            reshape(reading, child);
    }
}

bool tiled_reshape(Reading *reading, Node *root)
{
    if (!*root->name)
        reshape(reading, root);
    return !reading->failed;
}
