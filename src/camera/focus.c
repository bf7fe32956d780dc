#include "camera/focus.h"

/* In units. */
constexpr int TRAIL = 24;       /* How far the aim is content to trail when a run begins. */
constexpr int FULL_RUN = 150;   /* The run after which it wants the whole lookahead. */
constexpr int CATCH_UP = 24;    /* The shortfall that adds the player's whole speed to the aim's. */
constexpr int SHAFT_WIDTH = 64; /* The widest crossing that a climb is expected to make. */
constexpr int GAIN_DISTANCE = 9; /* Over which the gain changes. */
constexpr double MOST_GAIN = 1.9;

static void notice_travel(Focus *focus, double x, double dx, double slack)
{
    if (focus->travelling && dx * focus->heading <= 0) {
        focus->travelling = false;
        focus->rest = x - dx;
        focus->gain = 0;
    }
    if (!focus->travelling && fabs(x - focus->rest) > slack) {
        const int heading = x > focus->rest ? 1 : -1;
        focus->run = slack + (heading == focus->heading ? focus->run : 0);
        focus->heading = heading;
        focus->travelling = true;
    }
}

static double wanted_lead(double run, double lookahead, bool climbing)
{
    const double trail = fmin(TRAIL, lookahead);
    const double lead = -trail + (lookahead + trail) * run / FULL_RUN;
    return climbing ? fmin(lead, fmax(run - SHAFT_WIDTH, 0) - SHAFT_WIDTH / 2.0 - CATCH_UP) : lead;
}

void focus_step(Focus *focus, const Sight *sight, const Parameters *parameters, double zoom,
                Span allowed, bool climbing)
{
    const double x = sight->player.x, step = fabs(sight->velocity.x);
    const double lookahead = parameters->of[PARAMETER_LOOKAHEAD][AXIS_X] / zoom;
    const double slack = parameters->of[PARAMETER_SLACK][AXIS_X];
    if (sight->fresh)
        *focus = (Focus){.aim = x, .rest = x};
    notice_travel(focus, x, sight->velocity.x, slack);

    if (focus->travelling) {
        focus->run = fmin(focus->run + step, FULL_RUN);
        const double wanted = wanted_lead(focus->run, lookahead, climbing);
        const double lead = (focus->aim - x) * focus->heading + step;
        const double gain = real_clamp(1 + (wanted - lead) / CATCH_UP, 0, MOST_GAIN);
        focus->gain += (gain - focus->gain) * fmin(1, step / GAIN_DISTANCE);
        /* The lead may arrive at the lookahead but not pass it. */
        focus->aim += focus->heading * fmin(step * focus->gain, step + fmax(0, lookahead - lead));
    }
    const Span near = span_around(x, lookahead + slack + CATCH_UP);
    focus->aim = span_clamp(allowed, span_clamp(near, focus->aim));
}
