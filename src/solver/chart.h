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
} Chart;

/* Makes no more than `plot_limit` plots. Returns false when out of memory. */
bool chart_survey(Chart *chart, const Level *level, int plot_limit, Allowance *allowance);
void chart_free(Chart *chart, Allowance *allowance);

/* The plot at a point, or the nearest one. */
Cell chart_plot_at(const Chart *chart, Point point);
Point chart_plot_middle(const Chart *chart, Cell plot);

static inline int chart_size(const Chart *chart)
{
    return chart->width * chart->height;
}

static inline int chart_index(const Chart *chart, Cell plot)
{
    return plot.y * chart->width + plot.x;
}

static inline bool chart_holds(const Chart *chart, Cell plot)
{
    return plot.x >= 0 && plot.x < chart->width && plot.y >= 0 && plot.y < chart->height;
}

/* Sets of the channels whose locks and doors are open. */
typedef uint32_t Gates;

constexpr Gates ALL_GATES = UINT32_MAX;

static inline Gates gates_from(unsigned keys, unsigned switches)
{
    return keys | switches << 16;
}

/* What a key or a switch opens, or what opens a lock or a door; else none. */
Gates gates_of(const Thing *thing);

/* Closes the locks and doors that are not in `open`, and opens the rest. */
void chart_set_gates(Chart *chart, Gates open);

/* The price of leaving a plot that way, in units of running. */
int chart_price(const Chart *chart, Cell plot, Direction way);
