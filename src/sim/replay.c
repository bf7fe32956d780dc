#include "sim/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Six bits a tick miss a difference once in 64 ticks, and then the next tick all but surely shows
 * it. The last tick has the whole hash. */
static char check_of(Hash hash)
{
    return REPLAY_CHECK_CHARACTERS[hash % (sizeof REPLAY_CHECK_CHARACTERS - 1)];
}

Replay replay_begin(const World *world, const Level *level)
{
    return (Replay){
        .level_hash = level->hash, .rules = world->rules, .end_hash = world_hash(world)};
}

void replay_free(Replay *replay)
{
    for (Clue clue = 0; clue < CLUE_COUNT; clue++)
        free(replay->clues[clue]);
    script_free(&replay->script);
    free(replay->checks);
    *replay = (Replay){};
}

bool replay_append(Replay *replay, Input input, const World *world, Error *error)
{
    const int tick = replay_ticks(replay);
    char *checks = array_grow(replay->checks, tick, sizeof *checks);
    if (!checks)
        return error_out_of_memory(error);
    replay->checks = checks;
    if (!script_append(&replay->script, input, 1, error))
        return false;
    replay->end_hash = world_hash(world);
    checks[tick] = check_of(replay->end_hash);
    return true;
}

void replay_rewind(Replay *replay, const World *world)
{
    script_truncate(&replay->script, world->tick);
    replay->end_hash = world_hash(world);
}

bool replay_set_clue(Replay *replay, Clue clue, const char *text, Error *error)
{
    char *copy = text ? strdup(text) : nullptr;
    if (text && !copy)
        return error_out_of_memory(error);
    free(replay->clues[clue]);
    replay->clues[clue] = copy;
    return true;
}

bool replay_check_level(const Replay *replay, const Level *level, Error *error)
{
    return replay->level_hash == level->hash ||
           error_set(error, "recorded on a different level, or before this one was edited");
}

bool replay_check_tick(const Replay *replay, const World *world, Error *error)
{
    const int tick = world->tick;
    const int length = replay_ticks(replay);
    if (tick > length)
        return true;
    const Hash hash = world_hash(world);
    const bool checked = tick == 0 || replay->checks[tick - 1] == check_of(hash);
    const bool ends_rightly = tick == length ? hash == replay->end_hash : !world_won(world);
    return (checked && ends_rightly) || error_set(error, "out of step at tick %d", tick);
}

bool replay_run(const Replay *replay, const Level *level, World *world, Error *error)
{
    if (!replay_check_level(replay, level, error))
        return false;
    world_start(world, level, replay->rules);
    for (int tick = 0; tick < replay_ticks(replay); tick++) {
        world_step(world, level, script_input(&replay->script, tick));
        if (!replay_check_tick(replay, world, error))
            return false;
    }
    return true;
}
