#include "sim/collide.h"

#include "sim/tuning.h"

static inline bool meets_thing_or_side(const World *world, const Level *level,
                                       const ThingList *near, Box box)
{
    for (int i = 0; i < near->count; i++)
        if (box_overlaps(level->things[near->ids[i]].box, box) &&
            thing_is_solid(world, level, near->ids[i]))
            return true;
    return level_sides_block(level, box);
}

static inline bool is_solid(const World *world, const Level *level, const ThingList *near, Box box)
{
    const CellRange cells = level_cells_under(level, box);
    FOR_EACH_CELL (cell, cells)
        if (tile_blocks(world_tile(world, level, cell), level_cell_box(level, cell), box))
            return true;
    return meets_thing_or_side(world, level, near, box);
}

bool world_is_solid(const World *world, const Level *level, Box box)
{
    ThingList near;
    level_things_near(level, box, &near);
    return is_solid(world, level, &near, box);
}

bool collide_blocked(const Step *step, int dx, int dy)
{
    return is_solid(step->world, step->level, &step->near,
                    box_moved(player_box(step->player), dx, dy));
}

/* A ledge holds only feet that are exactly on its top, so a short jump never pops through. */
static bool supported_at(const Step *step, int dy)
{
    const Box box = box_moved(player_box(step->player), 0, dy);
    const CellRange under = level_cells_under(step->level, (Box){box.x, box.y + box.h, box.w, 1});
    if (!step->dropping && under.first.y * step->level->cell == box.y + box.h)
        FOR_EACH_CELL (cell, under)
            if (level_is_ledge(step->level, cell))
                return true;
    return collide_blocked(step, 0, dy + 1);
}

bool collide_supported(const Step *step)
{
    return supported_at(step, 0);
}

bool collide_wall(const Step *step, int side, int reach)
{
    /* Without the feet, which come this close to every slope. */
    Box body = box_moved(player_box(step->player), side * reach, 0);
    body.h -= CORNER_NUDGE;
    return !level_sides_block(step->level, body) &&
           is_solid(step->world, step->level, &step->near, body);
}

static void shift(Step *step, int dx, int dy)
{
    step->player->position.x += fixed_from_int(dx);
    step->player->position.y += fixed_from_int(dy);
}

/* One unit up is a slope. A few more save a jump that just fell short, unless Down says that the
 * player means to fall. */
static int step_height(const Step *step, int side)
{
    const Player *player = step->player;
    if (player->state == PLAYER_ON_LADDER)
        return CORNER_NUDGE;
    if (player->state == PLAYER_ON_GROUND || player->velocity.y < 0)
        return 1;
    if (input_y(step->input) <= 0)
        return CORNER_NUDGE;
    const bool at_slope = collide_blocked(step, 2 * side, -1);
    return at_slope ? 1 : 0;
}

static bool step_across(Step *step, int side)
{
    const Player *player = step->player;
    if (!collide_blocked(step, side, 0)) {
        shift(step, side, 0);
        if (player->state == PLAYER_ON_GROUND && player->riding == NO_THING &&
            !supported_at(step, 0) && supported_at(step, 1))
            shift(step, 0, 1);
        return true;
    }
    const int most = step_height(step, side);
    for (int up = 1; up <= most; up++) {
        if (!collide_blocked(step, side, -up)) {
            shift(step, side, -up);
            return true;
        }
    }
    return false;
}

static bool step_up(Step *step)
{
    const int heading = int_sign(step->player->velocity.x);
    for (int nudge = 0; nudge <= CORNER_NUDGE; nudge++) {
        for (int side = -1; side <= 1; side += 2) {
            if (side != -heading && !collide_blocked(step, side * nudge, -1)) {
                shift(step, side * nudge, -1);
                return true;
            }
        }
    }
    return false;
}

static bool step_along(Step *step, int side)
{
    if (side < 0)
        return step_up(step);
    if (collide_supported(step))
        return false;
    shift(step, 0, 1);
    return true;
}

static bool move(Step *step, Fixed *position, Fixed distance, bool (*step_once)(Step *, int side))
{
    const int side = int_sign(distance);
    const Fixed target = *position + distance;
    while (fixed_floor(*position) != fixed_floor(target)) {
        if (!step_once(step, side)) {
            *position = fixed_from_int(fixed_floor(*position));
            return false;
        }
    }
    *position = target;
    return true;
}

/* Goes all the way along one axis at once, if there is only air on the way and in the unit beyond
 * that a move ends by looking at. Most of the solver's ticks are spent so. */
static inline bool glide(Step *step, FixedPoint by)
{
    FixedPoint *at = &step->player->position;
    const FixedPoint to = {at->x + by.x, at->y + by.y};
    const Box end = {fixed_floor(to.x), fixed_floor(to.y), PLAYER_WIDTH + (by.x > 0),
                     PLAYER_HEIGHT + (by.x == 0)};
    const Box swept = box_union(player_box(step->player), end);
    const CellRange cells = level_cells_under(step->level, swept);
    FOR_EACH_CELL (cell, cells)
        if (level_tile(step->level, cell) != TILE_AIR)
            return false;
    if (meets_thing_or_side(step->world, step->level, &step->near, swept))
        return false;
    *at = to;
    return true;
}

bool collide_move_x(Step *step, Fixed distance)
{
    Fixed *x = &step->player->position.x;
    if (step->player->state != PLAYER_ON_GROUND && glide(step, (FixedPoint){distance, 0}))
        return true;
    if (!move(step, x, distance, step_across))
        return false;
    /* A fraction of a unit into a wall would show as a tremble: take a whole step or none. */
    if (distance <= 0 || *x % FIXED_ONE == 0 || !collide_blocked(step, 1, 0) ||
        !collide_blocked(step, 1, -1))
        return true;
    *x = fixed_from_int(fixed_floor(*x));
    return step_across(step, 1);
}

bool collide_move_y(Step *step, Fixed distance)
{
    Fixed *y = &step->player->position.y;
    if (glide(step, (FixedPoint){0, distance}))
        return true;
    if (!move(step, y, distance, step_along))
        return false;
    if (distance < 0 || !collide_supported(step))
        return true;
    *y = fixed_from_int(fixed_floor(*y));
    return false;
}
