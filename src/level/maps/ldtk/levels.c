/* Finding one level among a project's worlds and files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/maps/ldtk/ldtk.h"

constexpr int NAME_SIZE = 160;
constexpr int LIST_SIZE = 600;

typedef struct {
    const char *part;
    int count;
    const Node *by_name, *by_number;
    char names[LIST_SIZE];
} Search;

static void search_world(Search *search, const Node *world, bool one_of_many)
{
    const char *world_name = node_text(world, "identifier", "");
    FOR_EACH_CHILD (level, world, "levels") {
        const char *name = node_text(level, "identifier", "");
        char full_name[NAME_SIZE];
        char number[NAME_SIZE];
        snprintf(full_name, sizeof full_name, "%s/%s", world_name, name);
        snprintf(number, sizeof number, "%d", ++search->count);
        const char *part = search->part;
        if (!search->by_name &&
            (!part || text_same(part, name) || text_same(part, full_name) ||
             text_same(part, world_name) || text_same(part, node_text(level, "iid", ""))))
            search->by_name = level;
        if (part && strcmp(part, number) == 0)
            search->by_number = level;

        const size_t used = strlen(search->names);
        if (used + NAME_SIZE + sizeof ", , ..." < LIST_SIZE)
            snprintf(search->names + used, LIST_SIZE - used, "%s%.*s", used ? ", " : "", NAME_SIZE,
                     one_of_many ? full_name : name);
        else if (search->names[used - 1] != '.')
            snprintf(search->names + used, LIST_SIZE - used, ", ...");
    }
}

const Node *ldtk_choose_level(Map *map, const Node *project, const char *part)
{
    Search search = {.part = part};
    search_world(&search, project, false);
    FOR_EACH_CHILD (world, project, "worlds")
        search_world(&search, world, true);
    const Node *level = search.by_name ? search.by_name : search.by_number;
    if (!level) {
        if (search.count)
            reading_fail(map->reading, map->place, "no level is called '%.60s'; there are %d: %s",
                         part, search.count, search.names);
        else
            reading_fail(map->reading, map->place, "the project has no level");
        return nullptr;
    }
    if (search.count > 1)
        map_note(map, "level '%.60s'; --map-level chooses among %d: %s",
                 node_text(level, "identifier", ""), search.count, search.names);
    const Node *file = node_child(level, "externalRelPath");
    return file && !node_child(level, "layerInstances") ? map_open(map, file, "level file") : level;
}

const Node *ldtk_open_project(Map *map, const Node *level)
{
    /* LDtk keeps the levels of NAME.ldtk in the folder NAME beside it. */
    Path folder;
    Path real;
    Error cause;
    if (!path_beside(&folder, level->place.path, ".", &cause) ||
        !realpath(folder.text, real.text)) {
        reading_fail(map->reading, map->place, "cannot find this level's project");
        return nullptr;
    }
    const Node name = {.text = reading_print(map->reading, "../%s.ldtk", path_name(real.text)),
                       .place = map->place};
    return map_open(map, &name, "project");
}
