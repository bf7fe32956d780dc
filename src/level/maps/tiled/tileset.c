/* Tilesets, and the tiles of them that a map uses. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/maps/tiled/tiled.h"

constexpr int ID_MASK = 0x0fffffff;
constexpr int FRAME_LIMIT = 1024;
constexpr int DURATION_LIMIT = 1'000'000;

struct Tileset {
    const Node *missing; /* The name of its file, if that is not there. */
    Labels labels;
    Place place;
    const Node *source; /* Of its one image; nullptr for a collection. */
    uint32_t key;
    Box first_tile;
    int spacing, tile_count;
    bool fits_grid;
    Alignment alignment;
    Lookup entries, tiles; /* By id: what the file says of a tile, and the MapTile. */
};

static WorldPoint read_anchor(Reading *reading, const Node *node)
{
    static const char *const NAMES[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const char *name = node_text(node, "objectalignment", "unspecified");
    int index = 0;
    Error cause;
    if (!parse_choice(strcmp(name, "unspecified") ? name : "bottomleft", NAMES, COUNT_OF(NAMES),
                      &index, &cause))
        reading_fail(reading, node->place, "objectalignment: %s", cause.text);
    const int row = index / 3;
    return (WorldPoint){index % 3 / 2.0, row / 2.0};
}

static void index_entries(Reading *reading, const Node *node, Tileset *set)
{
    FOR_EACH_CHILD (entry, node, "tile") {
        const Hash id = (Hash)node_int(reading, entry, "id", 0, 0, ID_MASK);
        Node *earlier = lookup_get(&set->entries, id);
        if (earlier && entry->child) { /* Old JSON has two entries for a tile. */
            Node *last = entry->child;
            while (last->next)
                last = last->next;
            last->next = earlier->child;
            earlier->child = nullptr;
        }
        lookup_put(&set->entries, reading, id, entry);
    }
}

static void read_tileset(Map *map, const Node *node, Tileset *set)
{
    Reading *reading = map->reading;
    const Node *image = node_child(node, "image");
    const Node *offset = node_child(node, "tileoffset");
    const int limit = MAP_TILE_SIZE_LIMIT;
    const int margin = node_int(reading, node, "margin", 0, 0, limit);
    set->labels = tiled_labels(map, node, nullptr);
    set->place = node->place;
    set->source = *node_text(image, "source", "") ? node_child(image, "source") : nullptr;
    set->key = node_colour(reading, image, "trans", 0);
    set->first_tile = (Box){margin, margin, map->tile_size.x, map->tile_size.y};
    if (set->source) {
        set->first_tile.w = node_size(reading, node, "tilewidth", limit);
        set->first_tile.h = node_size(reading, node, "tileheight", limit);
    }
    set->spacing = node_int(reading, node, "spacing", 0, 0, limit);
    set->tile_count = node_int(reading, node, "tilecount", 0, 0, INT32_MAX);
    set->fits_grid = strcmp(node_text(node, "tilerendersize", ""), "grid") == 0;
    set->alignment = (Alignment){read_anchor(reading, node),
                                 {node_int(reading, offset, "x", 0, -limit, limit),
                                  node_int(reading, offset, "y", 0, -limit, limit)},
                                 !strcmp(node_text(node, "fillmode", ""), "preserve-aspect-fit")};
    index_entries(reading, node, set);
}

/* Maps often go on naming a tileset that is long gone, so only using one is an error. */
static Tileset *open_tileset(Tiled *tiled, const Node *node)
{
    Map *map = tiled->map;
    const Node *name = node_child(node, "source");
    Path path = {""};
    if (name && !map_path(map, name, &path))
        return nullptr;
    const Hash key = hash_text(HASH_START, path.text);
    Tileset *set = name ? lookup_get(&tiled->tileset_files, key) : nullptr;
    if (set)
        return set;
    set = reading_allocate(map->reading, 1, sizeof *set);
    if (!set)
        return nullptr;
    Error why;
    if (name && !map_has_file(map, name, "tileset", &why)) {
        set->missing = name;
    } else {
        const Node *body = name ? tiled_open(map, name, "tileset") : node;
        if (body)
            read_tileset(map, body, set);
    }
    lookup_put(&tiled->tileset_files, map->reading, key, set);
    return set;
}

static int compare_uses(const void *a, const void *b)
{
    const TilesetUse *first = a;
    const TilesetUse *second = b;
    return (first->first > second->first) - (first->first < second->first);
}

bool tiled_read_tilesets(Tiled *tiled, const Node *owner, Tilesets *tilesets)
{
    Reading *reading = tiled->map->reading;
    const size_t count = (size_t)node_count(owner, "tileset");
    *tilesets = (Tilesets){reading_allocate(reading, count, sizeof(TilesetUse)), 0};
    FOR_EACH_CHILD (node, owner, "tileset") {
        if (reading->failed)
            return false;
        const int first = node_int(reading, node, "firstgid", 1, 1, ID_MASK);
        tilesets->uses[tilesets->count++] =
            (TilesetUse){(uint32_t)first, open_tileset(tiled, node)};
    }
    if (!reading->failed)
        qsort(tilesets->uses, count, sizeof(TilesetUse), compare_uses);
    return !reading->failed;
}

void tiled_check_unused(Tiled *tiled)
{
    for (int i = 0; i < tiled->tilesets.count; i++) {
        const Tileset *set = tiled->tilesets.uses[i].tileset;
        const Node *name = set->missing ? set->missing : set->source;
        Error why;
        if (name && !set->tiles.count &&
            !map_has_file(tiled->map, name, set->missing ? "tileset" : "image", &why))
            map_warn(tiled->map, name->place, "%s; the map uses no tile of it", why.text);
    }
}

/* A tile of a collection: a file of its own, or a part of one. Returns its size. */
static Point read_own_image(Map *map, const Node *entry, SceneryPicture *picture)
{
    Reading *reading = map->reading;
    const Node *image = node_child(entry, "image");
    const int limit = MAP_TILE_SIZE_LIMIT;
    const Box part = {node_int(reading, entry, "x", 0, 0, limit),
                      node_int(reading, entry, "y", 0, 0, limit),
                      node_int(reading, entry, "width", 0, 0, limit),
                      node_int(reading, entry, "height", 0, 0, limit)};
    picture->sheet =
        map_sheet(map, node_child(image, "source"), node_colour(reading, image, "trans", 0));
    if (part.w && part.h) {
        picture->part = part;
        return (Point){part.w, part.h};
    }
    return (Point){int_max(1, node_int(reading, image, "width", map->tile_size.x, 0, limit)),
                   int_max(1, node_int(reading, image, "height", map->tile_size.y, 0, limit))};
}

static void fit_to_grid(SceneryPicture *picture, Point size, Point grid, bool keeps_aspect)
{
    WorldPoint scale = {(double)grid.x / size.x, (double)grid.y / size.y};
    if (keeps_aspect)
        scale.x = scale.y = fmin(scale.x, scale.y);
    picture->fit = (Point){map_floor(size.x * scale.x + 0.5), map_floor(size.y * scale.y + 0.5)};
    picture->offset =
        (Point){map_floor(picture->offset.x * scale.x) + (grid.x - picture->fit.x) / 2,
                map_floor(picture->offset.y * scale.y) - (grid.y - picture->fit.y) / 2};
}

/* The tile without its animation, which may name the tile itself. */
static MapTile *still_tile(Tiled *tiled, Tileset *set, int id, Place place)
{
    Map *map = tiled->map;
    MapTile *tile = lookup_get(&set->tiles, (Hash)id);
    if (tile)
        return tile;
    const Node *entry = lookup_get(&set->entries, (Hash)id);
    SceneryPicture picture = {.offset = set->alignment.offset};
    Point size = {set->first_tile.w, set->first_tile.h};
    if (set->source) {
        picture.sheet = map_sheet(map, set->source, set->key);
        picture.part = set->first_tile;
        picture.steps = id;
        picture.spacing = set->spacing;
    } else {
        size = read_own_image(map, entry, &picture);
    }
    if (set->source ? set->tile_count && id >= set->tile_count : !node_child(entry, "image"))
        map_warn(map, place, "the tileset '%.60s' has no tile %d", set->labels.name, id);
    if (set->fits_grid)
        fit_to_grid(&picture, size, map->tile_size, set->alignment.keeps_aspect);

    Labels labels = tiled_labels(map, entry, &set->labels);
    labels.name = reading_print(map->reading, "%.60s:%d", set->labels.name, id);
    tile = map_add_tile(map, place, picture, labels);
    if (!tile || !lookup_put(&set->tiles, map->reading, (Hash)id, tile))
        return nullptr;
    tile->size = size;
    tile->image_name = path_name(node_text(node_child(entry, "image"), "source", ""));
    return tiled_read_collision(tiled, node_child(entry, "objectgroup"), tile) ? tile : nullptr;
}

static void read_animation(Tiled *tiled, Tileset *set, const Node *animation, int picture)
{
    Reading *reading = tiled->map->reading;
    const int count = node_count(animation, "frame");
    if (count > FRAME_LIMIT)
        reading_fail(reading, animation->place, "more frames than the limit of %d", FRAME_LIMIT);
    if (!count || reading->failed)
        return;
    SceneryFrame *frames = calloc((size_t)count, sizeof *frames);
    if (!frames) {
        reading_out_of_memory(reading);
        return;
    }
    int end = 0;
    SceneryFrame *frame = frames;
    FOR_EACH_CHILD (node, animation, "frame") {
        const int id = node_int(reading, node, "tileid", 0, 0, ID_MASK);
        const MapTile *tile = still_tile(tiled, set, id, node->place);
        end += node_int(reading, node, "duration", 0, 0, DURATION_LIMIT);
        *frame++ = (SceneryFrame){tile ? tile->picture : picture, end};
    }
    tiled->map->scenery->pictures[picture].frames = frames;
    tiled->map->scenery->pictures[picture].frame_count = count;
}

/* The last one whose first id is not above `id`, or nullptr. */
static const TilesetUse *find_use(const Tilesets *tilesets, uint32_t id)
{
    int low = 0;
    for (int high = tilesets->count; low < high;) {
        const int middle = (low + high) / 2;
        if (tilesets->uses[middle].first <= id)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &tilesets->uses[low - 1] : nullptr;
}

TileUse tiled_tile(Tiled *tiled, const Tilesets *tilesets, uint32_t gid, Place place)
{
    Map *map = tiled->map;
    if (!(gid & ID_MASK) || map->reading->failed)
        return (TileUse){};
    const TilesetUse *use = find_use(tilesets, gid & ID_MASK);
    if (!use) {
        reading_fail(map->reading, place, "no tileset holds the tile %u", gid & ID_MASK);
        return (TileUse){};
    }
    Tileset *set = use->tileset;
    if (set->missing) {
        Error why;
        if (map_has_file(map, set->missing, "tileset", &why))
            error_set(&why, "the tileset has only just appeared");
        reading_fail(map->reading, set->missing->place, "%s", why.text);
        return (TileUse){};
    }
    const int id = (int)((gid & ID_MASK) - use->first);
    MapTile *tile = still_tile(tiled, set, id, place);
    if (tile && !tile->complete) {
        tile->complete = true;
        const Node *entry = lookup_get(&set->entries, (Hash)id);
        read_animation(tiled, set, node_child(entry, "animation"), tile->picture);
    }
    const unsigned flip = (gid >> 31 & 1 ? SCENERY_FLIP_X : 0U) |
                          (gid >> 30 & 1 ? SCENERY_FLIP_Y : 0U) |
                          (gid >> 29 & 1 ? SCENERY_FLIP_DIAGONAL : 0U);
    return (TileUse){tile, flip, &set->alignment};
}
