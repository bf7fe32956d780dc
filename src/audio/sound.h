/* Everything that the game can play. */
#pragma once

typedef enum {
    SOUND_JUMP,
    SOUND_WALL_JUMP,
    SOUND_LAND,
    SOUND_STEP,
    SOUND_SLIDE, /* Down a wall. Play it every few ticks while it lasts. */
    SOUND_CLIMB,
    SOUND_DROP, /* Through a ledge. */
    SOUND_BUMP, /* Head on a ceiling. */
    SOUND_DIG,
    SOUND_SPRING,
    SOUND_COIN,
    SOUND_GEM,
    SOUND_KEY,
    SOUND_UNLOCK,
    SOUND_SWITCH,
    SOUND_CRACK,   /* A block starts to give way. */
    SOUND_CRUMBLE, /* It falls apart. */
    SOUND_STOMP,
    SOUND_SHOOT,
    SOUND_CHECKPOINT,
    SOUND_DIE,
    SOUND_RESPAWN,
    SOUND_WIN,
    SOUND_CHASE,
    SOUND_SIGN,
    SOUND_REWIND, /* Play it every few ticks while it lasts. */
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_MENU_BACK,
    SOUND_PAUSE,
    SOUND_MEDAL,
    SOUND_COUNT
} Sound;

typedef enum {
    TUNE_NONE, /* No music. */
    TUNE_TITLE,
    TUNE_MEADOW,
    TUNE_CAVES,
    TUNE_CLIFFS,
    TUNE_TOWER,
    TUNE_CHASE,
    TUNE_ENDING,
    TUNE_COUNT
} Tune;

/* As files spell them: "wall-jump", "meadow". Either table suits parse_choice. */
extern const char *const SOUND_NAMES[SOUND_COUNT];
extern const char *const TUNE_NAMES[TUNE_COUNT];
