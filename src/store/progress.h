/* What the player has achieved. Records only ever improve, so merging two copies loses nothing.
 * They are kept by level key, also for levels that the campaign no longer lists. */
#pragma once

#include "store/campaign.h"
#include "store/store.h"

constexpr int PROGRESS_RECORD_LIMIT = 512;
constexpr int RECORD_FIGURE_LIMIT = 1'000'000'000;

/* Either of the last two opens the next level. */
typedef enum { LEVEL_UNFINISHED, LEVEL_SKIPPED, LEVEL_FINISHED, LEVEL_STATE_COUNT } LevelState;

typedef struct {
    LevelState state;
    int best_ticks;  /* Without assists or rewind; 0 if there is none. */
    int coins, gems; /* The most brought to the goal in one run. */
    int deaths;      /* Over all runs. */
} Record;

/* Starts zeroed. */
typedef struct {
    char last[CAMPAIGN_TEXT_SIZE]; /* The key of the level to go on with, or "". */
    int count;
    struct {
        char key[CAMPAIGN_TEXT_SIZE];
        Record record;
    } list[PROGRESS_RECORD_LIMIT];
} Progress;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* The slowest time that earns `medal`, in whole seconds but for gold, which is par itself. */
int medal_ticks(Medal medal, int par_ticks);

/* None without a time or without a par. */
Medal medal_for(int ticks, int par_ticks);

/* All zero for a level that was never played. */
Record progress_record(const Progress *progress, const char *key);

/* Keeps the better of each figure. */
[[nodiscard]] bool progress_improve(Progress *progress, const char *key, Record record,
                                    Error *error);

/* A level is open if it is the first, follows one that is finished or skipped, or comes no later
 * than one: so adding or reordering levels never shuts any. */
bool progress_is_open(const Progress *progress, const Campaign *campaign, int level);

/* The level to go on with. */
int progress_current(const Progress *progress, const Campaign *campaign);

/* Merges a file's text, which it cuts up, into `progress`. On failure nothing has changed. */
[[nodiscard]] bool progress_parse(Progress *progress, Bytes text, const char *name, Error *error);

/* Both merge the stored progress into this one. */
[[nodiscard]] bool progress_load(Progress *progress, const Store *store, Error *error);
[[nodiscard]] bool progress_save(Progress *progress, const Store *store, Error *error);
