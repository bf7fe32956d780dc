/* The pipeline after the aim, on one axis: window, ease, clamp. */
#pragma once

#include "camera/span.h"
#include "camera/style.h"

typedef struct {
    double centre;
    double moved; /* In the last tick. */
    double aim;   /* After softening. */
} Track;

/* At rest. */
Track track_at(double centre);

/* Ticks by which the centre trails an aim that moves steadily. */
double track_lag(const Parameters *parameters, Axis axis);

/* As if it had long been following an aim that moves at `speed`. */
Track track_under_way(const Parameters *parameters, Axis axis, double aim, double speed,
                      Span allowed);

/* `allowed` holds the centres that the view may have. */
void track_step(Track *track, const Parameters *parameters, Axis axis, double aim, Span allowed);
