/* The player's choices in the options. */
#pragma once

#include "platform/bindings.h"
#include "store/store.h"

typedef enum {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_FULLSCREEN,
    SETTING_SCALE,
    SETTING_CAMERA, /* A CameraStyle. */
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_GHOST,
    SETTING_DEAD_ZONE,
    SETTING_SPEED, /* This and the rest are assists. */
    SETTING_INVINCIBLE,
    SETTING_LONG_GRACE,
    SETTING_COUNT
} Setting;

typedef struct {
    const char *name; /* As the file spells it. */
    int low, high, step, standard;
    const char *(*value_name)(int value); /* nullptr where the value is a number. */
} SettingRange;

extern const SettingRange SETTING_RANGES[SETTING_COUNT];

/* Only what is marked as chosen is saved. A value that came from the command line is not, and so
 * never reaches the file; nor does this copy undo a choice that another copy has made. */
typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
    bool chosen[SETTING_COUNT], bindings_chosen;
} Settings;

Settings settings_standard();

/* Reads a file's text, which it cuts up. What the file leaves out is standard. On failure nothing
 * has changed. */
[[nodiscard]] bool settings_parse(Settings *settings, Bytes text, const char *name, Error *error);

/* Leaves the standard settings if it fails. */
[[nodiscard]] bool settings_load(Settings *settings, const Store *store, Error *error);

/* Clears the marks once the choices are on disk. */
[[nodiscard]] bool settings_save(Settings *settings, const Store *store, Error *error);
