#include "sim/step.h"

#include "sim/tuning.h"

void step_emit_at(Step *step, EventKind kind, Point at, int thing)
{
    Events *events = &step->world->events;
    /* The camera and the screens rely on seeing the last event: a death or a win. */
    events->count = int_min(events->count + 1, EVENT_LIMIT);
    events->list[events->count - 1] = (Event){kind, at, thing, step->fall_speed};
}

void step_emit(Step *step, EventKind kind, int thing)
{
    const Box player = player_box(step->player);
    const Point at = thing == NO_THING
                         ? (Point){box_centre(player).x, player.y + player.h}
                         : box_centre(thing_box(step_thing(step, thing), step->world->clock));
    step_emit_at(step, kind, at, thing);
}

void step_remove(Step *step, int thing, EventKind kind)
{
    thing_bits_add(step->world->gone, thing);
    step_emit(step, kind, thing);
}

void step_launch(Step *step, Fixed speed, int thrust, int least)
{
    Player *player = step->player;
    player->state = PLAYER_IN_AIR;
    player->riding = NO_THING;
    player->velocity.y = -speed;
    player->lift.y = 0;
    player->timers[TIMER_THRUST] = (uint8_t)thrust;
    player->timers[TIMER_LAUNCH] = (uint8_t)least;
    player->timers[TIMER_COYOTE] = player->timers[TIMER_WALL_COYOTE] = 0;
}

void step_kill(Step *step, int cause)
{
    Player *player = step->player;
    if (!player_in_play(player))
        return;
    player->state = PLAYER_DEAD;
    player->velocity = player->lift = (FixedPoint){0, 0};
    player->timers[TIMER_RESPAWN] = RESPAWN_TICKS;
    step->world->deaths++;
    step_emit_at(step, EVENT_DIE, box_centre(player_box(player)), cause);
}

void step_hurt(Step *step, int cause)
{
    if (!step->world->rules.invincible)
        step_kill(step, cause);
}
