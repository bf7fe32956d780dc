#include "screens/run.h"

static void place_ghost(Run *run, const World *world, const Level *level)
{
    if (run->best.length > 0)
        timeline_seek(&run->best, level, int_min(world->tick, run->best.length), &run->ghost);
}

bool run_start(Run *run, const World *world, const Level *level, Error *error)
{
    replay_free(&run->replay);
    run->replay = replay_begin(world, level);
    run->whole = true;
    run->helped = false;
    place_ghost(run, world, level);
    return timeline_start(&run->past, world) || error_out_of_memory(error);
}

bool run_race(Run *run, const Replay *ghost, const World *world, const Level *level, Error *error)
{
    timeline_free(&run->best);
    if (replay_ticks(ghost) > 0 && !timeline_from_replay(&run->best, ghost, level, error))
        return false;
    place_ghost(run, world, level);
    return true;
}

bool run_add(Run *run, Input input, const World *world, const Level *level, Error *error)
{
    if (run_ghost(run))
        world_step(&run->ghost, level, run->best.inputs[run->ghost.tick]);
    if (!timeline_add(&run->past, input, world))
        return error_out_of_memory(error);
    return !run->whole || replay_append(&run->replay, input, world, error);
}

bool run_rewind(Run *run, int ticks, World *world, const Level *level)
{
    if (run->past.length == 0)
        return false;
    const int moment = int_max(run->past.length - ticks, 0);
    timeline_seek(&run->past, level, moment, world);
    timeline_cut(&run->past, moment);
    if (run->whole)
        replay_rewind(&run->replay, world);
    run->helped = !run->whole || moment > 0; /* All the way back is a fresh start. */
    place_ghost(run, world, level);
    return true;
}

bool run_splice(Run *run, const World *world, Error *error)
{
    run->whole = false;
    run->helped = true;
    return timeline_start(&run->past, world) || error_out_of_memory(error);
}

const World *run_ghost(const Run *run)
{
    return run->ghost.tick < run->best.length ? &run->ghost : nullptr;
}

void run_free(Run *run)
{
    timeline_free(&run->past);
    timeline_free(&run->best);
    replay_free(&run->replay);
}
