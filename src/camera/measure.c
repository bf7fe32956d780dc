#include "camera/measure.h"

#include "camera/probe.h"
#include "sim/tuning.h"

constexpr int NEAR_FOOTING = 64;

Measure measure_begin()
{
    return (Measure){.nearest_edge = INFINITY};
}

static void mean_add(Mean *mean, double value)
{
    if (isfinite(value)) {
        mean->sum += value;
        mean->count++;
    }
}

double mean_value(Mean mean)
{
    return mean.count ? mean.sum / mean.count : (double)NAN;
}

double measure_room(const Camera *camera, const Level *level, const World *world, Direction side)
{
    const Axis axis = direction_axis(side);
    const int sign = direction_sign(side);
    const Pose pose = camera->now.pose;
    const Span limits = camera_limits(camera, axis, pose.zoom);
    const Span box = box_span(player_box(&world->player), axis);
    const int scroll = camera->shot.scroll;
    if ((span_end(limits, sign) - pose.centre[axis]) * sign < 1 ||
        (scroll != NO_THING && level->things[scroll].facing == direction_opposite(side)))
        return INFINITY;
    return (pose.centre[axis] - span_end(box, sign)) * sign + half_view(axis, pose.zoom);
}

static void measure_motion(Measure *measure, const Camera *camera, bool fresh)
{
    double jerk[AXIS_COUNT];
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const double speed = camera->now.pose.centre[axis] - camera->before.pose.centre[axis];
        const double acceleration = fresh ? 0 : speed - measure->speed[axis];
        jerk[axis] = fresh ? 0 : acceleration - measure->acceleration[axis];
        measure->speed[axis] = speed;
        measure->acceleration[axis] = acceleration;
    }
    const double still = 0.01; /* A pixel in half a second, at the default scale. */
    mean_add(&measure->rest, hypot(measure->speed[AXIS_X], measure->speed[AXIS_Y]) < still);
    measure->vertical_travel += fabs(measure->speed[AXIS_Y]);
    measure->peak_jerk = fmax(measure->peak_jerk, hypot(jerk[AXIS_X], jerk[AXIS_Y]));
}

void measure_tick(Measure *measure, const Camera *camera, const Level *level, const World *world)
{
    const Player *player = &world->player;
    const Sight sight = sight_of(level, world, camera->before.player);
    measure_motion(measure, camera, sight.fresh);
    const double strayed = camera->guard[AXIS_X].strayed + camera->guard[AXIS_Y].strayed;
    const bool returning = strayed > 1e-6 && blend_share(&camera->blend) < 1;
    if (!player_in_play(player) || camera->cues.phase == CUE_AWAY || returning)
        return;

    if (player->velocity.x * player->facing >= RUN_SPEED)
        mean_add(&measure->ahead, measure_room(camera, level, world,
                                               player->facing > 0 ? TOWARD_RIGHT : TOWARD_LEFT));
    if (player->velocity.y >= FALL_CAP &&
        probe_floor(&sight, NEAR_FOOTING + 1, false) > sight.player.y + NEAR_FOOTING)
        mean_add(&measure->below, measure_room(camera, level, world, TOWARD_DOWN));
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        measure->nearest_edge =
            fmin(measure->nearest_edge, measure_room(camera, level, world, side));
}
