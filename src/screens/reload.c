#include "screens/reload.h"

#include <math.h>

#include "platform/disk.h"

constexpr double RETRY_SECONDS = 0.15;
constexpr double RETRY_SHARE = 0.05; /* Of the time, at most, goes on tries. */

static Hash stamp_sources(const Level *level)
{
    Hash stamp = HASH_START;
    for (int i = 0; i < level->sources.count; i++)
        stamp = hash_add(stamp, (int64_t)file_stamp(level->sources.lines[i]));
    return stamp;
}

void reload_start(Reload *reload, const Level *level)
{
    const Hash stamp = stamp_sources(level);
    *reload = (Reload){.loaded = stamp, .seen = stamp};
}

bool reload_is_due(Reload *reload, const Level *level, double now)
{
    const Hash before = reload->seen;
    reload->seen = stamp_sources(level);
    return reload->seen == before &&
           (reload->seen != reload->loaded || (reload->broken && now >= reload->retry_at));
}

void reload_finish(Reload *reload, const Error *error, double now, double seconds)
{
    /* The stamp from before the load, so that a save during it is not missed. */
    reload->loaded = reload->seen;
    reload->broken = error != nullptr;
    reload->retry_at = now + fmax(RETRY_SECONDS, seconds / RETRY_SHARE);
    if (error)
        reload->error = *error;
}
