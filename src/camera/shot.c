#include "camera/shot.h"

#include "camera/fit.h"
#include "camera/rail.h"

constexpr int ZONE_GRACE = 8; /* Units by which a zone grows while it is in charge. */
/* For any style, where a rail or a second target could lose the player. */
constexpr int LEAST_MARGIN = 17;

static bool zone_holds(const CameraMark *zone, WorldPoint player, int grace)
{
    if (zone->kind != MARK_ZONE && zone->kind != MARK_RAIL)
        return false;
    const Point at = {(int)floor(player.x), (int)floor(player.y)};
    return box_contains(box_grown(zone->area, grace, grace), at) &&
           (zone->kind == MARK_ZONE || rail_nearest(zone, player).away <= zone->radius + grace);
}

/* Of equal priorities the smaller wins, so that a zone within a zone needs no number. */
static bool zone_beats(const CameraMark *a, const CameraMark *b)
{
    if (a->priority != b->priority)
        return a->priority > b->priority;
    return (int64_t)a->area.w * a->area.h <= (int64_t)b->area.w * b->area.h;
}

static int choose_zone(const Sight *sight, int last)
{
    const CameraPlan *plan = &sight->level->camera;
    int best = NO_MARK;
    for (int i = 0; i < plan->mark_count; i++)
        if (zone_holds(&plan->marks[i], sight->player, i == last ? ZONE_GRACE : 0) &&
            (best == NO_MARK || zone_beats(&plan->marks[i], &plan->marks[best])))
            best = i;
    return best;
}

static void rig_give(CameraRig *rig, CameraParameter parameter, double value)
{
    rig->given[parameter] = true;
    rig->values[parameter][AXIS_X] = rig->values[parameter][AXIS_Y] = value;
}

static Shot bare_shot(double ease)
{
    return (Shot){.style = CAMERA_FOLLOW,
                  .parameters = {{[PARAMETER_EASE] = {ease, ease}}},
                  .zone = NO_MARK,
                  .cue = NO_MARK,
                  .mark = NO_MARK,
                  .target = NO_THING,
                  .fit = NO_THING,
                  .scroll = NO_THING};
}

/* A thing that has been taken or beaten is followed no more. */
static int linked_thing(const Sight *sight, const CameraLink *link)
{
    const bool named = camera_link_given(link) && link->index != NO_THING;
    return named && !world_is_gone(sight->world, link->index) ? link->index : NO_THING;
}

/* A cue shows its thing beside the player if it can, and else goes away to it. */
static void apply_cue(Shot *shot, CameraRig *rig, const Sight *sight, const Cues *cues)
{
    const CameraMark *cue = &sight->level->camera.marks[cues->mark];
    shot->cue = cues->mark;
    if (cues->phase == CUE_BESIDE) {
        shot->mark = NO_MARK;
        rig->target = (CameraLink){};
        rig->fit = cue->rig.target;
        return;
    }
    shot->mark = cues->mark;
    rig->fit = (CameraLink){};
    rig->given[PARAMETER_ZOOM] = false;
    camera_rig_overlay(rig, &cue->rig);
}

Shot shot_choose(const Shot *last, const Sight *sight, const Cues *cues, CameraOptions options)
{
    Shot shot = bare_shot(options.ease);
    shot.plain = camera_is_plain(options);
    if (shot.plain)
        return shot;

    const Level *level = sight->level;
    CameraRig rig = {.style = options.default_style ? options.default_style : CAMERA_SMART};
    camera_rig_overlay(&rig, &level->camera.rig);
    shot.zone = shot.mark = choose_zone(sight, sight->fresh ? NO_MARK : last->zone);
    if (shot.zone != NO_MARK)
        camera_rig_overlay(&rig, &level->camera.marks[shot.zone].rig);
    if (cues_showing(cues))
        apply_cue(&shot, &rig, sight, cues);
    camera_rig_overlay(&rig, &(CameraRig){.style = options.style});
    if (options.ease > 0)
        rig_give(&rig, PARAMETER_EASE, options.ease);

    shot.style = rig.style;
    shot.target = linked_thing(sight, &rig.target);
    const int fit = linked_thing(sight, &rig.fit);
    if (camera_link_given(&rig.fit) && fit != shot.target &&
        fit_is_possible(sight_centre(sight, shot.target), sight_centre(sight, fit),
                        !sight->fresh && last->fit == fit))
        shot.fit = fit;
    const int front = sight->world->front.thing;
    if (front != NO_THING && level->things[front].kind == THING_SCROLL) {
        shot.scroll = front;
        shot.edge = !sight->fresh && last->scroll == front ? scroll_edge_step(last->edge, sight)
                                                           : scroll_edge_start(sight);
    }

    const CameraMark *mark = shot_mark(&shot, level);
    if (cues->phase == CUE_AWAY)
        rig_give(&rig, PARAMETER_MARGIN, 0);
    else if (!rig.given[PARAMETER_MARGIN] && (shot.fit != NO_THING || (mark && mark->path)))
        rig_give(&rig, PARAMETER_MARGIN, LEAST_MARGIN);
    shot.parameters = style_parameters(&rig);
    return shot;
}

bool shot_same(const Shot *a, const Shot *b)
{
    return a->style == b->style && a->zone == b->zone && a->cue == b->cue && a->mark == b->mark &&
           a->target == b->target && a->fit == b->fit && a->scroll == b->scroll;
}

int shot_blend_ticks(const Shot *from, const Shot *to, const Level *level)
{
    int mark = NO_MARK;
    if (from->cue != to->cue)
        mark = to->cue != NO_MARK ? to->cue : from->cue;
    else if (from->zone != to->zone)
        mark = to->zone != NO_MARK ? to->zone : from->zone;
    return mark == NO_MARK ? BLEND_TICKS : level->camera.marks[mark].blend;
}

const CameraMark *shot_mark(const Shot *shot, const Level *level)
{
    return shot->mark == NO_MARK ? nullptr : &level->camera.marks[shot->mark];
}

/* The way that the shot scrolls on this axis: 1, -1, or 0 if it does not. */
static int scroll_sign(const Shot *shot, const Level *level, Axis axis)
{
    if (shot->scroll == NO_THING)
        return 0;
    const Direction way = level->things[shot->scroll].facing;
    return direction_axis(way) == axis ? direction_sign(way) : 0;
}

Span shot_bounds(const Shot *shot, const Sight *sight, Axis axis, double zoom)
{
    const int sign = scroll_sign(shot, sight->level, axis);
    if (sign)
        return span_around(shot->edge.shown + sign * half_view(axis, zoom), 0);
    const CameraMark *mark = shot_mark(shot, sight->level);
    if (mark && mark->framed)
        return span_around(span_middle(box_span(mark->frame, axis)), 0);
    return mark && mark->bounds[axis] ? centres_within(mark->area, axis, zoom) : EVERYWHERE;
}

Span shot_guard(const Shot *shot, const Sight *sight, Axis axis, double zoom)
{
    const double margin = shot->parameters.of[PARAMETER_MARGIN][axis];
    if (margin == 0)
        return EVERYWHERE;
    /* A scroll's edge is an edge of the level: the player may stand against it. */
    const Span safe = sight_keeping_player(sight, axis, zoom, margin);
    const int sign = scroll_sign(shot, sight->level, axis);
    return (Span){sign < 0 ? EVERYWHERE.low : safe.low, sign > 0 ? EVERYWHERE.high : safe.high};
}
