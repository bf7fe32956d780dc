/* From a Map to a level that can be played. */
#pragma once

#include "level/maps/meaning/judge.h"
#include "level/maps/meaning/raster.h"

/* `roles` is LoadOptions.roles. */
bool map_interpret(Map *map, const char *roles);

/* The rest is shared by the files of this folder, which run in the order below. */

/* What is known of a layer. */
typedef struct {
    Verdict verdict;
    int64_t filled, marked; /* Its tiles, and those of them that are marked as ground. */
    int64_t solid;          /* Roughly, the cells that it gives the player to stand on. */
    int64_t surfaces;       /* Tiles with nothing above them. */
    int64_t plain_shapes;   /* The area in tiles of its shapes without any label. */
    bool only_marked;       /* Its unmarked tiles are not solid, whatever its name. */
    bool outlined;          /* It only pictures ground that a collision layer gives exactly. */
    const MapTile *sky;     /* A tile that stands for nothing, in a layer without gaps. */
    bool paints;            /* It gave terrain. */
} Survey;

/* A start, a thing or a camera mark, before it is placed. */
typedef struct {
    Verdict verdict;
    bool inherited; /* Only its layer says what it is. */
    Box area;       /* In world units. */
    const MapLayer *layer;
    const MapObject *object; /* nullptr for a tile of a layer. */
    const MapTile *tile;
    int cell;                       /* Its index in the layer's grid, or -1. */
    int first_sprite, sprite_count; /* In the layer. */
} Find;

typedef struct {
    Map *map;
    Level *level;
    Judge judge;
    bool theme_art;        /* The game draws terrain and things, in place of the map. */
    double cells_per_tile; /* Game cells along the side of one of the map's. */
    double cell_pixels;
    Verdict *tiles;       /* By picture. */
    Verdict *silhouettes; /* By picture, where the ground is a guess; or nullptr. */
    Survey *surveys;      /* By layer. */
    Raster raster;
    Find *finds;
    int find_count;
    Lookup cell_things; /* By IntGrid and cell: what becomes of the art there. */
} Meaning;

/* survey.c: settles each layer's verdict, guessing where no label tells. */
bool survey_layers(Meaning *meaning);

/* Finds out whether the layer is `outlined`, given what the collision layers have painted. */
void survey_overlap(Meaning *meaning, const MapLayer *layer, const Raster *collision);

/* What a tile or an object is, where it is. */
Verdict survey_tile(const Meaning *meaning, const MapLayer *layer, const MapTile *tile);
Verdict survey_object(Meaning *meaning, const MapLayer *layer, const MapObject *object);

/* silhouettes.c: sorts the tiles of a layer that is only guessed to be ground by what their
 * pictures cover, so that plants and signs are no walls. */
void silhouettes_judge(Meaning *meaning, const MapLayer *layer);

/* gather.c: paints the layer's terrain, lists its finds, and notes what was taken for what. */
bool gather_layer(Meaning *meaning, const MapLayer *layer);

/* From a layer's pixels to cells. */
WorldPoint meaning_to_cells(const Meaning *meaning, const MapLayer *layer, WorldPoint pixel);
WorldRect meaning_rect_to_cells(const Meaning *meaning, const MapLayer *layer, WorldRect pixels);

/* things.c: places the finds, the start among them. */
bool things_place(Meaning *meaning);

/* options.c: places one find as a `kind`, with its path and properties. What the game cannot take
 * gets a warning, since it may be meant for another game. Returns whether the find was placed. */
bool find_place(Meaning *meaning, const Find *find, const char *kind);
bool find_has_path(const Meaning *meaning, const Find *find);

/* Of its object or else its tile. nullptr if it has none, or an empty one. */
const Property *find_property(const Find *find, const char *key);

/* start.c. Each takes and gives the top-left corner of the player's box. */

/* Moves it a little, if need be, out of walls. Returns false if there is no room near. */
bool start_make_room(const Meaning *meaning, Point *corner);

/* Whether a player who falls from there lands unharmed. */
bool start_is_safe(const Meaning *meaning, Point corner);

/* Safe ground: the nearest to `near`, or if that is nullptr the bottom left of the roomiest part.
 * Above the level if there is none. Returns false when out of memory. */
bool start_search(const Meaning *meaning, const Point *near, Point *corner);

/* coverage.c */

/* Whether its tiles are see-through, and only mark collision for the editor. */
bool coverage_is_overlay(const Meaning *meaning, const MapLayer *layer);

/* Sets `*shown` if the map has art on a fair part of the ground's surface. */
bool coverage_check_ground(const Meaning *meaning, bool *shown);

/* Fills the scenery's `bare_fixtures`. */
bool coverage_find_bare_fixtures(const Meaning *meaning);

/* looks.c */

/* Gives the find's own art, if it has any, its fate. */
void looks_bind(Meaning *meaning, const Find *find, SpriteFate fate, int thing);

/* Decides what is drawn in front, and where the game's art must stand in. */
bool looks_finish(Meaning *meaning);
