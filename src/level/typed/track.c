#include "level/typed/track.h"

#include <string.h>

typedef struct {
    Point corners[ROUTE_POINT_LIMIT];
    int count;
    bool returns; /* It leads back to the run. */
} Branch;

bool track_is_glyph(char glyph)
{
    return glyph == '-' || glyph == '|' || glyph == '+';
}

/* Whether the cell has a track that runs that way. */
static bool runs(const Sheet *sheet, Cell cell, Direction direction)
{
    const char glyph = sheet_glyph(sheet, cell);
    return glyph == '+' || glyph == (direction_is_across(direction) ? '-' : '|');
}

/* Straight on if it can; only a '+' turns. Returns DIRECTION_COUNT at the end of the track. */
static Direction way_on(const Sheet *sheet, Cell cell, Direction heading, Box run, bool *returns)
{
    static const unsigned TURNS[] = {0, 1, 3};
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        const Direction way = (heading + TURNS[i]) % DIRECTION_COUNT;
        const Cell next = cell_toward(cell, way);
        if (!runs(sheet, cell, way))
            continue;
        *returns = box_contains(run, (Point){next.x, next.y});
        if (runs(sheet, next, way))
            return way;
        if (*returns)
            break;
    }
    return DIRECTION_COUNT;
}

/* The track is the path of the run's cell `from`. Keeps as many corners as fit, and counts all. */
static void follow_branch(Sheet *sheet, Cell from, Direction heading, Box run, Branch *branch)
{
    *branch = (Branch){.count = 0};
    for (Cell cell = from; heading != DIRECTION_COUNT;) {
        cell = cell_toward(cell, heading);
        const Direction next = way_on(sheet, cell, heading, run, &branch->returns);
        sheet_erase(sheet, cell);
        if (next != heading && branch->count++ < ROUTE_POINT_LIMIT)
            branch->corners[branch->count - 1] = (Point){cell.x - from.x, cell.y - from.y};
        heading = next;
    }
}

static bool find_branch(Sheet *sheet, Box run, Branch *branch)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        for (Cell from = {run.x, run.y}; from.x < run.x + run.w; from.x++) {
            if (runs(sheet, cell_toward(from, way), way)) {
                follow_branch(sheet, from, way, run, branch);
                return true;
            }
        }
    }
    return false;
}

bool track_follow(Sheet *sheet, Cell first, int width, Point corners[ROUTE_POINT_LIMIT], int *count,
                  Error *error)
{
    const Box run = {first.x, first.y, width, 1};
    Branch ahead;
    Branch behind = {.count = 0};
    *count = 0;
    if (!find_branch(sheet, run, &ahead))
        return true;
    if (!ahead.returns)
        find_branch(sheet, run, &behind);
    if (behind.count + ahead.count + 2 > ROUTE_POINT_LIMIT)
        return error_set(error, "a track has more than the limit of %d corners",
                         ROUTE_POINT_LIMIT - 2);

    while (behind.count > 0)
        corners[(*count)++] = behind.corners[--behind.count];
    corners[(*count)++] = (Point){0, 0};
    memcpy(corners + *count, ahead.corners, (size_t)ahead.count * sizeof *corners);
    *count += ahead.count;
    if (ahead.returns)
        corners[(*count)++] = (Point){0, 0};
    return true;
}
