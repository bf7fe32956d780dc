/* Decides when a level's files should be read again. */
#pragma once

#include "level/level.h"

/* How often to ask. A change is taken up once it has stood for one such wait, so that a file is
 * seldom read while it is being written. */
constexpr double RELOAD_POLL_SECONDS = 1.0 / 30;

typedef struct {
    Hash loaded, seen; /* Stamps of all the files: at the last load, and at the last poll. */
    bool broken;
    double retry_at;
    Error error; /* While it is broken. */
} Reload;

void reload_start(Reload *reload, const Level *level);

/* `level` is the last good one. `now` is in seconds. */
bool reload_is_due(Reload *reload, const Level *level, double now);

/* Notes how a load that took `seconds` went: `error` is nullptr if it worked. A broken level may be
 * waiting for a file that the good one never named, so it is tried again and again, at a pace that
 * keeps the cost small. */
void reload_finish(Reload *reload, const Error *error, double now, double seconds);
