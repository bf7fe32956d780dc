#include "level/maps/read.h"

#include <string.h>

#include "level/maps/ldtk/ldtk.h"
#include "level/maps/meaning/meaning.h"
#include "level/maps/tiled/tiled.h"

static bool read_tree(Map *map, Node *root, const char *part)
{
    if (ldtk_wrote(root))
        return ldtk_read(map, root, part);
    if (part)
        map_warn(map, map->place, "a Tiled map holds one level, so '%.40s' chooses nothing", part);
    return tiled_read(map, root);
}

bool map_read(Level *level, LevelFile *file, Error *error)
{
    Reading reading = {.error = error};
    Map map;
    if (map_begin(&map, &reading, level, file->path)) {
        Node *root = node_parse(&reading, file->path, file->bytes);
        if (root && read_tree(&map, root, file->options.part))
            map_interpret(&map, file->options.roles);
    }
    map_free(&map);
    reading_free(&reading);

    /* Only a lack of memory comes without a place. */
    Error lack;
    error_out_of_memory(&lack);
    if (reading.failed && strcmp(error->text, lack.text) == 0)
        error_prefix(error, "%s", file->path);
    return !reading.failed;
}
