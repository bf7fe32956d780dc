/* From the world to the frame and back: view, parallax, zoom, shake, scale and rounding.
 *
 * The world and the camera are rounded to pixels separately. Everything that stands still in a
 * layer therefore keeps its place among its neighbours, and scrolling is a whole-pixel shift. */
#pragma once

#include "base/geometry.h"

/* All that one frame needs to know about the camera. */
typedef struct {
    WorldPoint centre;
    WorldPoint shake;  /* Added to the centre. */
    double zoom;       /* About the centre; 2 shows half as much. */
    double scale;      /* Pixels to a unit at zoom 1. */
    int width, height; /* Of the frame, in pixels. */
    bool pixel_snap;   /* Every position is a whole unit. */
    bool flat;         /* Parallax is ignored. */
    struct {
        bool x, y;
    } tracking; /* The axes on which both the camera and the player are moving. */
} Lens;

/* The share of the camera's movement that a layer shows. A layer with 0 is fixed to the view, and
 * at zoom 1 its point (0, 0) is the view's top-left corner. */
typedef struct {
    double x, y;
} Parallax;

constexpr Parallax NO_PARALLAX = {1, 1};

ScreenPoint world_to_screen(const Lens *lens, WorldPoint point, Parallax parallax);

/* What is under the middle of the pixel. */
WorldPoint screen_to_world(const Lens *lens, ScreenPoint pixel, Parallax parallax);

/* Maps both corners, so that rectangles that touch in the world touch on the screen. */
ScreenRect world_rect_to_screen(const Lens *lens, WorldRect rect, Parallax parallax);

/* For the player and what it rides. Two roundings that are out of step would make these wobble,
 * so while the camera tracks them it is their distance from the camera that is rounded. The
 * result is within a pixel of world_rect_to_screen's. */
ScreenRect followed_rect_to_screen(const Lens *lens, WorldRect rect);

/* The part of a layer that can reach the frame. */
WorldRect lens_visible(const Lens *lens, Parallax parallax);

static inline double lens_pixels_per_unit(const Lens *lens)
{
    return lens->scale * lens->zoom;
}

/* A lens without parallax, for a picture of a whole map or for what is fixed to the screen. */
Lens lens_flat(WorldPoint corner, double pixels_per_unit, int width, int height);
