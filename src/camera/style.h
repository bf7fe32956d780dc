/* The styles: each is one row of parameters for the same pipeline. */
#pragma once

#include "level/camera_rig.h"

typedef struct {
    double of[PARAMETER_COUNT][AXIS_COUNT];
} Parameters;

/* The row of the rig's style, with the rig's changes. */
Parameters style_parameters(const CameraRig *rig);
