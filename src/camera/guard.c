#include "camera/guard.h"

#include "camera/probe.h"

constexpr int NOTICE_TICKS = 22;
constexpr double GIVE_EASE = 0.2;
constexpr double GIVE_SPEED = 3.0; /* Units a tick, on top of the player's own speed. */

/* How far `value` must move to be within the span. */
static double shortfall(Span span, double value)
{
    return span_clamp(span, value) - value;
}

/* The way along the axis that has this sign. */
static Direction side_of(Axis axis, double sign)
{
    const Direction forward = axis == AXIS_X ? TOWARD_RIGHT : TOWARD_DOWN;
    return sign > 0 ? forward : direction_opposite(forward);
}

/* How far the player is about to go before something stops it. */
static double expected_travel(const Sight *sight, Axis axis)
{
    const double y = sight->player.y;
    double reach = on_axis(sight->velocity, axis) * NOTICE_TICKS;
    if (axis == AXIS_Y && reach > 0)
        reach = probe_floor(sight, reach, false) - y;
    else if (axis == AXIS_Y && sight->world->player.state == PLAYER_IN_AIR)
        reach = probe_apex(sight) - y;
    return copysign(probe_wall(sight, side_of(axis, reach), fabs(reach)), reach);
}

/* The least centre, toward `sign`, that keeps the player in view once it has gone `travel`.
 * A room's wall is like the level's edge: the view need not leave its bounds to see past it. */
static double least_centre(const Shot *shot, const Sight *sight, Axis axis, double zoom, int sign,
                           double travel)
{
    const double strict = span_end(shot_guard(shot, sight, axis, zoom), -sign) + travel;
    const double past_bounds =
        (strict - span_end(shot_bounds(shot, sight, axis, zoom), sign)) * sign;
    if (past_bounds <= 0)
        return strict;
    const double reach = shot->parameters.of[PARAMETER_MARGIN][axis] + fmax(travel * sign, 0);
    return strict - sign * fmin(past_bounds, reach - probe_wall(sight, side_of(axis, sign), reach));
}

static Span safe_centres(const Shot *shot, const Sight *sight, Axis axis, double zoom,
                         double excuse, double travel)
{
    return (Span){least_centre(shot, sight, axis, zoom, 1, travel) - excuse,
                  least_centre(shot, sight, axis, zoom, -1, travel) + excuse};
}

void guard_excuse(Guard *guard, const Shot *shot, const Sight *sight, Axis axis, Pose from)
{
    const double centre = from.centre[axis];
    *guard = (Guard){.strayed =
                         fabs(shortfall(safe_centres(shot, sight, axis, from.zoom, 0, 0), centre)),
                     .centre = centre};
}

double guard_step(Guard *guard, const Shot *shot, const Sight *sight, Axis axis, Pose pose,
                  double blended)
{
    const double centre = pose.centre[axis];
    if (sight->fresh)
        *guard = (Guard){.centre = centre};
    const double excuse = guard->strayed * (1 - blended);

    /* Left alone, a style looks ahead for itself. And a view that is already going the player's
     * way needs that much less. */
    const bool held_back = shot->mark != NO_MARK || blended < 1;
    const double travel = held_back ? expected_travel(sight, axis) : 0;
    const double own = span_clamp((Span){fmin(travel, 0), fmax(travel, 0)},
                                  (centre - guard->centre) * NOTICE_TICKS);
    const double needed =
        shortfall(safe_centres(shot, sight, axis, pose.zoom, excuse, travel), centre + own);
    guard->centre = centre;

    if (sight->fresh)
        guard->needed = guard->softened = guard->give = needed;
    const double speed = GIVE_SPEED + fabs(on_axis(sight->velocity, axis));
    guard->needed = span_clamp(span_around(guard->needed, speed), needed);
    guard->softened = glide(guard->softened, guard->needed, GIVE_EASE);
    guard->give = glide(guard->give, guard->softened, GIVE_EASE);
    return span_clamp(safe_centres(shot, sight, axis, pose.zoom, excuse, 0), centre + guard->give);
}
