#include "solver/chart.h"

/* What a plot holds. */
enum {
    PLOT_OPEN = 1 << 0, /* Something other than rock. */
    PLOT_EARTH = 1 << 1,
    PLOT_SPIKES = 1 << 2,
    PLOT_SHUT = 1 << 3,
    PLOT_IN_REACH = 1 << 4 /* Within a jump of something to jump from. */
};

/* Prices, as multiples of running across a plot. */
constexpr int ROCK_PRICE = 400;
constexpr int EARTH_PRICE = 2;
constexpr int SPIKES_PRICE = 6;
constexpr int GLIDE_PRICE = 3;
constexpr int FLIGHT_PRICE = 24;

/* Units. */
constexpr int SKY = 64;
constexpr int JUMP_HEIGHT = 48;
constexpr int JUMP_LENGTH = 48;
constexpr int SPRING_HEIGHT = 112;
constexpr int CHIMNEY_WIDTH = 80;

Cell chart_plot_at(const Chart *chart, Point point)
{
    return (Cell){int_clamp(point.x / chart->side, 0, chart->width - 1),
                  int_clamp((point.y + SKY) / chart->side, 0, chart->height - 1)};
}

Point chart_plot_middle(const Chart *chart, Cell plot)
{
    const int side = chart->side;
    return (Point){plot.x * side + side / 2, plot.y * side + side / 2 - SKY};
}

static void mark(Chart *chart, Box box, unsigned set, unsigned clear)
{
    const CellRange plots = {chart_plot_at(chart, (Point){box.x, box.y}),
                             chart_plot_at(chart, (Point){box.x + box.w - 1, box.y + box.h - 1})};
    FOR_EACH_CELL (plot, plots) {
        uint8_t *flags = &chart->plots[chart_index(chart, plot)];
        *flags = (uint8_t)((*flags | set) & ~clear);
    }
}

static void mark_foothold(Chart *chart, Box box, int height)
{
    const Box above = {box.x, box.y - height, box.w, box.h + height};
    mark(chart, box_grown(above, JUMP_LENGTH, 0), PLOT_IN_REACH, 0);
}

/* Whether the cell is beside a wall, with another near enough to jump between. */
static bool is_in_chimney(const Level *level, Cell cell)
{
    for (int side = -1; side <= 1; side += 2)
        if (tile_is_block(level_tile(level, (Cell){cell.x - side, cell.y})))
            for (int far = 1; far * level->cell <= CHIMNEY_WIDTH; far++)
                if (tile_is_block(level_tile(level, (Cell){cell.x + side * far, cell.y})))
                    return true;
    return false;
}

static void survey_cell(Chart *chart, Cell cell)
{
    const Level *level = chart->level;
    const Tile tile = level_tile(level, cell);
    if (tile == TILE_GROUND)
        return;
    const Box box = level_cell_box(level, cell);
    const unsigned holds = tile == TILE_EARTH ? PLOT_EARTH : tile == TILE_SPIKES ? PLOT_SPIKES : 0;
    chart->plots[chart_index(chart, chart_plot_at(chart, box_centre(box)))] |=
        (uint8_t)(PLOT_OPEN | holds);

    const Tile floor = level_tile(level, cell_toward(cell, TOWARD_DOWN));
    const bool standing = tile != TILE_SPIKES && tile != TILE_EARTH &&
                          (tile_is_block(floor) || floor == TILE_LEDGE || tile_is_slope(tile));
    if (standing || tile == TILE_LADDER || tile == TILE_WIND_UP)
        mark_foothold(chart, box, JUMP_HEIGHT);
    else if (tile == TILE_EARTH)
        mark(chart, box, PLOT_IN_REACH, 0);
    else if (is_in_chimney(level, cell))
        mark(chart, box_grown(box, level->cell, level->cell), PLOT_IN_REACH, 0);
}

static void survey_thing(Chart *chart, const Thing *thing)
{
    if (thing->kind == THING_SPRING)
        mark_foothold(chart, thing->box, SPRING_HEIGHT);
    else if (thing->kind == THING_PLATFORM || thing->kind == THING_MOTH ||
             thing->kind == THING_CRUMBLE)
        mark_foothold(chart, thing->reach, JUMP_HEIGHT + PLAYER_HEIGHT);
}

bool chart_survey(Chart *chart, const Level *level, int plot_limit, Allowance *allowance)
{
    const Box bounds = level_bounds(level);
    *chart = (Chart){.level = level};
    do {
        chart->side += level->cell;
        chart->width = (bounds.w - 1) / chart->side + 1;
        chart->height = (bounds.h + SKY - 1) / chart->side + 1;
    } while (chart_size(chart) > plot_limit);
    chart->plots = allowance_take(allowance, (size_t)chart_size(chart));
    if (!chart->plots)
        return false;

    const CellRange cells = {{0, -SKY / level->cell}, {level->width - 1, level->height - 1}};
    FOR_EACH_CELL (cell, cells)
        survey_cell(chart, cell);
    for (int id = 0; id < level->thing_count; id++)
        survey_thing(chart, &level->things[id]);
    return true;
}

void chart_free(Chart *chart, Allowance *allowance)
{
    allowance_give_back(allowance, chart->plots, (size_t)chart_size(chart));
    chart->plots = nullptr;
}

Gates gates_of(const Thing *thing)
{
    const unsigned channel = 1U << thing->channel;
    return gates_from(thing->kind == THING_KEY || thing->kind == THING_LOCK ? channel : 0,
                      thing->kind == THING_SWITCH || thing->kind == THING_DOOR ? channel : 0);
}

void chart_set_gates(Chart *chart, Gates open)
{
    for (int id = 0; id < chart->level->thing_count; id++) {
        const Thing *thing = &chart->level->things[id];
        if (gates_of(thing) && thing_kind_is_solid(thing->kind))
            mark(chart, thing->box, gates_of(thing) & open ? 0 : PLOT_SHUT,
                 gates_of(thing) & open ? PLOT_SHUT : 0);
    }
}

int chart_price(const Chart *chart, Cell plot, Direction way)
{
    const unsigned flags = chart->plots[chart_index(chart, plot)];
    int price = 1;
    if (!(flags & PLOT_OPEN) || flags & PLOT_SHUT)
        price = ROCK_PRICE;
    else if (flags & PLOT_EARTH)
        price = EARTH_PRICE;
    else if (flags & PLOT_SPIKES)
        price = SPIKES_PRICE;
    else if (!(flags & PLOT_IN_REACH) && way != TOWARD_DOWN)
        price = way == TOWARD_UP ? FLIGHT_PRICE : GLIDE_PRICE;
    /* Jumps and falls are faster than running. */
    return direction_step(way).y ? price * chart->side / 2 : price * chart->side;
}
