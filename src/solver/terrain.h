/* A rough map of how hard a level is to cross, for the guide. It only orders the search: nothing
 * is ruled out by it, so even rock has a price. */
#pragma once

#include "level/level.h"
#include "solver/allowance.h"

/* A grid of plots. A plot is a cell, or in a huge level a square of cells. */
typedef struct {
    const Level *level;
    int side; /* Of a plot, in units. */
    int width, height;
    uint8_t *plots;
} Terrain;

/* Makes no more than `plot_limit` plots. Returns false when out of memory. */
bool terrain_survey(Terrain *terrain, const Level *level, int plot_limit, Allowance *allowance);
void terrain_free(Terrain *terrain, Allowance *allowance);

/* The plot at a point, or the nearest one. */
Cell terrain_plot_at(const Terrain *terrain, Point point);
Point terrain_plot_middle(const Terrain *terrain, Cell plot);

static inline int terrain_size(const Terrain *terrain)
{
    return terrain->width * terrain->height;
}

static inline int terrain_index(const Terrain *terrain, Cell plot)
{
    return plot.y * terrain->width + plot.x;
}

static inline bool terrain_holds(const Terrain *terrain, Cell plot)
{
    return plot.x >= 0 && plot.x < terrain->width && plot.y >= 0 && plot.y < terrain->height;
}

/* Sets of the channels whose locks and doors are open. */
typedef uint32_t Gates;

#define ALL_GATES UINT32_MAX

static inline Gates gates_from(unsigned keys, unsigned switches)
{
    return keys | switches << 16;
}

/* What a key or a switch opens, or what opens a lock or a door; else none. */
Gates gates_of(const Thing *thing);

/* Closes the locks and doors that are not in `open`, and opens the rest. */
void terrain_set_gates(Terrain *terrain, Gates open);

/* The price of leaving a plot that way, in units of running. */
int terrain_price(const Terrain *terrain, Cell plot, Direction way);
