/* A run of a level from its start: the input of each tick, and a checksum of what it led to.
 * store/replay_file.h keeps replays on disk and finds their levels. */
#pragma once

#include "base/file.h"
#include "level/load.h"
#include "sim/script.h"
#include "sim/world.h"

constexpr int REPLAY_VERSION = 1;
constexpr int REPLAY_FILE_LIMIT_MB = 256;

#define REPLAY_SIGNATURE "emberhop replay " /* Then the version. */
#define REPLAY_CHECK_CHARACTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/"

/* What a replay knows of its level's file. */
typedef enum {
    CLUE_SHIPPED,  /* Its name under the game's levels folder. */
    CLUE_RELATIVE, /* Its path from the replay's folder. */
    CLUE_ABSOLUTE,
    CLUE_PART, /* The two LoadOptions. */
    CLUE_ROLES,
    CLUE_COUNT
} Clue;

typedef struct {
    char *clues[CLUE_COUNT]; /* Owned; nullptr where there is none. */
    Hash level_hash;
    Rules rules;
    Script script;
    char *checks;  /* One character of the world's hash for each tick. */
    Hash end_hash; /* All of the last one. */
} Replay;

/* An empty replay of a world that has just started. It allocates nothing. */
Replay replay_begin(const World *world, const Level *level);

/* Safe on a zeroed replay. */
void replay_free(Replay *replay);

static inline int replay_ticks(const Replay *replay)
{
    return script_ticks(&replay->script);
}

/* Adds the tick that has just made `world` from `input`. The winning tick must be the last. */
[[nodiscard]] bool replay_append(Replay *replay, Input input, const World *world, Error *error);

/* Drops the ticks after `world`, to which play has been rewound. */
void replay_rewind(Replay *replay, const World *world);

/* Copies `text`, which may be nullptr. */
[[nodiscard]] bool replay_set_clue(Replay *replay, Clue clue, const char *text, Error *error);

/* Fails if the replay was made on another level, or on this one before it was edited. */
[[nodiscard]] bool replay_check_level(const Replay *replay, const Level *level, Error *error);

/* Call it after each tick of playing back. The error names the tick that is out of step. */
[[nodiscard]] bool replay_check_tick(const Replay *replay, const World *world, Error *error);

/* Plays it all, with both checks, and leaves `world` at the end. */
[[nodiscard]] bool replay_run(const Replay *replay, const Level *level, World *world, Error *error);

/* Reads a replay's text, which it changes in place. `name` is for errors. On failure there is
 * nothing to free. */
[[nodiscard]] bool replay_parse(Replay *replay, Bytes text, const char *name, Error *error);

/* The caller frees `text`. */
[[nodiscard]] bool replay_format(const Replay *replay, Bytes *text, Error *error);
