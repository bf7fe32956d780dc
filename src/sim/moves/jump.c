/* Leaving the ground or a wall, and coming down again. */
#include <stdlib.h>

#include "sim/collide.h"
#include "sim/moves/moves.h"
#include "sim/tuning.h"

void move_fall(Step *step)
{
    Player *player = step->player;
    const bool holding = step->input & BUTTON_JUMP || player->timers[TIMER_LAUNCH];
    if (!holding)
        player->timers[TIMER_THRUST] = 0;
    if (player->timers[TIMER_THRUST] || player->state == PLAYER_ON_GROUND)
        return;

    Fixed *speed = &player->velocity.y;
    Fixed gravity = GRAVITY;
    if (holding && abs(*speed) <= APEX_SPEED)
        gravity = APEX_GRAVITY;
    else if (!holding && *speed < 0)
        gravity = CUT_GRAVITY;
    *speed =
        int_approach(*speed, player->state == PLAYER_ON_WALL ? SLIDE_SPEED : FALL_CAP, gravity);
}

static bool drop_through(Step *step)
{
    Player *player = step->player;
    const bool held_up = player->state == PLAYER_ON_GROUND || player->state == PLAYER_ON_LADDER;
    if (input_y(step->input) <= 0 || !held_up || collide_blocked(step, 0, 1))
        return false;
    step->dropping = true;
    step_launch(step, -(DROP_SPEED + int_max(player->lift.y, 0)), 0, 0);
    step_emit(step, EVENT_DROP, NO_THING);
    return true;
}

static bool jump_up(Step *step)
{
    Player *player = step->player;
    if (player->state == PLAYER_ON_LADDER)
        player->timers[TIMER_NO_GRAB] = NO_GRAB_TICKS;
    else if (player->state != PLAYER_ON_GROUND && !player->timers[TIMER_COYOTE])
        return false;
    step_launch(step, JUMP_SPEED - int_min(player->lift.y, 0), JUMP_THRUST_TICKS, JUMP_LEAST_TICKS);
    step_emit(step, EVENT_JUMP, NO_THING);
    return true;
}

static int wall_to_kick(const Step *step)
{
    const Player *player = step->player;
    if (collide_wall(step, player->facing, WALL_REACH))
        return player->facing;
    if (collide_wall(step, -player->facing, WALL_REACH))
        return -player->facing;
    return player->timers[TIMER_WALL_COYOTE] ? player->wall : 0;
}

static bool jump_off_wall(Step *step)
{
    Player *player = step->player;
    const int wall = wall_to_kick(step);
    if (!wall)
        return false;
    step_launch(step, JUMP_SPEED, WALL_THRUST_TICKS, JUMP_LEAST_TICKS);
    player->wall = (int8_t)wall;
    player->facing = (int8_t)-wall;
    player->velocity.x = -wall * WALL_JUMP_SPEED;
    player->lift.x = 0;
    player->timers[TIMER_KICK] = WALL_KICK_TICKS;
    const Point middle = box_centre(player_box(player));
    step_emit_at(step, EVENT_WALL_JUMP, (Point){middle.x + wall * PLAYER_WIDTH / 2, middle.y},
                 NO_THING);
    return true;
}

void move_jump(Step *step)
{
    uint8_t *buffer = &step->player->timers[TIMER_BUFFER];
    if (step->pressed & BUTTON_JUMP)
        *buffer = (uint8_t)(step->world->rules.buffer_ticks + 1);
    if (*buffer && (drop_through(step) || jump_up(step) || jump_off_wall(step)))
        *buffer = 0;
}
