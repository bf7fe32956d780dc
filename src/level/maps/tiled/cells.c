/* The cells of a tile layer: one block of data, or the chunks of an infinite map. */
#include <stdlib.h>
#include <string.h>

#include "level/maps/syntax/unpack.h"
#include "level/maps/tiled/tiled.h"

typedef struct {
    Tiled *tiled;
    const MapLayer *layer;
    const char *encoding, *compression;
} Data;

static Box read_box(Reading *reading, const Node *node)
{
    return (Box){node_int(reading, node, "x", 0, -NUMBER_LIMIT, NUMBER_LIMIT),
                 node_int(reading, node, "y", 0, -NUMBER_LIMIT, NUMBER_LIMIT),
                 node_int(reading, node, "width", 0, 0, NUMBER_LIMIT),
                 node_int(reading, node, "height", 0, 0, NUMBER_LIMIT)};
}

/* Unpacks global ids, and turns them into the scenery's cells. */
static bool read_block(const Data *data, const Node *node, uint32_t cells[], size_t count)
{
    Tiled *tiled = data->tiled;
    Reading *reading = tiled->map->reading;
    const char *text = node_text(node, "data", node->text);
    Error cause;
    bool unpacked;
    if (strcmp(data->encoding, "base64") == 0)
        unpacked = unpack_base64(text, data->compression, cells, count, &cause);
    else if (strcmp(data->encoding, "csv") == 0)
        unpacked = unpack_csv(text, cells, count, &cause);
    else
        unpacked = error_set(&cause, "the encoding '%.40s' is not csv or base64", data->encoding);
    if (!unpacked)
        return reading_fail(reading, node->place, "layer '%.60s': %s", data->layer->labels.name,
                            cause.text);

    uint32_t gid = 0;
    uint32_t cell = 0;
    for (size_t i = 0; i < count && !reading->failed; i++) {
        if (cells[i] != gid) {
            gid = cells[i];
            const TileUse use = tiled_tile(tiled, &tiled->tilesets, gid, node->place);
            cell = use.tile ? scenery_cell(use.tile->picture, use.flip) : 0;
        }
        cells[i] = cell;
    }
    return !reading->failed;
}

static bool read_chunk(const Data *data, const Node *chunk, int64_t *room)
{
    Map *map = data->tiled->map;
    const Box box = read_box(map->reading, chunk);
    const size_t count = (size_t)box.w * (size_t)box.h;
    *room -= (int64_t)count;
    if (*room < 0)
        return reading_fail(map->reading, chunk->place, "the layer's chunks overlap");
    uint32_t *cells = calloc(count + 1, sizeof *cells);
    if (!cells)
        return reading_out_of_memory(map->reading);
    const SceneryLayer *art = map_art(map, data->layer);
    const bool read = read_block(data, chunk, cells, count);
    for (int y = 0; read && count && y < box.h; y++)
        memcpy(&art->cells[(box.y + y - art->grid.y) * art->grid.w + box.x - art->grid.x],
               &cells[y * box.w], (size_t)box.w * sizeof *cells);
    free(cells);
    return read;
}

static bool read_chunks(const Data *data, const Node *node)
{
    Map *map = data->tiled->map;
    Box grid = read_box(map->reading, node_child(node, "chunk"));
    FOR_EACH_CHILD (chunk, node, "chunk")
        grid = box_union(grid, read_box(map->reading, chunk));
    if (!map_make_grid(map, data->layer, grid, map->tile_size))
        return false;
    int64_t room = (int64_t)grid.w * grid.h;
    FOR_EACH_CHILD (chunk, node, "chunk")
        if (!read_chunk(data, chunk, &room))
            return false;
    return true;
}

bool tiled_read_cells(Tiled *tiled, const Node *node, const MapLayer *layer)
{
    Map *map = tiled->map;
    const Node *block = node_child(node, "data");
    const Data data = {tiled, layer, node_text(block, "encoding", "csv"),
                       node_text(block, "compression", "")};
    map_art(map, layer)->order = tiled->order;
    if (node_child(block, "chunk"))
        return read_chunks(&data, block);
    const char *text = block ? node_text(block, "data", block->text) : "";
    if (tiled->infinite && !text[strspn(text, " \t\r\n")])
        return true;
    if (!block)
        return reading_fail(map->reading, node->place, "layer '%.60s' has no data",
                            layer->labels.name);
    Box grid = read_box(map->reading, node);
    if (!grid.w || !grid.h) {
        grid.w = map_floor(map->bounds.w / map->tile_size.x);
        grid.h = map_floor(map->bounds.h / map->tile_size.y);
    }
    return map_make_grid(map, layer, grid, map->tile_size) &&
           read_block(&data, block, map_art(map, layer)->cells, (size_t)grid.w * (size_t)grid.h);
}
