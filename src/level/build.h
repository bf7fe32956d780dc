/* How a reader fills a Level: settings first, then the grid's size, then tiles and things.
 * Errors give the cause; the reader adds the file and the place. */
#pragma once

#include "level/level.h"
#include "level/placement.h"

/* An empty level with every default. */
void level_begin(Level *level);

/* Settings for the whole level, such as "name", "theme" and "camera". */
bool level_has_setting(const char *key);
[[nodiscard]] bool level_set(Level *level, const char *key, const char *value, Error *error);

/* Makes a grid of air, or refuses by naming the limit. */
[[nodiscard]] bool level_make_grid(Level *level, int64_t width, int64_t height, Error *error);

/* Does nothing outside the grid. */
void level_put_tile(Level *level, Cell cell, Tile tile);

/* Whether `kind` names a thing or a camera mark, and whether that has the option. */
bool level_can_place(const char *kind);
bool level_kind_takes(const char *kind, const char *option);

/* Adds a thing or a camera mark. It must touch the grid. */
[[nodiscard]] bool level_place(Level *level, const Placement *placement, Error *error);

/* Gives a thing that is already there the path and options of `placement`. */
[[nodiscard]] bool level_adjust(Level *level, Thing *thing, const Placement *placement,
                                Error *error);

/* Works out what follows from the rest: walkers' beats, shots' ranges, the index, the hash. */
[[nodiscard]] bool level_finish(Level *level, Error *error);
