/* One frame's list of things to draw, back to front. Nothing is drawn until scene_render, which
 * sees the whole list and so can skip what is hidden. Keep one scene from frame to frame: it
 * reuses its memory. */
#pragma once

#include "base/geometry.h"
#include "gfx/frame.h"
#include "gfx/image.h"

typedef struct Scene Scene;

/* As in Tiled, the diagonal flip, which swaps x and y, comes first. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 };

/* How to draw an image. `(Style){}` draws it as it is. */
typedef struct {
    unsigned flip; /* Any of the FLIP_ bits. */
    uint8_t fade;  /* From 0, as it is, to 255, invisible. */
    bool glow;     /* Adds its light to what is behind it, and hides nothing. */
    Colour tint;   /* Multiplies all four channels; 0 is no tint. */
    double angle;  /* Degrees clockwise about the rectangle's centre. Slow unless 0. */
} Style;

/* Returns nullptr when out of memory. */
Scene *scene_create();

/* Accepts nullptr. */
void scene_free(Scene *scene);

/* Empties the list and lifts the clip. The background need not be opaque. */
void scene_begin(Scene *scene, int width, int height, Colour background);

/* Stretches `image` over `to`: each pixel takes the one under its centre. The image must live
 * until the scene has been rendered. */
void scene_draw_styled(Scene *scene, const Image *image, ScreenRect to, const Style *style);

/* The same, for a style written in place. Passing a new Style by value would stall the call. */
static inline void scene_draw(Scene *scene, const Image *image, ScreenRect to, Style style)
{
    scene_draw_styled(scene, image, to, &style);
}

void scene_fill(Scene *scene, ScreenRect to, Colour colour);

/* One pixel thick, with both ends. */
void scene_line(Scene *scene, ScreenPoint from, ScreenPoint to, Colour colour);

/* Confines what is drawn from now on to `clip`, in place of any earlier clip. */
void scene_clip(Scene *scene, ScreenRect clip);
void scene_unclip(Scene *scene);

/* Writes every pixel that scene and frame share, and no other. Returns false if memory ran out at
 * any time since scene_begin. */
[[nodiscard]] bool scene_render(Scene *scene, Frame frame);
