#include "cli/flags.h"

enum { RUN = 1 << COMMAND_RUN, SOLVE = 1 << COMMAND_SOLVE, REPORT = 1 << COMMAND_REPORT };

/* clang-format off */
const FlagRow FLAGS[FLAG_COUNT] = {
    [FLAG_LEVEL] = {"level", "FILE", "the same as LEVEL", 0, "Playing"},
    [FLAG_SCALE] = {"scale", "N", "make the window N times 320x180 (3)"},
    [FLAG_FULLSCREEN] = {"fullscreen", "", "fill the display; F11 switches"},
    [FLAG_MUTE] = {"mute", "", "play no sound"},
    [FLAG_RENDERER] = {"renderer", "KIND", "auto, gpu or software (auto)"},

    [FLAG_FOLLOW] = {"follow", "[F]", "close F of the gap each tick, 0 < F <= 1 (0.1)", 0, "Camera"},
    [FLAG_NO_CLAMP] = {"no-clamp", "", "let the camera show what lies outside the level"},
    [FLAG_CAMERA] = {"camera", "STYLE", "use this style, whatever the level says"},
    [FLAG_PIXEL_SNAP] = {"pixel-snap", "", "draw everything at whole world units"},
    [FLAG_TRACE] = {"trace", "", "print where player and camera are every 30 ticks"},
    [FLAG_TRACE_EVERY] = {"trace-every", "N", "the same every N ticks"},

    [FLAG_CHECK] = {"check", "", "say what each LEVEL holds, or what is wrong", 0, "Making levels"},
    [FLAG_SOLVE] = {"solve", "", "search each LEVEL for a way to the goal"},
    [FLAG_ALL] = {"all", "", "with --solve, also to every coin and gem", SOLVE},
    [FLAG_BEAT] = {"beat", "TICKS", "change input only on every 4th to 12th tick", SOLVE},
    [FLAG_BUDGET] = {"budget", "STATES", "give up after so many states (5000000)", SOLVE},
    [FLAG_MEMORY] = {"memory", "MB", "give up at so much memory (1024)", SOLVE},
    [FLAG_RENDER_MAP] = {"render-map", "FILE.png", "save the whole level as one picture", RUN | SOLVE},
    [FLAG_MAP_LEVEL] = {"map-level", "NAME", "choose one level of an LDtk project"},
    [FLAG_TREAT] = {"treat", "NAME=ROLE,...", "say what a map's layers, classes or values are"},

    [FLAG_HEADLESS] = {"headless", "", "run without display, sound, waiting or saves", 0, "Scripts"},
    [FLAG_KEYS] = {"keys", "SCRIPT", "hold buttons for ticks: 'right:120 right+jump:12'", RUN | REPORT},
    [FLAG_RECORD] = {"record", "FILE", "save the run, or the solver's route, as a replay", RUN | SOLVE},
    [FLAG_REPLAY] = {"replay", "FILE", "play a replay; it finds its own level", RUN | REPORT},
    [FLAG_TICKS] = {"ticks", "N", "stop after N ticks", RUN},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE.png", "save the last frame", RUN},
    [FLAG_PLAY] = {"play", "REPORT", "print one report"},
    [FLAG_HELP] = {"help", "", "print this"},
    [FLAG_VERSION] = {"version", "", "print the version"},
};
/* clang-format on */

const char *const REPORT_NAMES[REPORT_COUNT] = {
    "camera-transform", "camera-follow",  "camera-trace", "camera-clamp",
    "camera-raw",       "camera-compare", "apex",         "jump-cut",
    "coyote",           "buffer",         "cap",          "bool"};

enum { NAME_WIDTH = 25, WRAP_COLUMN = 64 };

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
