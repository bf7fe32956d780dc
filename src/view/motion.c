#include "view/motion.h"

#include "sim/things.h"

enum { DOT_SPACING = 8, DECK_DEPTH = 8, SHOT_FRAME_TICKS = 4 };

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
