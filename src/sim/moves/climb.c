/* Taking hold of a ladder, climbing it and letting go. */
#include "sim/moves/moves.h"
#include "sim/tuning.h"

/* Finds the highest rung behind the player, in the `height` units from `top` down. */
static bool find_rung(const Step *step, int top, int height, Cell *rung)
{
    const Box spine = {box_centre(player_box(step->player)).x - GRASP / 2, top, GRASP, height};
    const CellRange cells = level_cells_under(step->level, spine);
    FOR_EACH_CELL (cell, cells) {
        *rung = cell;
        if (level_is_ladder(step->level, cell))
            return true;
    }
    return false;
}

/* The nearest x at which the player is within the rails, which may be several cells apart. */
static Fixed within_rails(const Step *step, Cell rung)
{
    const Level *level = step->level;
    Cell left = rung;
    Cell right = rung;
    for (int width = 0; width < FULL_CELL; width += level->cell) {
        left.x -= level_is_ladder(level, cell_toward(left, TOWARD_LEFT));
        right.x += level_is_ladder(level, cell_toward(right, TOWARD_RIGHT));
    }
    const Box rails = box_union(level_cell_box(level, left), level_cell_box(level, right));
    const Fixed middle = fixed_from_int(level_standing_in(rails).x);
    const Fixed slack = fixed_from_int(int_max(rails.w - FULL_CELL, 0) / 2);
    return int_clamp(step->player->position.x, middle - slack, middle + slack);
}

/* Up takes hold anywhere, Down only from a floor. */
static bool wants_to_grab(const Step *step)
{
    const Player *player = step->player;
    const int way = input_y(step->input);
    if (player->timers[TIMER_NO_GRAB] || step->input & BUTTON_DIG)
        return false;
    return way < 0 || (way > 0 && player->state == PLAYER_ON_GROUND);
}

static void climb(Step *step, Cell rung)
{
    Player *player = step->player;
    player->state = PLAYER_ON_LADDER;
    player->riding = NO_THING;
    player->lift = (FixedPoint){0, 0};
    player->drift = 0;
    player->timers[TIMER_THRUST] = player->timers[TIMER_LAUNCH] = player->timers[TIMER_KICK] = 0;

    const int side = input_x(step->input);
    const int way = input_y(step->input);
    if (side)
        player->facing = (int8_t)side;
    const Fixed across =
        way ? within_rails(step, rung) - player->position.x : side * CLIMB_SIDE_SPEED;
    player->velocity.x = int_clamp(across, -CLIMB_SIDE_SPEED, CLIMB_SIDE_SPEED);

    /* The feet stop on the top rung, with no hop. */
    const Fixed to_top = fixed_from_int(rung.y * step->level->cell) - player_feet(player);
    player->velocity.y = way < 0 ? int_max(-CLIMB_SPEED, to_top) : way * CLIMB_SPEED;
}

bool move_climb(Step *step)
{
    Player *player = step->player;
    const Box box = player_box(player);
    const bool was_on = player->state == PLAYER_ON_LADDER;
    const int way = input_y(step->input);
    if (!was_on && !wants_to_grab(step))
        return false;

    /* Ledges give way while the ladder goes on below where this tick can take the feet. */
    Cell rung;
    step->dropping = way > 0 && find_rung(step, box.y + box.h + CLIMB_LOOK, 1, &rung);
    if (step->dropping || ((was_on || way < 0) && find_rung(step, box.y, box.h, &rung))) {
        climb(step, rung);
        return true;
    }
    if (was_on) {
        player->state = PLAYER_IN_AIR;
        player->velocity.y = 0;
        player->timers[TIMER_COYOTE] = (uint8_t)step->world->rules.coyote_ticks;
    }
    return false;
}
