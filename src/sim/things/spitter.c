/* Spitters swell and then shoot, to a steady beat. The answer is timing. */
#include "sim/things/behaviour.h"
#include "sim/things/enemy.h"

#define SHOT_SPEED FIXED(1.5)

int spitter_age(const Thing *spitter, int clock)
{
    /* Unless its phase says otherwise, it starts to swell as the player appears. */
    return floor_mod(clock + spitter->phase - SHOT_WARNING, spitter->period);
}

bool spitter_shot(const Thing *spitter, int clock, FixedPoint *middle)
{
    const int age = spitter_age(spitter, clock);
    const Point mouth = box_centre(spitter->box);
    const Fixed flown = age * SHOT_SPEED;
    *middle = (FixedPoint){fixed_from_int(mouth.x) + direction_step(spitter->facing).x * flown,
                           fixed_from_int(mouth.y)};
    /* No shot is in the air from before a respawn. */
    return age <= clock && flown < fixed_from_int(spitter->range);
}

static void meet(Step *step, int id)
{
    FixedPoint shot;
    if (enemy_meet_from_above(step, id))
        step_remove(step, id, EVENT_STOMP);
    else if (spitter_shot(step_thing(step, id), step->world->clock, &shot))
        enemy_strike(step, id,
                     box_grown((Box){fixed_floor(shot.x), fixed_floor(shot.y), 0, 0}, SHOT_SIZE / 2,
                               SHOT_SIZE / 2));
}

const Behaviour SPITTER = {.meet = meet};
