#include "camera/camera.h"

constexpr int HURRIED_TICKS = 15; /* The blend back from a cue that the player cut short. */
constexpr int NOTCHES_PER_DOUBLING = 4;
constexpr int NOTCH_LIMIT = 8;

Span camera_limits(const Camera *camera, Axis axis, double zoom)
{
    return camera->options.no_clamp ? EVERYWHERE : centres_within(camera->limits, axis, zoom);
}

/* The centres that the shot allows, as far as the level does. */
static Span allowed_centres(const Camera *camera, const Sight *sight, Axis axis)
{
    const double zoom = camera->aim.pose.zoom;
    const Span limits = camera_limits(camera, axis, zoom);
    const Span bounds = shot_bounds(&camera->shot, sight, axis, zoom);
    return (Span){span_clamp(limits, bounds.low), span_clamp(limits, bounds.high)};
}

static void begin_blend(Camera *camera, const Sight *sight, int ticks)
{
    Sight then = *sight;
    then.player = camera->now.player;
    camera->blend = blend_start(camera->before.pose, camera->now.pose, ticks);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        guard_excuse(&camera->guard[axis], &camera->shot, &then, axis, camera->now.pose);
}

/* Returns whether the shot is a new one. */
static bool choose_shot(Camera *camera, const Sight *sight)
{
    const Shot last = camera->shot;
    cues_step(&camera->cues, sight);
    camera->shot = shot_choose(&last, sight, &camera->cues, camera->options);
    if (sight->fresh) {
        camera->blend = (Blend){};
        return true;
    }
    if (shot_same(&last, &camera->shot))
        return false;
    const int ticks = shot_blend_ticks(&last, &camera->shot, sight->level);
    begin_blend(camera, sight,
                camera->cues.phase == CUE_CUT_SHORT ? int_min(ticks, HURRIED_TICKS) : ticks);
    return true;
}

/* The view as the shot alone would have it. */
static Pose follow_shot(Camera *camera, const Sight *sight, bool cut)
{
    const Parameters *parameters = &camera->shot.parameters;
    aim_zoom(&camera->aim, &camera->shot, sight, cut);
    const Span allowed[AXIS_COUNT] = {allowed_centres(camera, sight, AXIS_X),
                                      allowed_centres(camera, sight, AXIS_Y)};
    aim_centre(&camera->aim, &camera->shot, sight, cut, allowed[AXIS_X]);

    Pose pose = camera->aim.pose;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        Track *track = &camera->track[axis];
        if (cut)
            *track =
                track_under_way(parameters, axis, pose.centre[axis],
                                aim_speed(&camera->aim, &camera->shot, sight, axis), allowed[axis]);
        else
            track_step(track, parameters, axis, pose.centre[axis], allowed[axis]);
        pose.centre[axis] = track->centre;
    }

    const double peek = peek_step(&camera->peek, sight), y = pose.centre[AXIS_Y];
    const double wanted = y + copysign(parameters->of[PARAMETER_PEEK][AXIS_Y], peek) / pose.zoom;
    const double safe = span_clamp(shot_guard(&camera->shot, sight, AXIS_Y, pose.zoom), wanted);
    pose.centre[AXIS_Y] += (span_clamp(allowed[AXIS_Y], safe) - y) * fabs(peek);
    return pose;
}

/* The last word goes to the level's edges, and the one before it to the guard. */
static Pose confine(Camera *camera, const Sight *sight, Pose pose)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const double centre = guard_step(&camera->guard[axis], &camera->shot, sight, axis, pose,
                                         blend_share(&camera->blend));
        pose.centre[axis] = span_clamp(camera_limits(camera, axis, pose.zoom), centre);
    }
    return pose;
}

static void advance(Camera *camera, const Sight *sight)
{
    const bool cut = choose_shot(camera, sight);
    const Pose pose = blend_step(&camera->blend, follow_shot(camera, sight, cut));
    const CameraFrame frame = {confine(camera, sight, pose),
                               shake_step(&camera->shake, sight, &camera->shot.parameters),
                               sight->player};
    const bool jumped = cut && camera->blend.ticks == 0;
    camera->before = jumped ? frame : camera->now;
    camera->now = frame;
}

/* An unguarded style carries on from `corner` by its own rule; a guarded one blends from it. */
static void start_from(Camera *camera, const Sight *sight, WorldPoint corner)
{
    Pose *pose = &camera->now.pose;
    const bool guarded = camera->shot.parameters.of[PARAMETER_MARGIN][AXIS_X] > 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        pose->centre[axis] = span_clamp(camera_limits(camera, axis, pose->zoom),
                                        on_axis(corner, axis) + half_view(axis, pose->zoom));
        if (!guarded)
            camera->track[axis] = track_at(pose->centre[axis]);
    }
    camera->before = camera->now;
    if (guarded)
        begin_blend(camera, sight, BLEND_TICKS);
}

void camera_start(Camera *camera, const Level *level, const World *world, CameraOptions options)
{
    *camera = (Camera){.options = options, .limits = level_bounds(level)};
    const Sight sight = sight_first(level, world);
    advance(camera, &sight);
    if (level->camera.has_start && world->tick == 0)
        start_from(camera, &sight, level->camera.start);
}

void camera_step(Camera *camera, const Level *level, const World *world)
{
    const Sight sight = sight_of(level, world, camera->now.player);
    advance(camera, &sight);
}

/* Neither shake nor snapping to whole units may uncover what lies outside the level. */
static double shaken(const Camera *camera, Pose pose, WorldPoint shake, Axis axis)
{
    Span limits = camera_limits(camera, axis, pose.zoom);
    const double half = half_view(axis, pose.zoom);
    if (camera->options.pixel_snap)
        limits.high = fmax(limits.low, floor(limits.high - half) + half);
    const double offset = camera->options.no_shake ? 0 : on_axis(shake, axis) / pose.zoom;
    return span_clamp(limits, pose.centre[axis] + offset) - pose.centre[axis];
}

Lens camera_lens(const Camera *camera, double blend, int scale)
{
    const CameraFrame *a = &camera->before, *b = &camera->now;
    const Pose pose = pose_between(a->pose, b->pose, blend);
    const WorldPoint shake = world_point_between(a->shake, b->shake, blend);
    return (Lens){
        .centre = {pose.centre[AXIS_X], pose.centre[AXIS_Y]},
        .shake = {shaken(camera, pose, shake, AXIS_X), shaken(camera, pose, shake, AXIS_Y)},
        .zoom = pose.zoom * exp2((double)camera->notches / NOTCHES_PER_DOUBLING),
        .scale = scale,
        .width = VIEW_WIDTH * scale,
        .height = VIEW_HEIGHT * scale,
        .pixel_snap = camera->options.pixel_snap,
        .tracking = {a->player.x != b->player.x && a->pose.centre[AXIS_X] != b->pose.centre[AXIS_X],
                     a->player.y != b->player.y &&
                         a->pose.centre[AXIS_Y] != b->pose.centre[AXIS_Y]}};
}

WorldPoint camera_corner(const Camera *camera)
{
    return pose_corner(camera->now.pose);
}

CameraStyle camera_style(const Camera *camera)
{
    return camera->shot.style;
}

CameraStyle camera_cycle_style(Camera *camera)
{
    const CameraStyle from = camera->options.style ? camera->options.style : camera_style(camera);
    camera->options.style = from + 1 < CAMERA_STYLE_COUNT ? from + 1 : CAMERA_LOCK;
    camera->options.ease = 0;
    return camera->options.style;
}

void camera_set_options(Camera *camera, CameraOptions options)
{
    camera->options = options;
}

void camera_magnify(Camera *camera, int notches)
{
    const int turned = int_clamp(notches, -2 * NOTCH_LIMIT, 2 * NOTCH_LIMIT);
    camera->notches = int_clamp(camera->notches + turned, -NOTCH_LIMIT, NOTCH_LIMIT);
}

void camera_reset_magnifier(Camera *camera)
{
    camera->notches = 0;
}
