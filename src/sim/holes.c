#include "sim/holes.h"

#include <stdlib.h>
#include <string.h>

static uint32_t pack(Cell cell)
{
    return (uint32_t)cell.y << 16 | (uint32_t)cell.x;
}

/* Where `cell` is, or belongs. */
static int find(const Holes *holes, Cell cell)
{
    int low = 0;
    for (int high = holes->count; low < high;) {
        const int middle = (low + high) / 2;
        if (holes->cells[middle] < pack(cell))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool holes_contain(const Holes *holes, Cell cell)
{
    const int at = find(holes, cell);
    return at < holes->count && holes->cells[at] == pack(cell);
}

static void fill_farthest(Holes *holes, Cell from)
{
    int farthest = 0;
    int longest = 0;
    for (int i = 0; i < holes->count; i++) {
        const Cell hole = holes_cell(holes, i);
        const int distance = abs(hole.x - from.x) + abs(hole.y - from.y);
        if (distance > longest) {
            longest = distance;
            farthest = i;
        }
    }
    uint32_t *slot = &holes->cells[farthest];
    memmove(slot, slot + 1, (size_t)(--holes->count - farthest) * sizeof *slot);
}

void holes_add(Holes *holes, Cell cell)
{
    if (holes->count == HOLE_LIMIT)
        fill_farthest(holes, cell);
    const int at = find(holes, cell);
    uint32_t *slot = &holes->cells[at];
    memmove(slot + 1, slot, (size_t)(holes->count++ - at) * sizeof *slot);
    *slot = pack(cell);
}
