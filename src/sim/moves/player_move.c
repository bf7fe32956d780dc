#include "sim/collide.h"
#include "sim/moves/moves.h"
#include "sim/things/platform.h"
#include "sim/tuning.h"

/* `carried` says that a platform has already moved the player during this tick. */
static void travel(Step *step, bool carried)
{
    Player *player = step->player;
    const Fixed own = player->velocity.x;
    const Fixed across = own + player->drift + (carried ? 0 : player->lift.x);
    if (across && !collide_move_x(step, across)) {
        if (player->riding == NO_THING)
            player->lift.x = 0;
        /* Enough speed is left to stay at the wall against wind or a platform, or to leave it. */
        player->velocity.x =
            int_clamp(-player->drift - player->lift.x, int_min(own, 0), int_max(own, 0));
        player->timers[TIMER_KICK] = 0;
    }

    step->fall_speed = player->velocity.y;
    if (player->velocity.y && !collide_move_y(step, player->velocity.y)) {
        if (player->timers[TIMER_THRUST] && player->velocity.y < 0)
            step_emit(step, EVENT_BUMP, NO_THING);
        player->velocity.y = 0;
        player->timers[TIMER_THRUST] = 0;
    }
}

static void land(Step *step)
{
    Player *player = step->player;
    if (player->state == PLAYER_IN_AIR || player->state == PLAYER_ON_WALL)
        step_emit(step, EVENT_LAND, NO_THING);
    player->state = PLAYER_ON_GROUND;
    player->velocity.y = 0;
    player->timers[TIMER_THRUST] = player->timers[TIMER_LAUNCH] = player->timers[TIMER_KICK] = 0;
    player->timers[TIMER_COYOTE] = player->timers[TIMER_WALL_COYOTE] = 0;
    if (player->riding == NO_THING) {
        player->lift = (FixedPoint){0, 0};
        player->position.y = fixed_from_int(fixed_floor(player->position.y));
    }
}

/* Decides what the player is on, now that it has moved. */
static void settle(Step *step)
{
    Player *player = step->player;
    const bool riding = platform_catch(step);
    if (player->state == PLAYER_ON_LADDER) {
        if (input_y(step->input) >= 0 && !step->dropping && collide_supported(step))
            land(step);
        return;
    }
    if (riding || (player->velocity.y >= 0 && collide_supported(step))) {
        land(step);
        return;
    }

    /* The timers lose a tick before anything reads them. */
    const uint8_t grace = (uint8_t)(step->world->rules.coyote_ticks + 1);
    if (player->state == PLAYER_ON_GROUND) {
        player->timers[TIMER_COYOTE] = grace;
        /* Down finds the one-cell holes that a run would skip over. */
        if (input_y(step->input) > 0)
            player->velocity.y = DROP_SPEED;
    }
    const int side = input_x(step->input);
    const bool sliding = side && player->velocity.y > 0 && collide_wall(step, side, 1);
    player->state = sliding ? PLAYER_ON_WALL : PLAYER_IN_AIR;
    if (sliding) {
        player->wall = (int8_t)side;
        player->timers[TIMER_WALL_COYOTE] = grace;
    }
}

void player_move(Step *step)
{
    const bool carried = platform_carry(step);
    if (!player_in_play(step->player))
        return;
    if (!move_climb(step)) {
        move_run(step);
        if (!move_in_wind(step))
            move_fall(step);
    }
    move_dig(step);
    move_jump(step);
    travel(step, carried);
    settle(step);
}
