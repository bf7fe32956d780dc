#include "sim/moves/moves.h"
#include "sim/tuning.h"

/* Looks for a ladder behind the middle of the player, moved down by `dy`. */
static bool find_ladder(const Step *step, int dy, Cell *ladder)
{
    enum { GRASP = 4 };
    const Box box = player_box(step->player);
    const Box spine = {box_centre(box).x - GRASP / 2, box.y + box.h / 2 + dy, GRASP, box.h / 2};
    const CellRange cells = level_cells_under(step->level, spine);
    FOR_EACH_CELL (cell, cells) {
        *ladder = cell;
        if (level_tile(step->level, cell) == TILE_LADDER)
            return true;
    }
    return false;
}

static bool wants_to_grab(const Step *step)
{
    const Player *player = step->player;
    const int way = input_y(step->input);
    if (player->timers[TIMER_NO_GRAB] || step->input & BUTTON_DIG)
        return false;
    return way < 0 || (way > 0 && player->state == PLAYER_ON_GROUND);
}

/* Going down from the ground needs a ladder under the feet, not one behind the back. */
static bool can_grab(const Step *step, Cell *ladder)
{
    return find_ladder(step, input_y(step->input) > 0 ? PLAYER_HEIGHT / 2 : 0, ladder);
}

bool move_climb(Step *step)
{
    Player *player = step->player;
    const int way = input_y(step->input);
    Cell ladder;
    if (player->state == PLAYER_ON_LADDER) {
        if (!find_ladder(step, 0, &ladder) && !(way > 0 && can_grab(step, &ladder))) {
            player->state = PLAYER_IN_AIR;
            player->velocity.y = 0;
            player->timers[TIMER_COYOTE] = (uint8_t)step->world->rules.coyote_ticks;
            return false;
        }
    } else if (!wants_to_grab(step) || !can_grab(step, &ladder)) {
        return false;
    }

    player->state = PLAYER_ON_LADDER;
    player->riding = NO_THING;
    player->lift = (FixedPoint){0, 0};
    player->drift = 0;
    player->timers[TIMER_THRUST] = player->timers[TIMER_LAUNCH] = player->timers[TIMER_KICK] = 0;

    const int side = input_x(step->input);
    if (side)
        player->facing = (int8_t)side;
    const Fixed centred = fixed_from_int(level_standing_in(level_cell_box(step->level, ladder)).x);
    player->velocity.x =
        way ? int_clamp(centred - player->position.x, -CLIMB_SIDE_SPEED, CLIMB_SIDE_SPEED)
            : side * CLIMB_SIDE_SPEED;
    player->velocity.y = way * CLIMB_SPEED;
    return true;
}
