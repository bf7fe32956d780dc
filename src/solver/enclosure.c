#include "solver/enclosure.h"

#include "solver/chart.h"
#include "solver/heap.h"

enum {
    CELL_MET = 1 << 0, /* The flood has come to it, if not through it. */
    CELL_SHUT = 1 << 1,
};

typedef struct {
    const Level *level;
    Allowance *allowance;
    uint8_t *cells; /* One row that stands for all the sky, and then the level's rows. */
    Heap frontier;
    bool failed;
} Flood;

static int index_of(const Flood *flood, Cell cell)
{
    return (cell.y + 1) * flood->level->width + cell.x;
}

static Cell nearest_cell(const Level *level, Cell cell)
{
    return (Cell){int_clamp(cell.x, 0, level->width - 1), int_clamp(cell.y, -1, level->height - 1)};
}

static CellRange cells_under(const Level *level, Box box)
{
    const CellRange cells = level_cells_under(level, box);
    return (CellRange){nearest_cell(level, cells.first), nearest_cell(level, cells.last)};
}

static void enter(Flood *flood, Cell cell)
{
    const HeapEntry entry = {0, (uint32_t)index_of(flood, cell)};
    flood->cells[entry.item] |= CELL_MET;
    if (!(flood->cells[entry.item] & CELL_SHUT))
        flood->failed |= !heap_push(&flood->frontier, flood->allowance, entry);
}

static void spread(Flood *flood)
{
    const Level *level = flood->level;
    while (flood->frontier.count) {
        const int index = (int)heap_pop(&flood->frontier).item;
        const Cell from = {index % level->width, index / level->width - 1};
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Cell to = nearest_cell(level, cell_toward(from, way));
            if (!(flood->cells[index_of(flood, to)] & CELL_MET) &&
                level_tile(level, to) != TILE_GROUND)
                enter(flood, to);
        }
    }
}

/* Opens or shuts the cells that are wholly filled by those locks and doors. */
static void set_gates(Flood *flood, Gates gates, bool shut)
{
    const Level *level = flood->level;
    for (int id = 0; id < level->thing_count; id++) {
        const Thing *gate = &level->things[id];
        if (!thing_kind_is_solid(gate->kind) || !(gates_of(gate) & gates))
            continue;
        const CellRange cells = cells_under(level, gate->box);
        FOR_EACH_CELL (cell, cells) {
            const Box square = level_cell_box(level, cell);
            const Box both = box_union(gate->box, square);
            if (cell.y < 0 || both.w != gate->box.w || both.h != gate->box.h)
                continue;
            uint8_t *flags = &flood->cells[index_of(flood, cell)];
            *flags = (uint8_t)((*flags & CELL_MET) | (shut ? CELL_SHUT : 0));
            if (*flags == CELL_MET)
                enter(flood, cell);
        }
    }
}

static bool touches(const Flood *flood, const Thing *thing)
{
    const CellRange cells = cells_under(flood->level, thing->reach);
    FOR_EACH_CELL (cell, cells)
        if (flood->cells[index_of(flood, cell)] == CELL_MET)
            return true;
    return false;
}

static Gates gates_opened(const Flood *flood)
{
    Gates open = 0;
    for (int id = 0; id < flood->level->thing_count; id++) {
        const Thing *thing = &flood->level->things[id];
        if (gates_of(thing) && !thing_kind_is_solid(thing->kind) && touches(flood, thing))
            open |= gates_of(thing);
    }
    return open;
}

void enclosure_find(const Level *level, Allowance *allowance, ThingBits walled_in)
{
    const size_t size = (size_t)level->width * (size_t)(level->height + 1);
    Flood flood = {level, allowance, allowance_take(allowance, size), {}, false};
    if (!flood.cells)
        return;
    set_gates(&flood, ALL_GATES, true);
    const CellRange start =
        cells_under(level, (Box){level->start.x, level->start.y, PLAYER_WIDTH, PLAYER_HEIGHT});
    FOR_EACH_CELL (cell, start)
        enter(&flood, cell);
    spread(&flood);
    for (Gates open = 0, more; (more = gates_opened(&flood) & ~open); open |= more) {
        set_gates(&flood, more, false);
        spread(&flood);
    }
    for (int id = 0; !flood.failed && id < level->thing_count; id++)
        if (!touches(&flood, &level->things[id]))
            thing_bits_add(walled_in, id);
    heap_free(&flood.frontier, allowance);
    allowance_give_back(allowance, flood.cells, size);
}
