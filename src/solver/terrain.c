#include "solver/terrain.h"

/* What a plot holds. */
enum {
    PLOT_OPEN = 1 << 0, /* Something other than rock. */
    PLOT_EARTH = 1 << 1,
    PLOT_SPIKES = 1 << 2,
    PLOT_SHUT = 1 << 3,
    PLOT_IN_REACH = 1 << 4 /* Within a jump of something to jump from. */
};

/* Prices, as multiples of running across a plot. */
enum { ROCK_PRICE = 400, EARTH_PRICE = 2, SPIKES_PRICE = 6, GLIDE_PRICE = 3, FLIGHT_PRICE = 24 };

/* Units. */
enum { SKY = 64, JUMP_HEIGHT = 48, JUMP_LENGTH = 48, SPRING_HEIGHT = 112, CHIMNEY_WIDTH = 80 };

Cell terrain_plot_at(const Terrain *terrain, Point point)
{
    return (Cell){int_clamp(point.x / terrain->side, 0, terrain->width - 1),
                  int_clamp((point.y + SKY) / terrain->side, 0, terrain->height - 1)};
}

Point terrain_plot_middle(const Terrain *terrain, Cell plot)
{
    const int side = terrain->side;
    return (Point){plot.x * side + side / 2, plot.y * side + side / 2 - SKY};
}

static void mark(Terrain *terrain, Box box, unsigned set, unsigned clear)
{
    const CellRange plots = {
        terrain_plot_at(terrain, (Point){box.x, box.y}),
        terrain_plot_at(terrain, (Point){box.x + box.w - 1, box.y + box.h - 1})};
    FOR_EACH_CELL (plot, plots) {
        uint8_t *flags = &terrain->plots[terrain_index(terrain, plot)];
        *flags = (uint8_t)((*flags | set) & ~clear);
    }
}

static void mark_foothold(Terrain *terrain, Box box, int height)
{
    const Box above = {box.x, box.y - height, box.w, box.h + height};
    mark(terrain, box_grown(above, JUMP_LENGTH, 0), PLOT_IN_REACH, 0);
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

static void survey_cell(Terrain *terrain, Cell cell)
{
    const Level *level = terrain->level;
    const Tile tile = level_tile(level, cell);
    if (tile == TILE_GROUND)
        return;
    const Box box = level_cell_box(level, cell);
    const unsigned holds = tile == TILE_EARTH ? PLOT_EARTH : tile == TILE_SPIKES ? PLOT_SPIKES : 0;
    terrain->plots[terrain_index(terrain, terrain_plot_at(terrain, box_centre(box)))] |=
        (uint8_t)(PLOT_OPEN | holds);

    const Tile floor = level_tile(level, cell_toward(cell, TOWARD_DOWN));
    const bool standing = tile != TILE_SPIKES && tile != TILE_EARTH &&
                          (tile_is_block(floor) || floor == TILE_LEDGE || tile_is_slope(tile));
    if (standing || tile == TILE_LADDER || tile == TILE_WIND_UP)
        mark_foothold(terrain, box, JUMP_HEIGHT);
    else if (tile == TILE_EARTH)
        mark(terrain, box, PLOT_IN_REACH, 0);
    else if (is_in_chimney(level, cell))
        mark(terrain, box_grown(box, level->cell, level->cell), PLOT_IN_REACH, 0);
}

static void survey_thing(Terrain *terrain, const Thing *thing)
{
    if (thing->kind == THING_SPRING)
        mark_foothold(terrain, thing->box, SPRING_HEIGHT);
    else if (thing->kind == THING_PLATFORM || thing->kind == THING_MOTH ||
             thing->kind == THING_CRUMBLE)
        mark_foothold(terrain, thing->reach, JUMP_HEIGHT + PLAYER_HEIGHT);
}

bool terrain_survey(Terrain *terrain, const Level *level, int plot_limit, Allowance *allowance)
{
    const Box bounds = level_bounds(level);
    *terrain = (Terrain){.level = level};
    do {
        terrain->side += level->cell;
        terrain->width = (bounds.w - 1) / terrain->side + 1;
        terrain->height = (bounds.h + SKY - 1) / terrain->side + 1;
    } while (terrain_size(terrain) > plot_limit);
    terrain->plots = allowance_take(allowance, (size_t)terrain_size(terrain));
    if (!terrain->plots)
        return false;

    const CellRange cells = {{0, -SKY / level->cell}, {level->width - 1, level->height - 1}};
    FOR_EACH_CELL (cell, cells)
        survey_cell(terrain, cell);
    for (int id = 0; id < level->thing_count; id++)
        survey_thing(terrain, &level->things[id]);
    return true;
}

void terrain_free(Terrain *terrain, Allowance *allowance)
{
    allowance_give_back(allowance, terrain->plots, (size_t)terrain_size(terrain));
    terrain->plots = NULL;
}

Gates gates_of(const Thing *thing)
{
    const unsigned channel = 1U << thing->channel;
    return gates_from(thing->kind == THING_KEY || thing->kind == THING_LOCK ? channel : 0,
                      thing->kind == THING_SWITCH || thing->kind == THING_DOOR ? channel : 0);
}

void terrain_set_gates(Terrain *terrain, Gates open)
{
    for (int id = 0; id < terrain->level->thing_count; id++) {
        const Thing *thing = &terrain->level->things[id];
        if (gates_of(thing) && thing_kind_is_solid(thing->kind))
            mark(terrain, thing->box, gates_of(thing) & open ? 0 : PLOT_SHUT,
                 gates_of(thing) & open ? PLOT_SHUT : 0);
    }
}

int terrain_price(const Terrain *terrain, Cell plot, Direction way)
{
    const unsigned flags = terrain->plots[terrain_index(terrain, plot)];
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
    return direction_step(way).y ? price * terrain->side / 2 : price * terrain->side;
}
