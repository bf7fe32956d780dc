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

Scene *scene_create(void)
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

static inline void add(Scene *scene, Draw draw)
{
    DrawList *list = &scene->list;
    if (draw.shown.w <= 0 || draw.shown.h <= 0 || colour_alpha(draw.tint) == 0)
        return;
    if (list->count == scene->most) {
        Draw *items = array_grow(list->items, scene->most, sizeof *items);
        if (!items) {
            scene->out_of_memory = true;
            return;
        }
        list->items = items;
        scene->most++;
    }
    list->items[list->count++] = draw;
}

void scene_draw(Scene *scene, const Image *image, ScreenRect to, Style style)
{
    if (image->kind == IMAGE_EMPTY || to.w <= 0 || to.h <= 0)
        return;
    const Colour tint = style.tint ? style.tint : COLOUR_WHITE;
    const unsigned alpha = (colour_alpha(tint) * (255u - style.fade) + 127) / 255;
    const ScreenRect shown = style.angle == 0 ? screen_rect_shared(to, scene->clip)
                                              : turn_bounds(to, style.angle, scene->clip);
    add(scene, (Draw){image, to, shown, colour_with_alpha(tint, alpha), (uint8_t)style.flip,
                      style.glow, style.angle});
}

void scene_fill(Scene *scene, ScreenRect to, Colour colour)
{
    add(scene, (Draw){.to = to, .shown = screen_rect_shared(to, scene->clip), .tint = colour});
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
