#include "level/fit.h"

constexpr int DROP_LIMIT = 256; /* How far an enemy placed in the air falls to find a floor. */
constexpr int SPRING_DEPTH = 8;
constexpr int GOAL_HEIGHT = 40;
constexpr int CHECKPOINT_HEIGHT = 80; /* More than a jump, so that none is leapt by accident. */
constexpr int SKY_HEIGHT = 1024; /* A front that reaches the top of the level goes on above it. */

static bool meets_tile(const Level *level, Box box)
{
    const CellRange cells = level_cells_under(level, box);
    FOR_EACH_CELL (cell, cells)
        if (tile_blocks(level_tile(level, cell), level_cell_box(level, cell), box))
            return true;
    return level_sides_block(level, box);
}

static bool is_blocked(const Level *level, Box box)
{
    ThingList solids;
    level_things_near(level, box, &solids);
    return solids.count > 0 || meets_tile(level, box);
}

static bool is_floor(const Level *level, Point point)
{
    const Cell cell = level_cell_at(level, point);
    return point.y % level->cell == 0 &&
           (tile_is_block(level_tile(level, cell)) || level_is_ledge(level, cell));
}

/* The units between two boxes, where `step` leads from one to the other. */
static int gap_toward(Box from, Box to, Point step)
{
    if (step.x)
        return step.x > 0 ? to.x - (from.x + from.w) : from.x - (to.x + to.w);
    return step.y > 0 ? to.y - (from.y + from.h) : from.y - (to.y + to.h);
}

/* How far `box` can move that way before it meets a wall, up to `limit`. */
static int clearance(const Level *level, Box box, Direction direction, int limit)
{
    const Point step = direction_step(direction);
    const Box sweep =
        box_union(box_moved(box, step.x, step.y), box_moved(box, step.x * limit, step.y * limit));
    ThingList solids;
    level_things_near(level, sweep, &solids);
    for (int i = 0; i < solids.count; i++)
        limit = int_min(limit, gap_toward(box, level->things[solids.ids[i]].box, step));
    int gone = 0;
    while (gone < limit &&
           !meets_tile(level, box_moved(box, step.x * (gone + 1), step.y * (gone + 1))))
        gone++;
    return gone;
}

/* It comes to rest on a slope or a closed thing too, though it cannot walk there. */
static void drop_to_floor(const Level *level, Thing *thing)
{
    const Point foot = {box_centre(thing->box).x, thing->box.y + thing->box.h};
    int drop = 0;
    while (drop < DROP_LIMIT && !is_floor(level, (Point){foot.x, foot.y + drop}))
        drop++;
    drop = clearance(level, (Box){foot.x, foot.y - 1, 1, 1}, TOWARD_DOWN, drop);
    if (drop < DROP_LIMIT)
        thing->box = box_moved(thing->box, 0, drop);
}

/* A walker turns at walls, spikes and the floor's end. */
static int beat_length(const Level *level, const Thing *walker, Direction direction)
{
    const Box box = walker->box;
    const int side = direction_step(direction).x;
    const Box face = {side > 0 ? box.x + box.w - 1 : box.x, box.y, 1, box.h};
    int gone = 0;
    for (; gone < walker->range; gone++) {
        const Point step = {face.x + side * (gone + 1), box.y + box.h};
        const Cell ahead = level_cell_at(level, (Point){step.x, step.y - 1});
        if (!is_floor(level, step) || level_tile(level, ahead) == TILE_SPIKES)
            break;
    }
    return side * clearance(level, face, direction, gone);
}

static bool fit_walker(const Level *level, Thing *walker, Error *error)
{
    drop_to_floor(level, walker);
    if (!walker->aimed)
        walker->facing = TOWARD_LEFT;
    const Point beat[] = {{beat_length(level, walker, direction_opposite(walker->facing)), 0},
                          {0, 0},
                          {beat_length(level, walker, walker->facing), 0}};
    return route_set_points(&walker->route, beat, COUNT_OF(beat), error);
}

static Box fit_spitter(const Level *level, Thing *spitter)
{
    drop_to_floor(level, spitter);
    const Point middle = box_centre(spitter->box);
    const Box mouth = {middle.x, middle.y, 1, 1};
    if (!spitter->aimed)
        spitter->facing = clearance(level, mouth, TOWARD_LEFT, FULL_CELL) < FULL_CELL ? TOWARD_RIGHT
                                                                                      : TOWARD_LEFT;
    spitter->range = clearance(level, mouth, spitter->facing, spitter->range);
    const Box end = box_moved(spitter->box, direction_step(spitter->facing).x * spitter->range, 0);
    return box_union(spitter->box, end);
}

/* Leaves the part of its area that lies against what holds it. */
static void fit_spring(const Level *level, Thing *spring)
{
    Box *box = &spring->box;
    if (!spring->aimed)
        spring->facing = level_mounting(level, level_cell_at(level, box_centre(*box)));
    const Point step = direction_step(spring->facing);
    if (step.x)
        *box = (Box){step.x > 0 ? box->x : box->x + box->w - SPRING_DEPTH, box->y, SPRING_DEPTH,
                     box->h};
    else
        *box = (Box){box->x, step.y > 0 ? box->y : box->y + box->h - SPRING_DEPTH, box->w,
                     SPRING_DEPTH};
}

/* The thing's box and the air above it, up to a height. */
static Box column_above(const Level *level, Box box, int height)
{
    const Box top = {box_centre(box).x, box.y, 1, 1};
    return box_union(box, box_moved(box, 0, -clearance(level, top, TOWARD_UP, height - box.h)));
}

/* Finds the least shift that frees a player at `corner`. Half cells are narrower than the player,
 * and objects from editors lie off the grid. */
static bool find_room(const Level *level, Point corner, const char *what, Point *shift,
                      Error *error)
{
    const Box box = {corner.x, corner.y, PLAYER_WIDTH, PLAYER_HEIGHT};
    for (int distance = 0; distance < FULL_CELL; distance++) {
        for (int up = 0; up <= distance; up++) {
            for (int side = -1; side <= 1; side += 2) {
                *shift = (Point){side * (distance - up), -up};
                if (!is_blocked(level, box_moved(box, shift->x, shift->y)))
                    return true;
            }
        }
    }
    const Cell cell = level_cell_at(level, box_centre(box));
    return error_set(error, "the %s at cell %d,%d has no room for the %dx%d player", what, cell.x,
                     cell.y, PLAYER_WIDTH, PLAYER_HEIGHT);
}

static bool fit_thing(const Level *level, Thing *thing, Error *error)
{
    Point shift;
    if (thing_kind_walks(thing->kind) && !fit_walker(level, thing, error))
        return false;
    switch (thing->kind) {
    case THING_SPRING:
        fit_spring(level, thing);
        break;
    case THING_SPITTER:
        thing->reach = fit_spitter(level, thing);
        return true;
    case THING_CHECKPOINT:
        if (!find_room(level, level_standing_in(thing->box), "checkpoint", &shift, error))
            return false;
        thing->box = box_moved(thing->box, shift.x, shift.y);
        thing->reach = column_above(level, thing->box, CHECKPOINT_HEIGHT);
        return true;
    case THING_GOAL:
        thing->reach = column_above(level, thing->box, GOAL_HEIGHT);
        return true;
    case THING_CHASE:
    case THING_SCROLL:
        if (thing->box.y <= 0 && direction_is_across(thing->facing))
            thing->reach = box_union(thing->box, box_moved(thing->box, 0, -SKY_HEIGHT));
        return true;
    default:
        break;
    }
    thing->reach = route_sweep(&thing->route, thing->box);
    return true;
}

bool level_fit(Level *level, Error *error)
{
    const Point start = {level->start.x + level->start_offset.x,
                         level->start.y + level->start_offset.y};
    Point shift;
    if (!find_room(level, start, "start", &shift, error))
        return false;
    level->start = (Point){start.x + shift.x, start.y + shift.y};

    for (int id = 0; id < level->thing_count; id++)
        if (!fit_thing(level, &level->things[id], error))
            return false;
    return true;
}
