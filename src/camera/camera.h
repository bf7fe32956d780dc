/* The camera reads the world and never changes it. Each tick it
 *
 *     chooses the shot that is in charge    shot.h, cue.h, scroll.h
 *     aims                                  aim.h (`smart`: focus.h, height.h)
 *     applies window, ease and clamp        track.h
 *     peeks, and blends from the last shot  peek.h, blend.h
 *     keeps the player in view, and shakes  guard.h, shake.h
 *
 * and each frame it gives a lens (lens.h), through which everything is drawn. */
#pragma once

#include "camera/aim.h"
#include "camera/blend.h"
#include "camera/guard.h"
#include "camera/lens.h"
#include "camera/peek.h"
#include "camera/shake.h"
#include "camera/track.h"

/* The outcome of one tick. */
typedef struct {
    Pose pose;
    WorldPoint shake;
    WorldPoint player;
} CameraFrame;

/* A plain value: a copy of it is a rewind frame. */
typedef struct {
    CameraOptions options;
    Box limits; /* The level's. */
    Cues cues;
    Shot shot;
    Aim aim;
    Track track[AXIS_COUNT];
    Peek peek;
    Blend blend;
    Guard guard[AXIS_COUNT];
    Shake shake;
    CameraFrame before, now;
    int notches; /* Of the debug wheel. */
} Camera;

/* Starts on its target; at tick 0, where the level says. The world may be at any tick. */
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

/* A change of style blends in from the next step. */
void camera_set_options(Camera *camera, CameraOptions options);

/* The debug wheel: magnifies the picture by `notches`, at once, without the camera's knowing. */
void camera_magnify(Camera *camera, int notches);
void camera_reset_magnifier(Camera *camera);

/* The centres that the level's edges allow. */
Span camera_limits(const Camera *camera, Axis axis, double zoom);
