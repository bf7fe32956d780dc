#include "sim/moves/moves.h"
#include "sim/tuning.h"

/* How fast the speed across changes, when the player steers toward `side`. */
static Fixed grip(const Step *step, int side)
{
    const Player *player = step->player;
    const Fixed speed = player->velocity.x * side;
    if (player->state != PLAYER_ON_GROUND)
        return side == 0 ? AIR_BRAKE : speed > RUN_SPEED ? AIR_DRAG : AIR_STEER;
    const int ticks = step->level->run_ticks;
    const Fixed gain = (RUN_SPEED + ticks - 1) / ticks;
    return side == 0 ? int_max(gain, RUN_BRAKE) : speed < 0 ? int_max(gain, RUN_TURN) : gain;
}

void move_run(Step *step)
{
    Player *player = step->player;
    const int side = player->timers[TIMER_KICK] ? player->facing : input_x(step->input);
    if (side)
        player->facing = (int8_t)side;
    player->velocity.x = int_approach(player->velocity.x, side * RUN_SPEED, grip(step, side));

    /* What a platform lent lasts through a jump, unless the player steers against it. */
    if (player->riding == NO_THING && side * player->lift.x < 0)
        player->lift.x = int_approach(player->lift.x, 0, AIR_BRAKE);
}
