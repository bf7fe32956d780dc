/* A rig is what a level says about one camera: a style, changes to that style's parameters, and
 * what to look at. A zeroed rig says nothing. */
#pragma once

#include "base/error.h"

typedef enum {
    CAMERA_UNSET,
    CAMERA_LOCK,
    CAMERA_FOLLOW,
    CAMERA_PREDICT,
    CAMERA_WINDOW,
    CAMERA_LOOKAHEAD,
    CAMERA_MOMENTUM,
    CAMERA_SPRING,
    CAMERA_SMART,
    CAMERA_STYLE_COUNT
} CameraStyle;

/* "follow"; "default" for CAMERA_UNSET. */
const char *camera_style_name(CameraStyle style);

/* Never gives CAMERA_UNSET. The error lists the styles. */
[[nodiscard]] bool camera_style_parse(const char *text, CameraStyle *style, Error *error);

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

/* In the order in which the pipeline uses them. Lengths are in units, and times in ticks. */
typedef enum {
    PARAMETER_OFFSET,    /* Added to the aim. */
    PARAMETER_PREDICT,   /* Ticks of the target's velocity that are added to the aim. */
    PARAMETER_LOOKAHEAD, /* How far the aim leads the way that the player goes. */
    PARAMETER_SLACK,     /* How far the player can stray before `smart` takes notice. */
    PARAMETER_PEEK,      /* How far holding Up or Down moves the aim. */
    PARAMETER_SOFTEN,    /* Ticks by which the aim is smoothed before it is chased. */
    PARAMETER_MOMENTUM,  /* The share of the last movement that is repeated. */
    PARAMETER_WINDOW,    /* How far the aim may be from the centre without moving it. */
    PARAMETER_EASE,      /* The share of the gap that closes in a tick. */
    PARAMETER_SPEED,     /* The most that the centre moves in a tick; 0 is no limit. */
    PARAMETER_MARGIN,    /* How far inside the view the player is kept; 0 is no guard. */
    PARAMETER_ZOOM,      /* 0 is not said: 1, or whatever fits a frame. */
    PARAMETER_SHAKE,     /* The reach of the strongest shake. */
    PARAMETER_BUMP,      /* The dip of the hardest landing. */
    PARAMETER_COUNT
} CameraParameter;

constexpr double ZOOM_LEAST = 0.25;
constexpr double ZOOM_MOST = 4.0;

constexpr int CAMERA_NAME_SIZE = 64;

/* A name in a level file, and what camera_plan_finish found it to mean. */
typedef struct {
    char name[CAMERA_NAME_SIZE]; /* "" if none was given. */
    int index;
} CameraLink;

typedef struct {
    CameraStyle style;
    bool given[PARAMETER_COUNT];
    double values[PARAMETER_COUNT][AXIS_COUNT];
    CameraLink target; /* The thing to follow; NO_THING is the player. */
    CameraLink fit;    /* A second thing to keep in view by zooming out. */
} CameraRig;

/* Options are "style", "target", "fit", "rate" and the names of the parameters. */
bool camera_rig_takes(const char *option);
[[nodiscard]] bool camera_rig_set(CameraRig *rig, const char *option, const char *value,
                                  Error *error);

/* Whatever `over` says replaces what `rig` said. A change of style forgets the parameters that
 * shape a style, since they were chosen for another. */
void camera_rig_overlay(CameraRig *rig, const CameraRig *over);

[[nodiscard]] bool camera_link_set(CameraLink *link, const char *name, Error *error);

static inline bool camera_link_given(const CameraLink *link)
{
    return link->name[0] != '\0';
}
