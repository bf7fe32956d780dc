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

/* `allowed` holds the centres that the view may have. */
void track_step(Track *track, const Parameters *parameters, Axis axis, double aim, Span allowed);
