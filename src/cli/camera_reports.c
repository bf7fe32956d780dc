#include "cli/camera_reports.h"

#include "camera/measure.h"

/* One pixel to a unit, as the reports and the trace count. */
static ScreenPoint seen_from(WorldPoint corner, WorldPoint point)
{
    const Lens lens = lens_flat(corner, 1, VIEW_WIDTH, VIEW_HEIGHT);
    return world_to_screen(&lens, point, NO_PARALLAX);
}

/* Not "-0.0000". */
static double unsigned_zero(double value)
{
    return fabs(value) < 0.00005 ? 0 : value;
}

void camera_print_trace(FILE *out, const World *world, const Camera *camera)
{
    const Box box = player_box(&world->player);
    const WorldPoint corner = camera_corner(camera);
    const ScreenPoint screen = seen_from(corner, (WorldPoint){box.x, box.y});
    fprintf(out, "tick %d player (%d, %d) camera (%.4f, %.4f) screen (%d, %d)\n", world->tick,
            box.x, box.y, unsigned_zero(corner.x), unsigned_zero(corner.y), screen.x, screen.y);
}

void report_camera_transform(FILE *out)
{
    const WorldPoint corner = {120, 20}, point = {168, 136};
    const ScreenPoint screen = seen_from(corner, point);
    fprintf(out, "camera (%.0f, %.0f); world (%.0f, %.0f) -> screen (%d, %d)\n", corner.x, corner.y,
            point.x, point.y, screen.x, screen.y);
}

void report_camera_raw(FILE *out)
{
    const WorldPoint corner = {160, 0}, player = {200, 0};
    fprintf(out, "camera x %.0f; player world x %.0f; ToScreen draws x %d; raw Draw uses x %d\n",
            corner.x, player.x, seen_from(corner, player).x,
            seen_from((WorldPoint){0, 0}, player).x);
}

typedef struct {
    World world;
    Camera camera;
} Take;

static void take_start(Take *take, const Level *level, Rules rules, CameraOptions options)
{
    world_start(&take->world, level, rules);
    camera_start(&take->camera, level, &take->world, options);
}

static void take_step(Take *take, const Level *level, Input input)
{
    world_step(&take->world, level, input);
    camera_step(&take->camera, level, &take->world);
}

void report_camera_follow(FILE *out, const Level *classic, CameraOptions options)
{
    constexpr int AIM = 100;
    constexpr int TICKS = 5;
    Take take;
    take_start(&take, classic, STANDARD_RULES, options);
    const Parameters *parameters = &take.camera.shot.parameters;
    fprintf(out, "follow %.4f toward x %d:", parameters->of[PARAMETER_EASE][AXIS_X], AIM);
    Track track = track_at(0);
    for (int tick = 1; tick <= TICKS; tick++) {
        track_step(&track, parameters, AXIS_X, AIM, EVERYWHERE);
        fprintf(out, " tick %d %.4f%c", tick, track.centre, tick < TICKS ? ';' : '\n');
    }
}

void report_camera_trace(FILE *out, const Level *classic, CameraOptions options)
{
    constexpr int EVERY = 30;
    constexpr int TICKS = 120;
    Take take;
    take_start(&take, classic, STANDARD_RULES, options);
    for (int tick = 1; tick <= TICKS; tick++) {
        take_step(&take, classic, BUTTON_RIGHT);
        if (tick % EVERY == 0)
            camera_print_trace(out, &take.world, &take.camera);
    }
}

void report_camera_clamp(FILE *out, const Level *classic, CameraOptions options)
{
    Take take;
    take_start(&take, classic, STANDARD_RULES, options);
    take.world.player.position = (FixedPoint){FIXED(780), FIXED(240)};
    camera_step(&take.camera, classic, &take.world);

    const WorldPoint target = pose_corner(take.camera.aim.pose),
                     corner = camera_corner(&take.camera);
    const Box bounds = level_bounds(classic);
    const WorldPoint most = pose_corner((Pose){
        {centres_within(bounds, AXIS_X, 1).high, centres_within(bounds, AXIS_Y, 1).high}, 1});
    fprintf(out, "clamp %s; target (%.4f, %.4f); camera (%.4f, %.4f); max (%.0f, %.0f)\n",
            options.no_clamp ? "off" : "on", target.x, target.y, corner.x, corner.y, most.x,
            most.y);
}

static void print_figure(FILE *out, int decimals, double value)
{
    if (isfinite(value))
        fprintf(out, " %9.*f", decimals, value);
    else
        fprintf(out, " %9s", "-");
}

void report_camera_compare(FILE *out, const Level *level, Rules rules, const Script *script,
                           CameraOptions options)
{
    fputs("                view     below  vertical      peak   at rest   nearest\n"
          "style          ahead  in falls    travel      jerk       (%)      edge\n",
          out);
    const double ease = options.ease;
    for (options.style = CAMERA_LOCK; options.style < CAMERA_STYLE_COUNT; options.style++) {
        options.ease = options.style == CAMERA_FOLLOW ? ease : 0;
        Take take;
        take_start(&take, level, rules, options);
        Measure measure = measure_begin();
        for (int tick = 0; tick < script_ticks(script) && !world_won(&take.world); tick++) {
            take_step(&take, level, script_input(script, tick));
            measure_tick(&measure, &take.camera, level, &take.world);
        }
        fprintf(out, "%-10s", camera_style_name(options.style));
        print_figure(out, 0, mean_value(measure.ahead));
        print_figure(out, 0, mean_value(measure.below));
        print_figure(out, 0, measure.vertical_travel);
        print_figure(out, 2, measure.peak_jerk);
        print_figure(out, 0, 100 * mean_value(measure.rest));
        print_figure(out, 0, measure.nearest_edge);
        fputc('\n', out);
    }
}
