#include "camera/shake.h"

static const double TRAUMA[EVENT_KIND_COUNT] = {
    [EVENT_DIE] = 0.8,    [EVENT_CHASE] = 0.9, [EVENT_SWITCH] = 0.55,
    [EVENT_UNLOCK] = 0.5, [EVENT_STOMP] = 0.4, [EVENT_DIG] = 0.25,
};
constexpr double TRAUMA_DECAY = 1.0 / 36; /* A tick. */

constexpr int SOFT_DROP = 68;  /* Units. Any jump on flat ground lands without a bump. */
constexpr int HARD_DROP = 160; /* The drop that gives the whole bump. */
constexpr int BUMP_TICKS = 14;

/* Two waves that never fall into step: smooth from tick to tick, and within 1 of zero. */
static double wobble(int ticks, double phase)
{
    return 0.6 * sin(1.31 * ticks + phase) + 0.4 * sin(2.17 * ticks + 2 * phase);
}

static void feel_landing(Shake *shake, const Sight *sight)
{
    const double y = sight->player.y, drop = y - shake->peak;
    shake->bump_ticks = int_max(shake->bump_ticks - 1, 0);
    if (drop > SOFT_DROP && sight_has_event(sight, EVENT_LAND)) {
        shake->bump = fmin(1, drop / HARD_DROP);
        shake->bump_ticks = BUMP_TICKS;
    }
    shake->peak = sight->world->player.state == PLAYER_IN_AIR ? fmin(shake->peak, y) : y;
}

WorldPoint shake_step(Shake *shake, const Sight *sight, const Parameters *parameters)
{
    if (sight->fresh) {
        *shake = (Shake){.peak = sight->player.y};
        return (WorldPoint){0, 0};
    }
    const Events *events = &sight->world->events;
    shake->trauma = fmax(0, shake->trauma - TRAUMA_DECAY);
    for (int i = 0; i < events->count; i++)
        shake->trauma = fmin(1, shake->trauma + TRAUMA[events->list[i].kind]);
    shake->ticks = shake->trauma > 0 ? shake->ticks + 1 : 0;
    feel_landing(shake, sight);

    const double *reach = parameters->of[PARAMETER_SHAKE];
    const double strength = shake->trauma * shake->trauma;
    const double left = (double)shake->bump_ticks / BUMP_TICKS;
    const double dip = shake->bump * sin(M_PI * left * left); /* Quickly down, slowly back. */
    return (WorldPoint){reach[AXIS_X] * strength * wobble(shake->ticks, 0),
                        reach[AXIS_Y] * strength * wobble(shake->ticks, 2) +
                            parameters->of[PARAMETER_BUMP][AXIS_Y] * dip};
}
