/* A map in words that both editors share. Its art goes straight into the level's scenery; what is
 * here is the makers' labels on that art, from which meaning/ works out how it plays. Lengths are
 * in the map's pixels. Functions that return nullptr or false have failed the reading. */
#pragma once

#include "level/maps/syntax/lookup.h"
#include "level/maps/syntax/node.h"
#include "level/placement.h"
#include "level/scenery.h"

constexpr int MAP_LAYER_LIMIT = 1024;
constexpr int MAP_CELL_LIMIT = 64'000'000; /* In all layers together. */
constexpr int MAP_TILE_LIMIT = 250'000;    /* Different tiles in use. */
constexpr int MAP_TILE_SIZE_LIMIT = 16384;
constexpr int MAP_OBJECT_LIMIT = 250'000;
constexpr int MAP_SPRITE_LIMIT = 2'000'000;
constexpr int MAP_POINT_LIMIT = 4'000'000;
constexpr int MAP_PROPERTY_LIMIT = 256; /* On one owner. */
constexpr int MAP_TEXT_LIMIT = 1000;    /* Bytes of a text object that are shown. */
constexpr int MAP_WARNING_LIMIT = 40;

typedef struct {
    const char *key, *value;
    bool refers; /* The value is an object's id. */
} Property;

/* What a maker has written on a layer, a tile or an object. No text is nullptr. */
typedef struct Labels {
    const char *name, *class;
    Property *properties;
    int property_count;
    const struct Labels *parent; /* Its group, template, tile or tileset; or nullptr. */
} Labels;

typedef enum { SHAPE_POINT, SHAPE_AREA, SHAPE_LINE } ShapeKind;

typedef struct {
    ShapeKind kind;
    WorldPoint *points;
    int count;
} Shape;

typedef struct MapObject MapObject;

/* A tile that the map uses, or a value of an IntGrid. */
typedef struct {
    int picture; /* Its index among both the map's tiles and the scenery's pictures. */
    Labels labels;
    const char *image_name; /* Of a tile that has a file to itself, or "". */
    Point size;
    MapObject *shapes; /* For collision, from its top-left corner. */
    int shape_count;
    bool complete; /* Its animation has been read. */
} MapTile;

struct MapObject {
    Labels labels;
    const char *id;
    Place place;
    Shape shape;
    Shape path; /* Points that it travels through, if it has them in itself. */
    const MapTile *tile;
    ScenerySprite pose; /* Where its tile is, drawn or not. */
    int first_sprite, sprite_count;
    bool is_text;
};

typedef enum {
    LAYER_TILES,  /* In its grid, or loose as sprites. */
    LAYER_VALUES, /* An IntGrid: labels without art. */
    LAYER_OBJECTS,
    LAYER_ART /* An image, or tiles that LDtk's rules chose: art without meaning. */
} LayerKind;

typedef struct MapLayer {
    LayerKind kind;
    Labels labels;
    Place place;
    int index; /* Among both the map's layers and the scenery's. */
    MapObject *objects;
    int object_count;
    int source; /* LDtk: the id of the IntGrid that it is, or that its art shows. */
} MapLayer;

typedef struct {
    Reading *reading;
    Level *level;
    Scenery *scenery;
    Place place;
    Labels labels;
    Point tile_size;
    WorldRect bounds; /* With no width, the map is as large as what it holds. */

    MapTile **tiles;
    MapLayer *layers; /* Back to front. */
    Lookup files, sheets, objects_by_id;
    int64_t cell_count;
    int object_count, sprite_count, point_count;
} Map;

bool map_begin(Map *map, Reading *reading, Level *level, const char *path);
void map_free(Map *map);

static inline Labels labels_make(const char *name, const char *class, const Labels *parent)
{
    return (Labels){.name = name, .class = class, .parent = parent};
}

/* The nearest property with this key, or nullptr. */
const Property *labels_find(const Labels *labels, const char *key);

/* Makes room for `count` properties, to be filled at `property_count`. */
bool map_make_properties(Map *map, Place place, Labels *labels, int count);

static inline SceneryLayer *map_art(const Map *map, const MapLayer *layer)
{
    return &map->scenery->layers[layer->index];
}

/* A plain, visible layer in front of the others. */
MapLayer *map_add_layer(Map *map, Place place, LayerKind kind, Labels labels);

/* Gives the layer an empty grid. Refuses past the limits before it takes any memory. */
bool map_make_grid(Map *map, const MapLayer *layer, Box grid, Point cell_size);

/* Each makes room: for the layer's objects, to be filled at `object_count`, or a shape's points. */
bool map_make_objects(Map *map, MapLayer *layer, int count);
bool map_make_shape(Map *map, Place place, Shape *shape, ShapeKind kind, int count);

bool map_make_rectangle(Map *map, Place place, Shape *shape, WorldRect rect);
WorldRect shape_bounds(const Shape *shape);

MapTile *map_add_tile(Map *map, Place place, SceneryPicture picture, Labels labels);
bool map_add_sprite(Map *map, const MapLayer *layer, ScenerySprite sprite);

/* For refusing a long list before it is read. */
bool map_has_room_for_sprites(Map *map, const MapLayer *layer, int count);

/* `text` gets its own copy of `words`. */
bool map_add_text(Map *map, SceneryText text, const char *words);

/* The tile at `index` in the layer's grid as a sprite, and in `slot` the cell that holds it. */
ScenerySprite map_cell_pose(const Map *map, const MapLayer *layer, int index, WorldRect *slot);

/* Lets properties refer to the object by its id. */
bool map_register_object(Map *map, MapObject *object);
MapObject *map_find_object(const Map *map, const char *id);

/* `value` rounded down, and held to a range in which sums of a few cannot overflow. */
int map_floor(double value);

/* From 0 to 255, for an opacity from 0 to 1. */
unsigned map_alpha(double opacity);

/* Clockwise about (0, 0). */
WorldPoint point_turned(WorldPoint point, double degrees);

/* map_files.c */

/* Reads the file that `name`, a value in another file, stands for. `what` is for errors. */
Node *map_open(Map *map, const Node *name, const char *what);

/* Where that file is. */
bool map_path(Map *map, const Node *name, Path *path);

/* Whether it can be read; if not, `why` says so. Either way it becomes one of the sources. */
[[nodiscard]] bool map_has_file(Map *map, const Node *name, const char *what, Error *why);

/* The scenery's sheet for the image that `name` stands for. NO_SHEET, after a warning, if the game
 * cannot read its format; a missing image fails the reading. */
int map_sheet(Map *map, const Node *name, uint32_t key);

PRINTF_LIKE(3) void map_warn(Map *map, Place place, const char *format, ...);
PRINTF_LIKE(2) void map_note(Map *map, const char *format, ...);
