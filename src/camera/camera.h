/* The camera reads the world and never changes it. Each tick it chooses a shot (shot.h), tracks
 * that shot's subject (tracker.h), blends from the shot before, and shakes (shake.h). */
#pragma once

#include "camera/lens.h"
#include "sim/world.h"

/* What the player asks for. Zeroed, it is the defaults. */
typedef struct {
    CameraStyle style;         /* From a flag: it beats the level. */
    CameraStyle default_style; /* From the settings: the level beats it. */
    double ease;               /* From --follow, or 0. Without `style` it means plain `follow`. */
    bool no_clamp, no_shake, pixel_snap;
} CameraOptions;

/* A plain value: a copy of it is a rewind frame. */
typedef struct {
    CameraOptions options;
} Camera;

/* Starts on its target, or where the level says. */
void camera_start(Camera *camera, const Level *level, const World *world, CameraOptions options);

/* Call it after each world_step. */
void camera_step(Camera *camera, const Level *level, const World *world);

/* `blend` is from 0, the tick before, to 1, this tick. `scale` is the window's. */
Lens camera_lens(const Camera *camera, double blend, int scale);

/* The world point at the view's top-left corner, without shake. */
WorldPoint camera_corner(const Camera *camera);

/* The style that is in use. */
CameraStyle camera_style(const Camera *camera);

/* Blends to the next style, as if a flag had named it, and returns it. */
CameraStyle camera_cycle_style(Camera *camera);

/* Takes effect, with a blend, from the next step. */
void camera_set_options(Camera *camera, CameraOptions options);

/* The debug wheel: magnifies the picture by `notches`, at once, without the camera's knowing. */
void camera_magnify(Camera *camera, int notches);
void camera_reset_magnifier(Camera *camera);
