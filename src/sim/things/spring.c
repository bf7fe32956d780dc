/* Springs throw the player the way that they face, as far whether or not jump is held. */
#include "sim/collide.h"
#include "sim/things/behaviour.h"
#include "sim/tuning.h"

/* One that faces up answers only to feet, so that lifting them to its top is a small step. */
static bool is_pressed(const Step *step, const Thing *spring)
{
    const Player *player = step->player;
    const Box box = player_box(player);
    if (!box_overlaps(box, spring->box))
        return false;
    if (spring->facing == TOWARD_UP)
        return box.y + box.h <= spring->box.y + spring->box.h;
    if (spring->facing == TOWARD_DOWN)
        return player->velocity.y < FALL_CAP;
    return direction_step(spring->facing).x * player->velocity.x <= WALL_JUMP_SPEED;
}

static void meet(Step *step, int id)
{
    Player *player = step->player;
    const Thing *spring = step_thing(step, id);
    if (!is_pressed(step, spring))
        return;

    const Point way = direction_step(spring->facing);
    if (way.x) {
        step_launch(step, JUMP_SPEED, WALL_THRUST_TICKS, SPRING_RISE_TICKS);
        player->facing = (int8_t)way.x;
        player->velocity.x = way.x * SPRING_SIDE_SPEED;
        player->timers[TIMER_KICK] = SPRING_KICK_TICKS;
    } else if (way.y < 0) {
        step_launch(step, SPRING_SPEED, SPRING_TICKS, SPRING_RISE_TICKS);
        collide_move_y(step, fixed_from_int(spring->box.y) - player_feet(player));
    } else {
        step_launch(step, -FALL_CAP, 0, 0);
    }
    player->lift.x = 0;
    player->timers[TIMER_BUFFER] = 0;
    step_emit(step, EVENT_SPRING, id);
}

const Behaviour SPRING = {.meet = meet};
