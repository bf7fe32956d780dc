#include "camera/aim.h"

#include "camera/fit.h"
#include "camera/pull.h"
#include "camera/rail.h"

constexpr double PULL_EASE = 0.08;
constexpr double RAIL_EASE = 0.12;
constexpr double ZOOM_EASE = 0.15;
constexpr int SOFT_MARGIN = 16; /* Marks stop this far short of the guard, which is abrupt. */

static double shot_zoom(const Shot *shot, const Level *level)
{
    const double zoom = shot->parameters.of[PARAMETER_ZOOM][AXIS_X];
    const CameraMark *mark = shot_mark(shot, level);
    if (zoom > 0)
        return zoom;
    return mark && mark->framed ? fit_frame_zoom(mark->frame) : 1;
}

static bool aims_smartly(const Shot *shot)
{
    return shot->style == CAMERA_SMART && shot->target == NO_THING;
}

/* Where the style alone would aim. */
static double style_aim(const Aim *aim, const Shot *shot, const Sight *sight, Axis axis, bool cut)
{
    const Parameters *parameters = &shot->parameters;
    const double at = on_axis(sight_centre(sight, shot->target), axis);
    const double own = cut ? 0 : at - on_axis(aim->target, axis);
    const double velocity = shot->target == NO_THING ? on_axis(sight->velocity, axis) : own;
    const double shift = parameters->of[PARAMETER_OFFSET][axis] / aim->pose.zoom +
                         parameters->of[PARAMETER_PREDICT][axis] * velocity;
    if (shot->target != NO_THING)
        return at + shift;
    if (shot->style == CAMERA_SMART)
        return (axis == AXIS_X ? aim->focus.aim : aim->height.aim) + shift;
    const int facing = axis == AXIS_X ? sight->world->player.facing : 0;
    return at + shift + facing * parameters->of[PARAMETER_LOOKAHEAD][axis] / aim->pose.zoom;
}

/* The target as marks measure it. Under `smart` it does not rise with a jump, so nor do they. */
static WorldPoint steady_target(const Aim *aim, const Shot *shot, const Sight *sight)
{
    if (aims_smartly(shot))
        return (WorldPoint){sight->player.x, aim->height.aim};
    return sight_centre(sight, shot->target);
}

void aim_zoom(Aim *aim, const Shot *shot, const Sight *sight, bool cut)
{
    double zoom = shot_zoom(shot, sight->level);
    if (shot->fit != NO_THING) {
        const WorldPoint target =
            sight->fresh ? sight_centre(sight, shot->target) : steady_target(aim, shot, sight);
        zoom = fmin(zoom, fit_zoom(target, sight_centre(sight, shot->fit)));
    }
    /* In half widths of the view: units, which `glide` is made for. */
    const double wanted = half_view(AXIS_X, zoom);
    aim->fitting = cut ? wanted : glide(aim->fitting, wanted, ZOOM_EASE);
    const double now =
        cut ? wanted : glide(half_view(AXIS_X, aim->pose.zoom), aim->fitting, ZOOM_EASE);
    aim->pose.zoom = now == wanted ? zoom : half_view(AXIS_X, 1) / now;
}

/* A second target or a rail takes the aim over; else the style's aim stands. */
static WorldPoint marked_aim(Aim *aim, const Shot *shot, const Sight *sight, WorldPoint styled,
                             bool cut)
{
    const WorldPoint target = steady_target(aim, shot, sight);
    if (shot->fit != NO_THING)
        return world_point_between(target, sight_centre(sight, shot->fit), 0.5);
    const CameraMark *rail = shot_mark(shot, sight->level);
    if (!rail || rail->kind != MARK_RAIL)
        return styled;
    const double along = rail_nearest(rail, target).along + rail->lead;
    aim->along = cut ? along : glide(aim->along, along, RAIL_EASE);
    return rail_point(rail, aim->along);
}

void aim_centre(Aim *aim, const Shot *shot, const Sight *sight, bool cut, Span allowed)
{
    const double zoom = aim->pose.zoom;
    focus_step(&aim->focus, sight, &shot->parameters, zoom, allowed,
               aim->height.flight == FLIGHT_CLIMB);
    height_step(&aim->height, sight, &shot->parameters, zoom, aim->focus.travelling);

    const WorldPoint styled = {style_aim(aim, shot, sight, AXIS_X, cut),
                               style_aim(aim, shot, sight, AXIS_Y, cut)};
    const WorldPoint marked = marked_aim(aim, shot, sight, styled, cut);
    const WorldPoint pulled = pull_aim(shot, sight, steady_target(aim, shot, sight), marked, zoom);
    aim->target = sight_centre(sight, shot->target);

    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const double pull = on_axis(pulled, axis) - on_axis(marked, axis);
        aim->pull[axis] = cut ? pull : glide(aim->pull[axis], pull, PULL_EASE);

        const double margin = shot->parameters.of[PARAMETER_MARGIN][axis];
        const double own = on_axis(styled, axis);
        const Span safe =
            margin > 0 ? sight_keeping_player(sight, axis, zoom, margin + SOFT_MARGIN) : EVERYWHERE;
        aim->pose.centre[axis] = span_clamp((Span){fmin(safe.low, own), fmax(safe.high, own)},
                                            on_axis(marked, axis) + aim->pull[axis]);
    }
}

double aim_speed(const Aim *aim, const Shot *shot, const Sight *sight, Axis axis)
{
    if (!aims_smartly(shot) || sight->fresh)
        return 0;
    return axis == AXIS_X ? aim->focus.gain * sight->velocity.x : aim->height.speed;
}
