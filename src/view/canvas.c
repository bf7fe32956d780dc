#include "view/canvas.h"

#include <math.h>

Canvas canvas_on_screen(Scene *scene, const Art *art, int scale)
{
    const Lens lens = lens_flat((WorldPoint){0, 0}, scale, VIEW_WIDTH * scale, VIEW_HEIGHT * scale);
    return (Canvas){.scene = scene, .art = art, .lens = lens, .parallax = NO_PARALLAX};
}

ScreenRect canvas_place(const Canvas *canvas, WorldRect rect)
{
    return canvas->followed ? followed_rect_to_screen(&canvas->lens, rect)
                            : world_rect_to_screen(&canvas->lens, rect, canvas->parallax);
}

Box canvas_visible(const Canvas *canvas, int margin)
{
    const WorldRect seen = lens_visible(&canvas->lens, canvas->parallax);
    const Box box = {(int)floor(seen.x), (int)floor(seen.y), (int)ceil(seen.w) + 1,
                     (int)ceil(seen.h) + 1};
    return box_grown(box, margin, margin);
}

void canvas_stretch(const Canvas *canvas, const Image *image, WorldRect to, Style style)
{
    scene_draw(canvas->scene, image, canvas_place(canvas, to), style);
}

void canvas_fill(const Canvas *canvas, WorldRect rect, Colour colour)
{
    scene_fill(canvas->scene, canvas_place(canvas, rect), colour);
}

void canvas_draw(const Canvas *canvas, const Image *image, WorldPoint corner, Style style)
{
    canvas_stretch(canvas, image,
                   (WorldRect){corner.x, corner.y, image_width(image), image_height(image)}, style);
}

void canvas_centre(const Canvas *canvas, const Image *image, WorldPoint middle, Style style)
{
    canvas_stand(canvas, image, (WorldPoint){middle.x, middle.y + image_height(image) / 2.0},
                 style);
}

void canvas_stand(const Canvas *canvas, const Image *image, WorldPoint foot, Style style)
{
    canvas_draw(canvas, image,
                (WorldPoint){foot.x - image_width(image) / 2.0, foot.y - image_height(image)},
                style);
}

void canvas_glow(const Canvas *canvas, WorldPoint middle, double radius, Colour colour)
{
    canvas_stretch(canvas, canvas->art->halo,
                   (WorldRect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius},
                   (Style){.glow = true, .tint = colour});
}

unsigned flip_toward(Direction drawn, Direction wanted)
{
    static const unsigned FROM_RIGHT[DIRECTION_COUNT] = {0, FLIP_DIAGONAL, FLIP_X,
                                                         FLIP_DIAGONAL | FLIP_Y};
    static const unsigned FROM_UP[DIRECTION_COUNT] = {FLIP_DIAGONAL | FLIP_X, FLIP_Y, FLIP_DIAGONAL,
                                                      0};
    return (drawn == TOWARD_UP ? FROM_UP : FROM_RIGHT)[wanted];
}
