/* The command line, read and checked. */
#pragma once

#include <stdio.h>

#include "camera/camera.h"
#include "level/load.h"
#include "platform/window.h"
#include "solver/solver.h"

typedef enum {
    TASK_RUN, /* Plays, in a window or without, or draws the map. */
    TASK_CHECK,
    TASK_SOLVE,
    TASK_REPORT,
    TASK_HELP,
    TASK_VERSION
} Task;

typedef enum {
    REPORT_CAMERA_TRANSFORM,
    REPORT_CAMERA_FOLLOW,
    REPORT_CAMERA_TRACE,
    REPORT_CAMERA_CLAMP,
    REPORT_CAMERA_RAW,
    REPORT_CAMERA_COMPARE,
    REPORT_APEX,
    REPORT_JUMP_CUT,
    REPORT_COYOTE,
    REPORT_BUFFER,
    REPORT_CAP,
    REPORT_BOOL,
    REPORT_COUNT
} Report;

constexpr int NO_TICK_LIMIT = -1;

/* Texts point into the arguments, and are nullptr where none was given. */
typedef struct {
    Task task;
    Report report;
    const char **levels;
    int level_count;
    LoadOptions load;
    CameraOptions camera;
    SolveOptions solve;
    WindowOptions window; /* Its scale is 0 unless one was given. */
    bool headless, mute, scripted;
    Script script;
    int ticks;
    int trace_every; /* 0 for no trace. */
    const char *replay, *record, *screenshot, *map;
} Options;

/* Touches no file. Free the options even if it fails. */
[[nodiscard]] bool options_parse(Options *options, int count, char *const arguments[],
                                 Error *error);
void options_free(Options *options);

void options_print_help(FILE *out);
