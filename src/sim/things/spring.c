/* Springs throw the player the way that they face, as far whether or not jump is held. */
#include "sim/things/behaviour.h"
#include "sim/tuning.h"

static void meet(Step *step, int id)
{
    Player *player = step->player;
    const Thing *spring = step_thing(step, id);
    const Point way = direction_step(spring->facing);
    const bool leaving = way.x * player->velocity.x > WALL_JUMP_SPEED ||
                         way.y * player->velocity.y > JUMP_SPEED + GRAVITY;
    if (leaving || !step_touches(step, spring->box))
        return;

    if (way.x) {
        step_launch(step, JUMP_SPEED, WALL_THRUST_TICKS, SPRING_RISE_TICKS);
        player->facing = (int8_t)way.x;
        player->velocity.x = way.x * SPRING_SIDE_SPEED;
        player->timers[TIMER_KICK] = SPRING_KICK_TICKS;
    } else if (way.y < 0) {
        step_launch(step, SPRING_SPEED, SPRING_TICKS, SPRING_RISE_TICKS);
    } else {
        step_launch(step, -FALL_CAP, 0, 0);
    }
    player->lift.x = 0;
    player->timers[TIMER_BUFFER] = 0;
    step_emit(step, EVENT_SPRING, id);
}

const Behaviour SPRING = {.meet = meet};
