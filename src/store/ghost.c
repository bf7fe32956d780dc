#include "store/ghost.h"

#include <inttypes.h>

typedef struct {
    char name[48];
    const Level *level;
    Replay stored;
    const Replay *offered;
} Contest;

static bool check_ghost(const Replay *ghost, const Level *level, Error *error)
{
    World world;
    return replay_run(ghost, level, &world, error) &&
           (world_won(&world) || error_set(error, "damaged: it does not win the level"));
}

static bool absorb(void *value, Bytes text, const char *name, Error *error)
{
    Contest *contest = value;
    Replay ghost;
    if (!replay_parse(&ghost, text, name, error))
        return false;
    if (!check_ghost(&ghost, contest->level, error)) {
        replay_free(&ghost);
        return error_prefix(error, "%s", name);
    }
    contest->stored = ghost;
    return true;
}

static bool format(const void *value, Bytes *text, Error *error)
{
    const Contest *contest = value;
    const int best = replay_ticks(&contest->stored);
    return (best && best <= replay_ticks(contest->offered)) ||
           replay_format(contest->offered, text, error);
}

static StoredFile stored(Contest *contest)
{
    snprintf(contest->name, sizeof contest->name, "ghost-%016" PRIx64 ".replay",
             contest->level->hash);
    return (StoredFile){contest->name, contest, absorb, format};
}

bool ghost_load(Replay *ghost, const Store *store, const Level *level, Error *error)
{
    Contest contest = {.level = level};
    const bool read = store_read(store, stored(&contest), error);
    *ghost = contest.stored;
    return read;
}

bool ghost_offer(const Replay *run, const Store *store, const Level *level, Error *error)
{
    Contest contest = {.level = level, .offered = run};
    const bool written = store_write(store, stored(&contest), error);
    replay_free(&contest.stored);
    return written;
}
