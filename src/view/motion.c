#include "view/motion.h"

#include <math.h>
#include <string.h>

#include "sim/things.h"

constexpr int DOT_SPACING = 8;
constexpr int DECK_DEPTH = 8;
constexpr int SHOT_FRAME_TICKS = 4;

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

typedef struct {
    int first, last;
} Dots;

/* Of the dots that part a `length` from `start` into `gaps`, a few more than lie in the range. */
static Dots dots_within(int start, int length, int gaps, int low, int size)
{
    if (length == 0)
        return (Dots){0, start >= low && start < low + size ? gaps : -1};
    const double a = (low - 1.0 - start) * gaps / length;
    const double b = (low + size + 1.0 - start) * gaps / length;
    return (Dots){(int)fmax(fmin(a, b), 0), (int)fmin(fmax(a, b), gaps)};
}

static void draw_track(const Canvas *canvas, const Thing *thing)
{
    const Box seen = canvas_visible(canvas, DOT_SPACING);
    const Point hub = {box_centre(thing->box).x, thing->box.y + DECK_DEPTH / 2};
    for (int i = 1; i < thing->route.count; i++) {
        const Waypoint *from = &thing->route.points[i - 1];
        const Waypoint *to = from + 1;
        const Point start = {hub.x + from->offset.x, hub.y + from->offset.y};
        const Point way = {to->offset.x - from->offset.x, to->offset.y - from->offset.y};
        const int gaps = int_max((to->distance - from->distance) / DOT_SPACING, 1);
        const Dots across = dots_within(start.x, way.x, gaps, seen.x, seen.w);
        const Dots down = dots_within(start.y, way.y, gaps, seen.y, seen.h);
        for (int dot = int_max(across.first, down.first); dot <= int_min(across.last, down.last);
             dot++) {
            const Point at = {start.x + way.x * dot / gaps, start.y + way.y * dot / gaps};
            canvas_centre(canvas, art_frame(canvas->art, SPRITE_TRACK, 0), (WorldPoint){at.x, at.y},
                          (Style){});
        }
    }
}

static bool share_track(const Thing *a, const Thing *b)
{
    return memcmp(&a->box, &b->box, sizeof a->box) == 0 && a->route.count == b->route.count &&
           memcmp(a->route.points, b->route.points, (size_t)a->route.count * sizeof(Waypoint)) == 0;
}

void motion_draw_tracks(const Canvas *canvas, const Level *level, const ThingList *things)
{
    const Thing *last = nullptr;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &level->things[things->ids[i]];
        if (thing->kind == THING_PLATFORM && thing->route.points &&
            !(last && share_track(last, thing))) {
            draw_track(canvas, thing);
            last = thing;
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
