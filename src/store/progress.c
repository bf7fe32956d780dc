#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/document.h"

constexpr int SILVER_PERCENT = 130;
constexpr int BRONZE_PERCENT = 180;

static const char *const STATE_NAMES[LEVEL_STATE_COUNT] = {"unfinished", "skipped", "finished"};

int medal_ticks(Medal medal, int par_ticks)
{
    if (medal == MEDAL_GOLD)
        return par_ticks;
    const int64_t percent = medal == MEDAL_SILVER ? SILVER_PERCENT : BRONZE_PERCENT;
    const int ticks = (int)(par_ticks * percent / 100);
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}

Medal medal_for(int ticks, int par_ticks)
{
    Medal medal = ticks > 0 && par_ticks > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && ticks > medal_ticks(medal, par_ticks))
        medal--;
    return medal;
}

/* The record's place, or the count if there is none. */
static int find(const Progress *progress, const char *key)
{
    int i = 0;
    while (i < progress->count && strcmp(progress->list[i].key, key) != 0)
        i++;
    return i;
}

Record progress_record(const Progress *progress, const char *key)
{
    const int i = find(progress, key);
    return i < progress->count ? progress->list[i].record : (Record){};
}

static bool copy_key(char to[CAMPAIGN_TEXT_SIZE], const char *key, Error *error)
{
    return (*key && snprintf(to, CAMPAIGN_TEXT_SIZE, "%s", key) < CAMPAIGN_TEXT_SIZE) ||
           error_set(error, "expected a level's path of up to %d bytes", CAMPAIGN_TEXT_SIZE - 1);
}

bool progress_improve(Progress *progress, const char *key, Record record, Error *error)
{
    const int i = find(progress, key);
    if (i == PROGRESS_RECORD_LIMIT)
        return error_set(error, "more than the limit of %d levels", PROGRESS_RECORD_LIMIT);
    if (i == progress->count) {
        if (!copy_key(progress->list[i].key, key, error))
            return false;
        progress->list[progress->count++].record = (Record){};
    }
    Record *best = &progress->list[i].record;
    if (record.state > best->state)
        best->state = record.state;
    if (record.best_ticks && (!best->best_ticks || record.best_ticks < best->best_ticks))
        best->best_ticks = record.best_ticks;
    best->coins = int_max(best->coins, record.coins);
    best->gems = int_max(best->gems, record.gems);
    best->deaths = int_max(best->deaths, int_min(record.deaths, RECORD_FIGURE_LIMIT));
    return true;
}

static bool is_passed(const Progress *progress, const Campaign *campaign, int level)
{
    return progress_record(progress, campaign->levels[level].key).state != LEVEL_UNFINISHED;
}

bool progress_is_open(const Progress *progress, const Campaign *campaign, int level)
{
    for (int i = int_max(level - 1, 0); i < campaign->level_count; i++)
        if (is_passed(progress, campaign, i))
            return true;
    return level == 0;
}

int progress_current(const Progress *progress, const Campaign *campaign)
{
    const int last = campaign_find(campaign, progress->last);
    if (last != NOT_IN_CAMPAIGN && progress_is_open(progress, campaign, last))
        return last;
    for (int i = 0; i < campaign->level_count; i++)
        if (!is_passed(progress, campaign, i))
            return i;
    return 0;
}

/* "level STATE TICKS COINS GEMS DEATHS KEY": the key comes last, as it may hold blanks. */
static bool read_line(void *value, const char *keyword, char *rest, Error *error)
{
    Progress *progress = value;
    if (text_same(keyword, "last"))
        return copy_key(progress->last, rest, error);
    const char *word = text_next_word(&rest);
    if (!text_same(keyword, "level") || !word)
        return error_set(error, "expected 'level' and a record, or 'last'");

    Record record = {};
    int state = 0;
    const bool read = parse_choice(word, STATE_NAMES, LEVEL_STATE_COUNT, &state, error) &&
                      document_number(&rest, RECORD_FIGURE_LIMIT, &record.best_ticks, error) &&
                      document_number(&rest, RECORD_FIGURE_LIMIT, &record.coins, error) &&
                      document_number(&rest, RECORD_FIGURE_LIMIT, &record.gems, error) &&
                      document_number(&rest, RECORD_FIGURE_LIMIT, &record.deaths, error);
    record.state = (LevelState)state;
    return read && progress_improve(progress, text_trim(rest), record, error);
}

static void print_lines(const void *value, FILE *file)
{
    const Progress *progress = value;
    if (progress->last[0])
        fprintf(file, "last %s\n", progress->last);
    for (int i = 0; i < progress->count; i++) {
        const Record record = progress->list[i].record;
        fprintf(file, "level %s %d %d %d %d %s\n", STATE_NAMES[record.state], record.best_ticks,
                record.coins, record.gems, record.deaths, progress->list[i].key);
    }
}

static const DocumentFormat FORMAT = {"progress", 1, read_line, print_lines};

bool progress_parse(Progress *progress, Bytes text, const char *name, Error *error)
{
    Progress *merged = malloc(sizeof *merged);
    if (!merged)
        return error_out_of_memory(error);
    *merged = *progress;
    const bool parsed = document_parse(&FORMAT, merged, text, name, error);
    if (progress->last[0]) /* This copy's place is the newer one. */
        memcpy(merged->last, progress->last, sizeof merged->last);
    if (parsed)
        *progress = *merged;
    free(merged);
    return parsed;
}

static bool absorb(void *value, Bytes text, const char *name, Error *error)
{
    return progress_parse(value, text, name, error);
}

static bool format(const void *value, Bytes *text, Error *error)
{
    return document_format(&FORMAT, value, text, error);
}

static StoredFile stored(Progress *progress)
{
    return (StoredFile){"progress.txt", progress, absorb, format};
}

bool progress_load(Progress *progress, const Store *store, Error *error)
{
    return store_read(store, stored(progress), error);
}

bool progress_save(Progress *progress, const Store *store, Error *error)
{
    return store_write(store, stored(progress), error);
}
