#include "camera/style.h"

#define BOTH(value) {value, value}

/* What a row leaves out is 0, which switches that step off. */
static const Parameters STYLES[CAMERA_STYLE_COUNT] = {
    [CAMERA_LOCK] = {{[PARAMETER_EASE] = BOTH(1)}},
    [CAMERA_FOLLOW] = {{[PARAMETER_EASE] = BOTH(0.1)}},
    [CAMERA_PREDICT] = {{[PARAMETER_PREDICT] = BOTH(15), [PARAMETER_EASE] = BOTH(0.0819)}},
    [CAMERA_WINDOW] = {{[PARAMETER_WINDOW] = {32, 24}, [PARAMETER_EASE] = BOTH(1)}},
    [CAMERA_LOOKAHEAD] = {{
        [PARAMETER_LOOKAHEAD] = {48, 0},
        [PARAMETER_EASE] = {1, 0.1},
        [PARAMETER_SPEED] = {3, 0},
    }},
    [CAMERA_MOMENTUM] = {{
        [PARAMETER_MOMENTUM] = BOTH(0.8),
        [PARAMETER_WINDOW] = {80, 45},
        [PARAMETER_EASE] = BOTH(0.2),
    }},
    [CAMERA_SPRING] = {{[PARAMETER_EASE] = BOTH(6.0 / 60)}},
    [CAMERA_SMART] = {{
        [PARAMETER_OFFSET] = {0, -24},
        [PARAMETER_LOOKAHEAD] = {60, 66},
        [PARAMETER_SLACK] = {12, 4},
        [PARAMETER_SOFTEN] = BOTH(3),
        [PARAMETER_EASE] = BOTH(0.25),
        [PARAMETER_MARGIN] = BOTH(17), /* 16, for a box that is rounded down to whole units. */
    }},
};

static const Parameters EVERY_STYLE = {{
    [PARAMETER_PEEK] = BOTH(48),
    [PARAMETER_SHAKE] = {6, 5},
    [PARAMETER_BUMP] = BOTH(3),
}};

Parameters style_parameters(const CameraRig *rig)
{
    Parameters parameters;
    for (CameraParameter p = 0; p < PARAMETER_COUNT; p++)
        for (Axis axis = 0; axis < AXIS_COUNT; axis++)
            parameters.of[p][axis] = rig->given[p]
                                         ? rig->values[p][axis]
                                         : STYLES[rig->style].of[p][axis] + EVERY_STYLE.of[p][axis];
    return parameters;
}
