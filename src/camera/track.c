#include "camera/track.h"

/* Less than this is no gap and no movement, so that every style comes fully to rest. */
constexpr double NOTHING = 1e-5;

Track track_at(double centre)
{
    return (Track){.centre = centre, .aim = centre};
}

double track_lag(const Parameters *parameters, Axis axis)
{
    return parameters->of[PARAMETER_SOFTEN][axis] + 1 / parameters->of[PARAMETER_EASE][axis] - 1;
}

Track track_under_way(const Parameters *parameters, Axis axis, double aim, double speed,
                      Span allowed)
{
    return (Track){.centre = span_clamp(allowed, aim - speed * track_lag(parameters, axis)),
                   .aim =
                       span_clamp(allowed, aim - speed * parameters->of[PARAMETER_SOFTEN][axis])};
}

void track_step(Track *track, const Parameters *parameters, Axis axis, double aim, Span allowed)
{
    const double soften = parameters->of[PARAMETER_SOFTEN][axis];
    const double momentum = parameters->of[PARAMETER_MOMENTUM][axis];
    const double window = parameters->of[PARAMETER_WINDOW][axis];
    const double ease = parameters->of[PARAMETER_EASE][axis];
    const double speed = parameters->of[PARAMETER_SPEED][axis];

    /* A softened aim is clamped first, so that the view slows down for an edge. */
    const Span reachable = {allowed.low - window, allowed.high + window};
    track->aim = soften > 0 ? glide(track->aim, span_clamp(reachable, aim), 1 / (1 + soften)) : aim;

    double centre = track->centre;
    if (fabs(track->moved) > NOTHING)
        centre += track->moved * momentum;

    const double goal = span_clamp(span_around(track->aim, window), centre);
    centre = fabs(goal - centre) > NOTHING ? centre + (goal - centre) * ease : goal;
    if (speed > 0)
        centre = span_clamp(span_around(track->centre, speed), centre);

    centre = span_clamp(allowed, centre);
    track->moved = centre - track->centre;
    track->centre = centre;
}
