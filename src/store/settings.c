#include "store/settings.h"

#include <string.h>

#include "audio/mixer.h"
#include "base/text.h"
#include "level/camera_rig.h"
#include "platform/window.h"
#include "store/document.h"

static const char FILE_NAME[] = "settings.txt";

static const char *switch_name(int value)
{
    return value ? "on" : "off";
}

static const char *style_name(int value)
{
    return camera_style_name((CameraStyle)value);
}

const SettingRange SETTING_RANGES[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", 0, MIXER_FULL_VOLUME, 10, 80, nullptr},
    [SETTING_EFFECTS] = {"effects", 0, MIXER_FULL_VOLUME, 10, 90, nullptr},
    [SETTING_FULLSCREEN] = {"fullscreen", 0, 1, 1, 0, switch_name},
    [SETTING_SCALE] = {"scale", 1, 8, 1, DEFAULT_SCALE, nullptr},
    [SETTING_CAMERA] = {"camera", CAMERA_LOCK, CAMERA_SMART, 1, CAMERA_SMART, style_name},
    [SETTING_SHAKE] = {"shake", 0, 1, 1, 1, switch_name},
    [SETTING_FLASHES] = {"flashes", 0, 1, 1, 1, switch_name},
    [SETTING_GHOST] = {"ghost", 0, 1, 1, 1, switch_name},
    [SETTING_DEAD_ZONE] = {"dead-zone", 10, 80, 5, DEFAULT_DEAD_ZONE, nullptr},
    [SETTING_SPEED] = {"speed", 50, FULL_SPEED, 10, FULL_SPEED, nullptr},
    [SETTING_INVINCIBLE] = {"invincible", 0, 1, 1, 0, switch_name},
    [SETTING_LONG_GRACE] = {"long-grace", 0, 1, 1, 0, switch_name},
};

Settings settings_standard()
{
    Settings settings = {.bindings = DEFAULT_BINDINGS};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTING_RANGES[i].standard;
    return settings;
}

static bool read_value(const SettingRange *range, const char *text, int *value, Error *error)
{
    if (!range->value_name)
        return parse_int(text, range->low, range->high, value, error);
    for (*value = range->low; *value <= range->high; ++*value)
        if (text_same(text, range->value_name(*value)))
            return true;
    return error_set(error, "%s cannot be '%.40s'", range->name, text);
}

/* "ACTION CONTROL...": all its controls on both devices, the ones for prompts first. */
static bool read_binding(Bindings *bindings, char *rest, Error *error)
{
    const char *word = text_next_word(&rest);
    int action = 0;
    if (!parse_choice(word ? word : "", ACTION_NAMES, ACTION_COUNT, &action, error))
        return false;
    memset(bindings->slots[action], 0, sizeof bindings->slots[action]);
    int counts[DEVICE_COUNT] = {};
    while ((word = text_next_word(&rest))) {
        Control control = CONTROL_NONE;
        if (!control_find(word, &control))
            return error_set(error, "'%.40s' is no key or button", word);
        const Device device = control_device(control);
        if (counts[device] == BINDING_SLOTS)
            return error_set(error, "more than %d controls on one device", BINDING_SLOTS);
        bindings->slots[action][device][counts[device]++] = control;
    }
    return true;
}

static bool read_line(void *value, const char *keyword, char *rest, Error *error)
{
    Settings *settings = value;
    if (text_same(keyword, "bind"))
        return read_binding(&settings->bindings, rest, error);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (text_same(keyword, SETTING_RANGES[i].name))
            return read_value(&SETTING_RANGES[i], rest, &settings->values[i], error);
    return error_set(error, "'%.40s' is no setting", keyword);
}

static void print_binding(const Bindings *bindings, int action, FILE *file)
{
    fprintf(file, "bind %s", ACTION_NAMES[action]);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            const Control control = bindings->slots[action][device][slot];
            if (control != CONTROL_NONE)
                fprintf(file, " %s", control_name(control).text);
        }
    }
    fputc('\n', file);
}

static void print_lines(const void *value, FILE *file)
{
    const Settings *settings = value;
    for (int i = 0; i < SETTING_COUNT; i++) {
        const SettingRange *range = &SETTING_RANGES[i];
        if (range->value_name)
            fprintf(file, "%s %s\n", range->name, range->value_name(settings->values[i]));
        else
            fprintf(file, "%s %d\n", range->name, settings->values[i]);
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        print_binding(&settings->bindings, action, file);
}

static const DocumentFormat FORMAT = {"settings", 1, read_line, print_lines};

bool settings_parse(Settings *settings, Bytes text, const char *name, Error *error)
{
    Settings read = settings_standard();
    const bool parsed = document_parse(&FORMAT, &read, text, name, error);
    if (parsed)
        *settings = read;
    return parsed;
}

/* What the file holds, and the choices to lay over it. */
typedef struct {
    Settings stored;
    const Settings *own;
} Change;

static bool absorb(void *value, Bytes text, const char *name, Error *error)
{
    return settings_parse(&((Change *)value)->stored, text, name, error);
}

static bool format(const void *value, Bytes *text, Error *error)
{
    const Change *change = value;
    Settings next = change->stored;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (change->own->chosen[i])
            next.values[i] = change->own->values[i];
    if (change->own->bindings_chosen)
        next.bindings = change->own->bindings;
    return document_format(&FORMAT, &next, text, error);
}

bool settings_load(Settings *settings, const Store *store, Error *error)
{
    Change change = {settings_standard(), nullptr};
    const bool read = store_read(store, (StoredFile){FILE_NAME, &change, absorb, format}, error);
    *settings = change.stored;
    return read;
}

bool settings_save(Settings *settings, const Store *store, Error *error)
{
    Change change = {settings_standard(), settings};
    if (!store_write(store, (StoredFile){FILE_NAME, &change, absorb, format}, error))
        return false;
    memset(settings->chosen, 0, sizeof settings->chosen);
    settings->bindings_chosen = false;
    return true;
}
