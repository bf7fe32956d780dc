#include <string.h>

#include "level/maps/tiled/tiled.h"

Labels tiled_labels(Map *map, const Node *node, const Labels *parent)
{
    /* Tiled 1.9 wrote "class" everywhere; before and since, tiles and objects have a "type". */
    const bool typed = node && (!strcmp(node->name, "tile") || !strcmp(node->name, "object"));
    const char *class = node_text(node, "class", typed ? node_text(node, "type", "") : "");
    Labels labels = labels_make(node_text(node, "name", ""), class, parent);

    const Node *list = node_child(node, "properties");
    if (!list || !map_make_properties(map, list->place, &labels, node_count(list, "property")))
        return labels;
    FOR_EACH_CHILD (item, list, "property") {
        const char *type = node_text(item, "type", "");
        const char *value = strcmp(type, "class") ? node_text(item, "value", item->text) : "";
        labels.properties[labels.property_count++] =
            (Property){node_text(item, "name", ""), value, strcmp(type, "object") == 0};
    }
    return labels;
}

Node *tiled_open(Map *map, const Node *name, const char *kind)
{
    Node *root = map_open(map, name, kind);
    if (!root)
        return nullptr;
    const char *found = *root->name ? root->name : node_text(root, "type", kind);
    if (strcmp(found, kind) != 0)
        reading_fail(map->reading, root->place, "expected a %s, not '%.40s'", kind, found);
    return !map->reading->failed && tiled_reshape(map->reading, root) ? root : nullptr;
}
