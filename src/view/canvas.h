/* A scene seen through a lens. Whatever is drawn on it, in the world or fixed to the screen, is
 * given in units and goes through world_to_screen. */
#pragma once

#include "base/direction.h"
#include "camera/lens.h"
#include "view/art.h"

typedef struct {
    Scene *scene;
    const Art *art;
    Lens lens;
    Parallax parallax;
    bool followed; /* It moves with the player: see followed_rect_to_screen. */
} Canvas;

/* A canvas on which (0, 0) to (320, 180) is the view. */
Canvas canvas_on_screen(Scene *scene, const Art *art, int scale);

ScreenRect canvas_place(const Canvas *canvas, WorldRect rect);

/* What can be seen of the canvas, with a margin of so many units. */
Box canvas_visible(const Canvas *canvas, int margin);

void canvas_stretch(const Canvas *canvas, const Image *image, WorldRect to, Style style);
void canvas_fill(const Canvas *canvas, WorldRect rect, Colour colour);

/* Each draws at one unit to a pixel of art: from its top-left corner, round its middle, or
 * standing on the middle of its bottom edge. */
void canvas_draw(const Canvas *canvas, const Image *image, WorldPoint corner, Style style);
void canvas_centre(const Canvas *canvas, const Image *image, WorldPoint middle, Style style);
void canvas_stand(const Canvas *canvas, const Image *image, WorldPoint foot, Style style);

/* Adds a round light. The colour's alpha is its strength. */
void canvas_glow(const Canvas *canvas, WorldPoint middle, double radius, Colour colour);

/* The flips that turn a picture that faces `drawn`, which is right or up, to face `wanted`. */
unsigned flip_toward(Direction drawn, Direction wanted);
