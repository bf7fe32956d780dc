/* All that a level says about its camera: the header's rig, and the marks placed in the world.
 * A zeroed plan says nothing. docs/camera.md gives the words that level files use. */
#pragma once

#include "level/camera_rig.h"
#include "level/placement.h"
#include "level/thing.h"

constexpr int MARK_LIMIT = 1024;
constexpr int RAIL_POINT_LIMIT = 64;
constexpr int BLEND_TICKS = 45;
constexpr int NO_MARK = -1;

typedef enum {
    MARK_ZONE,      /* Its rig applies while the player is in its area. */
    MARK_RAIL,      /* A zone round a path, along which the camera travels. */
    MARK_RIG,       /* A named camera, for zones and cues to use. */
    MARK_ATTRACTOR, /* Pulls the aim. */
    MARK_CUE,       /* Shows something for a moment. */
    MARK_KIND_COUNT
} MarkKind;

typedef struct {
    MarkKind kind;
    char name[CAMERA_NAME_SIZE];
    Cell cell; /* Where it was placed, for messages. */
    Box area;
    CameraRig rig;           /* After camera_plan_finish, it includes what `uses` says. */
    CameraLink uses;         /* A MARK_RIG. */
    int priority;            /* Among zones and rails. */
    int blend;               /* Ticks that the change to it, and back from it, takes. */
    bool bounds[AXIS_COUNT]; /* Whether the view stays within `area`. */
    bool framed;             /* Whether the view stands still on `frame`. */
    Box frame;
    double radius; /* Of an attractor's or a rail's influence, in units. */
    double pull;   /* An attractor's: the share of the way to it that the aim moves. */
    double lead;   /* How far along its rail the aim is ahead of the player, in units. */
    int channel;   /* The doors whose opening starts a cue; 0 if entering `area` does. */
    int hold;      /* Ticks for which a cue stays. */
    Point *path;   /* A rail's. */
    int path_count;
} CameraMark;

typedef struct {
    CameraRig rig;
    bool has_start;
    WorldPoint start; /* The view's top-left corner when the level begins. */
    CameraMark *marks;
    int mark_count;
} CameraPlan;

/* Header keys: "camera", "camera-start", and "camera-" before any option of a rig. */
bool camera_plan_has_setting(const char *key);
[[nodiscard]] bool camera_plan_set(CameraPlan *plan, const char *key, const char *value,
                                   Error *error);

/* Marks: "zone", "rail", "rig", "attractor" and "cue". `cell` is the units in a cell. */
const char *mark_kind_name(MarkKind kind);
bool camera_plan_has_mark(const char *kind);
bool camera_plan_mark_takes(const char *kind, const char *option);
[[nodiscard]] bool camera_plan_place(CameraPlan *plan, const Placement *placement, int cell,
                                     Error *error);

/* The MARK_RIG of that name, or nullptr. */
const CameraMark *camera_plan_rig(const CameraPlan *plan, const char *name);

/* Finds what each name means, once every thing and mark is there. */
[[nodiscard]] bool camera_plan_finish(CameraPlan *plan, const Thing things[], int count,
                                      Error *error);

void camera_plan_free(CameraPlan *plan);
