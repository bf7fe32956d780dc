#include "level/camera_rig.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

static const char *const STYLE_NAMES[CAMERA_STYLE_COUNT] = {
    "default", "lock", "follow", "predict", "window", "lookahead", "momentum", "spring", "smart"};

typedef struct {
    const char *name;
    double low, high;
    bool paired;       /* It can differ across and down: "32x24". */
    bool shapes_style; /* As against those that mean the same in every style. */
} ParameterForm;

static const ParameterForm FORMS[PARAMETER_COUNT] = {
    [PARAMETER_OFFSET] = {"offset", -VIEW_WIDTH, VIEW_WIDTH, true, true},
    [PARAMETER_PREDICT] = {"predict", 0, 120, true, true},
    [PARAMETER_LOOKAHEAD] = {"lookahead", 0, VIEW_WIDTH, true, true},
    [PARAMETER_SLACK] = {"slack", 0, VIEW_WIDTH, true, true},
    [PARAMETER_PEEK] = {"peek", 0, VIEW_HEIGHT, false, false},
    [PARAMETER_SOFTEN] = {"soften", 0, 120, true, true},
    [PARAMETER_MOMENTUM] = {"momentum", 0, 0.99, true, true},
    [PARAMETER_WINDOW] = {"window", 0, VIEW_WIDTH, true, true},
    [PARAMETER_EASE] = {"ease", 0.001, 1, true, true},
    [PARAMETER_SPEED] = {"speed", 0, VIEW_WIDTH, true, true},
    [PARAMETER_MARGIN] = {"margin", 0, 80, true, true},
    [PARAMETER_ZOOM] = {"zoom", ZOOM_LEAST, ZOOM_MOST, false, false},
    [PARAMETER_SHAKE] = {"shake", 0, 32, true, false},
    [PARAMETER_BUMP] = {"bump", 0, 16, false, false},
};

/* The ease as the spring style counts it: by the second. */
static const ParameterForm RATE = {"rate", 0.1, 1000, true, true};

const char *camera_style_name(CameraStyle style)
{
    return STYLE_NAMES[style];
}

bool camera_style_parse(const char *text, CameraStyle *style, Error *error)
{
    int index = 0;
    if (!parse_choice(text, STYLE_NAMES + CAMERA_LOCK, CAMERA_STYLE_COUNT - CAMERA_LOCK, &index,
                      error))
        return false;
    *style = (CameraStyle)(CAMERA_LOCK + index);
    return true;
}

bool camera_link_set(CameraLink *link, const char *name, Error *error)
{
    const size_t length = strlen(name);
    if (length == 0 || length >= sizeof link->name)
        return error_set(error, "expected a name of 1 to %zu bytes", sizeof link->name - 1);
    memcpy(link->name, name, length + 1);
    return true;
}

/* PARAMETER_COUNT if there is none. */
static CameraParameter parameter_named(const char *name)
{
    if (text_same(name, RATE.name))
        return PARAMETER_EASE;
    CameraParameter parameter = 0;
    while (parameter < PARAMETER_COUNT && !text_same(name, FORMS[parameter].name))
        parameter++;
    return parameter;
}

bool camera_rig_takes(const char *option)
{
    return text_same(option, "style") || text_same(option, "target") || text_same(option, "fit") ||
           parameter_named(option) != PARAMETER_COUNT;
}

/* One number stands for both axes. */
static bool parse_parameter(const char *text, const ParameterForm *form, WorldPoint *value,
                            Error *error)
{
    if (!form->paired || !strpbrk(text, ",xX")) {
        const bool read = parse_real(text, form->low, form->high, &value->x, error);
        value->y = value->x;
        return read;
    }
    return (parse_pair(text, form->high, value, error) && fmin(value->x, value->y) >= form->low) ||
           error_set(error, "expected one number or two, from %g to %g, not '%.40s'", form->low,
                     form->high, text);
}

bool camera_rig_set(CameraRig *rig, const char *option, const char *value, Error *error)
{
    if (text_same(option, "style"))
        return camera_style_parse(value, &rig->style, error);
    if (text_same(option, "target"))
        return camera_link_set(&rig->target, value, error);
    if (text_same(option, "fit"))
        return camera_link_set(&rig->fit, value, error);

    const CameraParameter parameter = parameter_named(option);
    if (parameter == PARAMETER_COUNT)
        return error_set(error, "a camera has no option '%.40s'", option);
    const bool is_rate = text_same(option, RATE.name);
    WorldPoint pair = {};
    if (!parse_parameter(value, is_rate ? &RATE : &FORMS[parameter], &pair, error))
        return false;
    if (is_rate) /* Never past the aim. */
        pair = (WorldPoint){fmin(1, pair.x / TICKS_PER_SECOND), fmin(1, pair.y / TICKS_PER_SECOND)};
    rig->given[parameter] = true;
    rig->values[parameter][AXIS_X] = pair.x;
    rig->values[parameter][AXIS_Y] = pair.y;
    return true;
}

void camera_rig_overlay(CameraRig *rig, const CameraRig *over)
{
    const bool restyled = over->style && rig->style && over->style != rig->style;
    for (CameraParameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (over->given[parameter]) {
            rig->given[parameter] = true;
            memcpy(rig->values[parameter], over->values[parameter], sizeof rig->values[0]);
        } else if (restyled && FORMS[parameter].shapes_style) {
            rig->given[parameter] = false;
        }
    }
    if (over->style)
        rig->style = over->style;
    if (camera_link_given(&over->target))
        rig->target = over->target;
    if (camera_link_given(&over->fit))
        rig->fit = over->fit;
}
