/* What the player asks of the camera. */
#pragma once

#include "level/camera_rig.h"

/* Zeroed, it is the defaults. */
typedef struct {
    CameraStyle style;         /* From a flag: it beats the level. */
    CameraStyle default_style; /* From the settings: the level beats it. */
    double ease;               /* From --follow, or 0. Without `style` it means plain `follow`. */
    bool no_clamp, no_shake, pixel_snap;
} CameraOptions;

/* The plain follow camera takes nothing from the level but its size and `camera-start`. */
static inline bool camera_is_plain(CameraOptions options)
{
    return options.ease > 0 && (options.style == CAMERA_UNSET || options.style == CAMERA_FOLLOW);
}
