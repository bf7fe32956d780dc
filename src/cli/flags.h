/* Every option once: its name, its value, what it goes with, and its line of --help. */
#pragma once

#include "cli/options.h"

typedef enum {
    FLAG_LEVEL,
    FLAG_SCALE,
    FLAG_FULLSCREEN,
    FLAG_MUTE,
    FLAG_RENDERER,
    FLAG_FOLLOW,
    FLAG_NO_CLAMP,
    FLAG_CAMERA,
    FLAG_PIXEL_SNAP,
    FLAG_TRACE,
    FLAG_TRACE_EVERY,
    FLAG_CHECK,
    FLAG_SOLVE,
    FLAG_ALL,
    FLAG_BEAT,
    FLAG_BUDGET,
    FLAG_MEMORY,
    FLAG_RENDER_MAP,
    FLAG_MAP_LEVEL,
    FLAG_TREAT,
    FLAG_HEADLESS,
    FLAG_KEYS,
    FLAG_RECORD,
    FLAG_REPLAY,
    FLAG_TICKS,
    FLAG_SCREENSHOT,
    FLAG_PLAY,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct {
    const char *name;
    const char *value; /* As --help shows it: "" if there is none, in brackets if optional. */
    const char *help;
    unsigned tasks;      /* A bit for each Task that it goes with; 0 for all. */
    const char *heading; /* Of the part of --help that it opens, or nullptr. */
} FlagRow;

extern const FlagRow FLAGS[FLAG_COUNT];
extern const char *const REPORT_NAMES[REPORT_COUNT];
