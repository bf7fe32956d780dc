/* A level being played, with all that shows it: camera, animation, particles and HUD. */
#pragma once

#include "camera/camera.h"
#include "view/effects.h"
#include "view/puppet.h"
#include "view/scenery_art.h"
#include "view/theme_art.h"

/* Read any of it. Change only the camera, through its own functions. */
typedef struct {
    const Art *art;
    const Level *level;
    ThemeArt theme;
    SceneryArt *scenery;

    World world;
    Camera camera;
    Puppet puppet;
    Effects effects; /* Its `sounds` are for the caller to play after each step. */
    int clock_before;
    Front front_before;
    int age; /* Ticks since it opened. Scenery sways by this, so a death does not jolt it. */
} Stage;

/* The words in braces that a sign may use: "Hold {jump}". */
typedef enum {
    PROMPT_LEFT,
    PROMPT_RIGHT,
    PROMPT_UP,
    PROMPT_DOWN,
    PROMPT_JUMP,
    PROMPT_DIG,
    PROMPT_REWIND,
    PROMPT_RESTART,
    PROMPT_COUNT
} Prompt;

typedef struct {
    double blend; /* From 0, the tick before, to 1, this tick. */
    int scale;    /* The scene is 320x180 times this. */
    bool no_hud;  /* Leaves out the counters, the level's name and signs' text. */
    bool no_signs;
    bool no_flashes;
    const Puppet *ghost;               /* Or nullptr. */
    const char *prompts[PROMPT_COUNT]; /* What each is bound to; nullptr for the default key. */
} StageLook;

/* The art and the level must outlive the stage. The error names a picture that will not load. */
[[nodiscard]] Stage *stage_open(const Art *art, const Level *level, Rules rules,
                                CameraOptions options, Error *error);

/* Accepts nullptr. */
void stage_close(Stage *stage);

/* Back to the first tick, with the camera's options as they are. */
void stage_restart(Stage *stage, Rules rules);

/* One tick: physics, then the camera, then animation. */
void stage_step(Stage *stage, Input input);

/* In place of a step: takes on another state of the same level, for a rewind, a seek or a reload.
 * The camera glides if the player is near where it was, and cuts if not. */
void stage_jump(Stage *stage, const World *world);

/* Begins the scene and lists a frame in it. The caller may add more, and then renders it. */
void stage_draw(const Stage *stage, Scene *scene, const StageLook *look);

/* Lists just the level and what is in it, as the canvas sees them. */
void stage_draw_level(const Stage *stage, const Canvas *canvas, const StageLook *look);
