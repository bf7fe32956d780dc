/* The camera does the same thing across and down, so most of it is written for one axis. */
#pragma once

#include <math.h>

#include "base/direction.h"
#include "level/camera_rig.h"

typedef struct {
    double low, high;
} Span;

constexpr Span EVERYWHERE = {-INFINITY, INFINITY};

/* Where a camera is and how much it shows. */
typedef struct {
    double centre[AXIS_COUNT];
    double zoom;
} Pose;

static inline double on_axis(WorldPoint point, Axis axis)
{
    return axis == AXIS_X ? point.x : point.y;
}

static inline Axis direction_axis(Direction direction)
{
    return direction_is_across(direction) ? AXIS_X : AXIS_Y;
}

static inline Span box_span(Box box, Axis axis)
{
    return axis == AXIS_X ? (Span){box.x, box.x + box.w} : (Span){box.y, box.y + box.h};
}

static inline Span span_around(double middle, double reach)
{
    return (Span){middle - reach, middle + reach};
}

static inline double span_middle(Span span)
{
    return (span.low + span.high) / 2;
}

static inline double span_end(Span span, int sign)
{
    return sign > 0 ? span.high : span.low;
}

static inline double span_clamp(Span span, double value)
{
    return real_clamp(value, span.low, span.high);
}

/* From the view's centre to its edge, in units. */
static inline double half_view(Axis axis, double zoom)
{
    return (axis == AXIS_X ? VIEW_WIDTH : VIEW_HEIGHT) / (2 * zoom);
}

/* The world point at the view's top-left corner. */
static inline WorldPoint pose_corner(Pose pose)
{
    return (WorldPoint){pose.centre[AXIS_X] - half_view(AXIS_X, pose.zoom),
                        pose.centre[AXIS_Y] - half_view(AXIS_Y, pose.zoom)};
}

/* The centres from which the view stays within `room`: only its middle, if the view is larger. */
static inline Span centres_within(Box room, Axis axis, double zoom)
{
    const Span span = box_span(room, axis);
    return span_around(span_middle(span),
                       fmax(0, (span.high - span.low) / 2 - half_view(axis, zoom)));
}

/* From 0 to 1 as `share` goes from 0 to 1, with no speed or acceleration at either end. */
static inline double smooth_step(double share)
{
    const double t = real_clamp(share, 0, 1);
    return t * t * t * (10 + t * (6 * t - 15));
}

/* Closes `share` of the gap, but never so slowly that it fails to arrive. */
static inline double glide(double value, double goal, double share)
{
    const double least = 0.01;
    return span_clamp(span_around(value, fmax(least, fabs(goal - value) * share)), goal);
}
