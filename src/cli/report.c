#include "cli/camera_reports.h"
#include "cli/physics_reports.h"
#include "cli/subject.h"
#include "cli/tasks.h"

static bool compare_on(const Subject *subject, const Options *options, Error *error)
{
    World world;
    if (options->replay && !replay_run(&subject->replay, &subject->level, &world, error))
        return error_prefix(error, "%s", options->replay);
    report_camera_compare(stdout, &subject->level, subject->rules, subject->input, options->camera);
    return true;
}

/* Given nothing to play, it plays a route that ships for the purpose. */
static bool compare_cameras(Options options, const DataFolders *folders, Error *error)
{
    Path route;
    if (!path_join(&route, folders->levels.text, "camera/styles.replay", error))
        return false;
    if (!options.replay && !options.scripted)
        options.replay = route.text;
    Subject subject;
    const bool done =
        subject_load(&subject, &options, folders, error) && compare_on(&subject, &options, error);
    subject_free(&subject);
    return done;
}

static bool report_on_classic(void (*report)(FILE *, const Level *, CameraOptions),
                              const Options *options, const DataFolders *folders, Error *error)
{
    Path path;
    Level classic;
    if (!path_join(&path, folders->levels.text, "classic.lvl", error) ||
        !level_load(&classic, path.text, (LoadOptions){}, error))
        return false;
    report(stdout, &classic, options->camera);
    level_free(&classic);
    return true;
}

bool task_report(const Options *options, const DataFolders *folders, Error *error)
{
    switch (options->report) {
    case REPORT_CAMERA_TRANSFORM:
        report_camera_transform(stdout);
        return true;
    case REPORT_CAMERA_RAW:
        report_camera_raw(stdout);
        return true;
    case REPORT_CAMERA_FOLLOW:
        return report_on_classic(report_camera_follow, options, folders, error);
    case REPORT_CAMERA_TRACE:
        return report_on_classic(report_camera_trace, options, folders, error);
    case REPORT_CAMERA_CLAMP:
        return report_on_classic(report_camera_clamp, options, folders, error);
    case REPORT_CAMERA_COMPARE:
        return compare_cameras(*options, folders, error);
    default:
        return report_physics(stdout, options->report, error);
    }
}
