#include "gfx/scene.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "gfx/pixels.h"
#include "gfx/rect.h"
#include "gfx/render.h"
#include "gfx/turn.h"

struct Scene {
    DrawList list;
    int most; /* The longest that the list has been: its memory is kept. */
    ScreenRect clip;
    bool out_of_memory;
    const Painter *painter;
    Cull cull;
};

Scene *scene_create()
{
    Scene *scene = calloc(1, sizeof *scene);
    if (scene)
        scene->painter = painter_available(0);
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    free(scene->list.items);
    cull_free(&scene->cull);
    free(scene);
}

void scene_use_painter(Scene *scene, const Painter *painter)
{
    scene->painter = painter;
}

const DrawList *scene_list(const Scene *scene)
{
    return &scene->list;
}

void scene_begin(Scene *scene, int width, int height, Colour background)
{
    scene->list = (DrawList){scene->list.items, 0, width, height, background};
    scene->out_of_memory = false;
    scene_unclip(scene);
}

void scene_unclip(Scene *scene)
{
    scene->clip = (ScreenRect){0, 0, scene->list.width, scene->list.height};
}

void scene_clip(Scene *scene, ScreenRect clip)
{
    scene_unclip(scene);
    scene->clip = screen_rect_shared(clip, scene->clip);
}

static bool make_room(Scene *scene)
{
    if (scene->list.count < scene->most)
        return true;
    Draw *items = array_grow(scene->list.items, scene->most, sizeof *items);
    if (!items) {
        scene->out_of_memory = true;
        return false;
    }
    scene->list.items = items;
    scene->most++;
    return true;
}

/* Keeps the draw that has been written after the list's end, unless it would change nothing. */
static inline void keep(DrawList *list, const Draw *draw)
{
    if (draw->shown.w > 0 && draw->shown.h > 0 && colour_alpha(draw->tint) != 0)
        list->count++;
}

/* Writes an upright draw after the list's end, where there is room. */
static inline Draw *draft(Scene *scene, const Image *image, ScreenRect to, const Style *style)
{
    Colour tint = style->tint ? style->tint : COLOUR_WHITE;
    if (style->fade)
        tint = colour_with_alpha(tint, (colour_alpha(tint) * (255u - style->fade) + 127) / 255);
    Draw *draw = &scene->list.items[scene->list.count];
    draw->image = image;
    draw->tint = tint;
    draw->flip = (uint8_t)style->flip;
    draw->glow = style->glow;
    draw->mix = mix_for_image(image->kind, tint, style->glow);
    draw->to = (ScreenRect){to.x, to.y, to.w, to.h};
    draw->shown = screen_rect_shared(to, scene->clip);
    return draw;
}

/* Apart, so that the usual draw calls nothing and has no registers to save. */
[[gnu::noinline]] static void draw_unusual(Scene *scene, const Image *image, ScreenRect to,
                                           const Style *style)
{
    if (image->kind == IMAGE_EMPTY || to.w <= 0 || to.h <= 0 || !make_room(scene))
        return;
    Draw *draw = draft(scene, image, to, style);
    if (style->angle != 0) {
        draw->mix = MIX_TURNED;
        draw->angle = style->angle;
        draw->shown = turn_bounds(to, style->angle, scene->clip);
    }
    keep(&scene->list, draw);
}

void scene_draw_styled(Scene *scene, const Image *image, ScreenRect to, const Style *style)
{
    if (scene->list.count == scene->most || image->kind == IMAGE_EMPTY || style->angle != 0)
        draw_unusual(scene, image, to, style);
    else
        keep(&scene->list, draft(scene, image, to, style));
}

void scene_fill(Scene *scene, ScreenRect to, Colour colour)
{
    if (!make_room(scene))
        return;
    Draw *draw = &scene->list.items[scene->list.count];
    *draw = (Draw){.to = to,
                   .shown = screen_rect_shared(to, scene->clip),
                   .tint = colour,
                   .mix = mix_for_fill(colour)};
    keep(&scene->list, draw);
}

/* One pixel for each step along the longer axis, but only for the steps that the clip shows. */
void scene_line(Scene *scene, ScreenPoint from, ScreenPoint to, Colour colour)
{
    const double dx = (double)to.x - from.x;
    const double dy = (double)to.y - from.y;
    const bool steep = fabs(dy) > fabs(dx);
    const ScreenRect clip = scene->clip;
    const ScreenPoint a = steep ? (ScreenPoint){from.y, from.x} : from;
    const int end = steep ? to.y : to.x;
    const double slope = steep ? dx / dy : dy / (dx == 0 ? 1 : dx);
    const int first = int_max(int_min(a.x, end), steep ? clip.y : clip.x);
    const int last = int_min(int_max(a.x, end), (steep ? clip.y + clip.h : clip.x + clip.w) - 1);
    for (int along = first; along <= last; along++) {
        const int aside = (int)floor(a.y + ((double)along - a.x) * slope + 0.5);
        scene_fill(scene, (ScreenRect){steep ? aside : along, steep ? along : aside, 1, 1}, colour);
    }
}

bool scene_render(Scene *scene, Frame frame)
{
    return render(&scene->list, scene->painter, &scene->cull, frame) && !scene->out_of_memory;
}
