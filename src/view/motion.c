#include "view/motion.h"

#include "sim/things.h"

enum {
    DOT_SPACING = 8,
    DECK_DEPTH = 8,
    SHOT_FRAME_TICKS = 4,
    GLOOM_FRAME_TICKS = 7,
    GLOOM_FRINGE = 6 /* Its wisps reach this far past the edge that hurts. */
};

static WorldPoint between(FixedPoint before, FixedPoint after, double share)
{
    return world_point_between((WorldPoint){fixed_to_double(before.x), fixed_to_double(before.y)},
                               (WorldPoint){fixed_to_double(after.x), fixed_to_double(after.y)},
                               share);
}

WorldPoint motion_of_thing(const Thing *thing, double clock)
{
    const int tick = (int)clock;
    return between(thing_offset(thing, tick), thing_offset(thing, tick + 1), clock - tick);
}

void motion_draw_track(const Canvas *canvas, const Thing *thing)
{
    if (thing->kind != THING_PLATFORM)
        return;
    const Box seen = canvas_visible(canvas, DOT_SPACING);
    const Point hub = {box_centre(thing->box).x, thing->box.y + DECK_DEPTH / 2};
    for (int i = 1; i < thing->route.count; i++) {
        const Waypoint *from = &thing->route.points[i - 1];
        const Waypoint *to = from + 1;
        const int gaps = int_max((to->distance - from->distance) / DOT_SPACING, 1);
        for (int dot = 0; dot <= gaps; dot++) {
            const Point at = {hub.x + from->offset.x + (to->offset.x - from->offset.x) * dot / gaps,
                              hub.y + from->offset.y +
                                  (to->offset.y - from->offset.y) * dot / gaps};
            if (box_contains(seen, at))
                canvas_centre(canvas, art_frame(canvas->art, SPRITE_TRACK, 0),
                              (WorldPoint){at.x, at.y}, (Style){0});
        }
    }
}

void motion_draw_shot(const Canvas *canvas, const Thing *thing, double clock)
{
    const int tick = (int)clock;
    FixedPoint now;
    FixedPoint next;
    if (thing->kind != THING_SPITTER || !spitter_shot(thing, tick, &now))
        return;
    if (!spitter_shot(thing, tick + 1, &next))
        next = now;
    canvas_centre(canvas, art_frame(canvas->art, SPRITE_SHOT, tick / SHOT_FRAME_TICKS),
                  between(now, next, clock - tick),
                  (Style){.flip = flip_toward(TOWARD_RIGHT, thing->facing)});
}

/* `along` and `depth` are on the axis of travel, `across` and `breadth` on the other. */
static WorldRect oriented(Direction way, double along, double depth, double across, double breadth)
{
    return direction_step(way).x ? (WorldRect){along, across, depth, breadth}
                                 : (WorldRect){across, along, breadth, depth};
}

void motion_draw_gloom(const Canvas *canvas, const Thing *chase, double edge, int age)
{
    const Direction way = chase->facing;
    const Point step = direction_step(way);
    const bool forward = step.x + step.y > 0;
    const Box seen = canvas_visible(canvas, 0);
    const int first = step.x ? seen.y : seen.x;
    const int breadth = step.x ? seen.h : seen.w;
    const int size = image_width(art_frame(canvas->art, SPRITE_GLOOM, 0));
    const double fringe = forward ? edge + GLOOM_FRINGE - size : edge - GLOOM_FRINGE;

    const double low = forward ? (step.x ? seen.x : seen.y) : fringe + size;
    const double high = forward ? fringe : (step.x ? seen.x + seen.w : seen.y + seen.h);
    if (low < high)
        canvas_fill(canvas, oriented(way, low, high - low, first, breadth), COLOUR_INK);
    for (int across = floor_div(first, size) * size; across < first + breadth; across += size)
        canvas_stretch(canvas, art_frame(canvas->art, SPRITE_GLOOM, age / GLOOM_FRAME_TICKS),
                       oriented(way, fringe, size, across, size),
                       (Style){.flip = flip_toward(TOWARD_RIGHT, way)});
}
