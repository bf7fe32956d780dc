#include "platform/pacer.h"

#include <math.h>

#include "base/geometry.h"

/* The share of what is owed that each punctual frame forgives. A display within about 0.8% of its
 * stated rate, such as 59.94 Hz, so sets the game's pace and never needs an uneven step. */
constexpr double FORGIVEN = 1.0 / 64;

/* With vsync the limiter aims this much early, so that the display does the pacing if it can. */
constexpr double VSYNC_LEAD = 0.002;

/* Ticks a frame by which drawing creeps up on the newest tick, where frames and ticks are alike. */
constexpr double CREEP = 0.01;

/* How far the game moves on, in frames: exactly one unless the clock strays by over half of one,
 * because the display shows frames evenly however much the readings jitter. */
static double frames_to_advance(Pacer *pacer, double elapsed, double period)
{
    const double owed = pacer->owed + elapsed - period;
    const bool punctual = fabs(owed) < period / 2;
    pacer->owed = punctual ? owed * (1 - FORGIVEN) : 0;
    return punctual ? 1 : fmax(0, 1 + owed / period);
}

Pace pacer_frame(Pacer *pacer, double now, Display display, int speed)
{
    const double period = 1.0 / display.hertz;
    if (!pacer->started)
        *pacer = (Pacer){.deadline = now, .last = now - period, .blend = 1, .started = true};

    const double ticks_a_frame = (double)(TICKS_PER_SECOND * speed) / (display.hertz * FULL_SPEED);
    const double frames = frames_to_advance(pacer, now - pacer->last, period);
    double reach = pacer->blend + fmin(frames * ticks_a_frame, CATCH_UP_TICKS);
    if (frames == 1 && ticks_a_frame == 1)
        reach = fmin(reach + CREEP, 2); /* At a blend of 1, a key press shows a frame sooner. */
    const int ticks = (int)ceil(reach) - 1;
    pacer->blend = reach - ticks;

    const double interval = period * (display.vsync ? 1 - VSYNC_LEAD : 1);
    pacer->deadline = fmax(pacer->deadline + interval, now + interval / 2);
    pacer->last = now;
    return (Pace){ticks, pacer->blend};
}
