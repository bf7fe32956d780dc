#include "cli/flags.h"

constexpr int RUN = 1 << TASK_RUN;
constexpr int SOLVE = 1 << TASK_SOLVE;
constexpr int REPORT = 1 << TASK_REPORT;

const FlagRow FLAGS[FLAG_COUNT] = {
    [FLAG_LEVEL] = {"level", "FILE", .help = "the same as LEVEL", .heading = "Playing"},
    [FLAG_SCALE] = {"scale", "N", .help = "make the window N times 320x180 (3)"},
    [FLAG_FULLSCREEN] = {"fullscreen", "", .help = "fill the display; F11 switches"},
    [FLAG_MUTE] = {"mute", "", .help = "play no sound"},
    [FLAG_RENDERER] = {"renderer", "KIND", .help = "auto, gpu or software (auto)"},

    [FLAG_FOLLOW] = {"follow", "[F]", .help = "close F of the gap each tick, 0 < F <= 1 (0.1)",
                     .heading = "Camera"},
    [FLAG_NO_CLAMP] = {"no-clamp", "", .help = "let the camera show what lies outside the level"},
    [FLAG_CAMERA] = {"camera", "STYLE", .help = "use this style, whatever the level says"},
    [FLAG_PIXEL_SNAP] = {"pixel-snap", "", .help = "draw everything at whole world units"},
    [FLAG_TRACE] = {"trace", "", .help = "print where player and camera are every 30 ticks"},
    [FLAG_TRACE_EVERY] = {"trace-every", "N", .help = "the same every N ticks"},

    [FLAG_CHECK] = {"check", "", .help = "say what each LEVEL holds, or what is wrong",
                    .heading = "Making levels"},
    [FLAG_SOLVE] = {"solve", "", .help = "search each LEVEL for a way to the goal"},
    [FLAG_ALL] = {"all", "", .help = "with --solve, also to every coin and gem", .tasks = SOLVE},
    [FLAG_BEAT] = {"beat", "TICKS", .help = "change input only on every 4th to 12th tick",
                   .tasks = SOLVE},
    [FLAG_BUDGET] = {"budget", "STATES", .help = "give up after so many states (5000000)",
                     .tasks = SOLVE},
    [FLAG_MEMORY] = {"memory", "MB", .help = "give up at so much memory (1024)", .tasks = SOLVE},
    [FLAG_RENDER_MAP] = {"render-map", "FILE.png", .help = "save the whole level as one picture",
                         .tasks = RUN | SOLVE},
    [FLAG_MAP_LEVEL] = {"map-level", "NAME", .help = "choose one level of an LDtk project"},
    [FLAG_TREAT] = {"treat", "NAME=ROLE,...",
                    .help = "say what a map's layers, classes or values are"},

    [FLAG_HEADLESS] = {"headless", "", .help = "run without display, sound, waiting or saves",
                       .heading = "Scripts"},
    [FLAG_KEYS] = {"keys", "SCRIPT", .help = "hold buttons for ticks: 'right:120 right+jump:12'",
                   .tasks = RUN | REPORT},
    [FLAG_RECORD] = {"record", "FILE", .help = "save the run, or the solver's route, as a replay",
                     .tasks = RUN | SOLVE},
    [FLAG_REPLAY] = {"replay", "FILE", .help = "play a replay; it finds its own level",
                     .tasks = RUN | REPORT},
    [FLAG_TICKS] = {"ticks", "N", .help = "stop after N ticks", .tasks = RUN},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png", .help = "save the last frame", .tasks = RUN},
    [FLAG_PLAY] = {"play", "REPORT", .help = "print one report"},
    [FLAG_HELP] = {"help", "", .help = "print this"},
    [FLAG_VERSION] = {"version", "", .help = "print the version"},
};

const char *const REPORT_NAMES[REPORT_COUNT] = {
    "camera-transform", "camera-follow",  "camera-trace", "camera-clamp",
    "camera-raw",       "camera-compare", "apex",         "jump-cut",
    "coyote",           "buffer",         "cap",          "bool"};

constexpr int NAME_WIDTH = 25;
constexpr int WRAP_COLUMN = 64;

static void print_list(FILE *out, const char *title, const char *const names[], int count)
{
    int column = fprintf(out, "\n%-8s", title);
    for (int i = 0; i < count; i++) {
        if (column > WRAP_COLUMN)
            column = fprintf(out, "\n%-8s", "");
        column += fprintf(out, " %s", names[i]);
    }
}

void options_print_help(FILE *out)
{
    fputs("Usage: emberhop [LEVEL] [options]\n\n"
          "LEVEL is a .lvl file, or a Tiled or LDtk map. With none, the title screen opens.\n"
          "Arrows or A and D run, Space jumps, X digs, Z rewinds, R restarts, Esc pauses.\n",
          out);
    for (const FlagRow *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        if (flag->heading)
            fprintf(out, "\n%s\n", flag->heading);
        const int width = fprintf(out, "  --%s %s", flag->name, flag->value);
        fprintf(out, "%*s%s\n", NAME_WIDTH - width, "", flag->help);
    }
    const char *styles[CAMERA_STYLE_COUNT];
    for (CameraStyle style = 0; style < CAMERA_STYLE_COUNT; style++)
        styles[style] = camera_style_name(style);
    print_list(out, "Styles:", styles + CAMERA_LOCK, CAMERA_STYLE_COUNT - CAMERA_LOCK);
    print_list(out, "Reports:", REPORT_NAMES, REPORT_COUNT);
    fputs("\n\nExit status: 0 done; 1 a bad file or an unsolved level; 2 wrong arguments.\n", out);
}
