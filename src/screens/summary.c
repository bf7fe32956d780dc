#include "screens/summary.h"

#include <stdio.h>

#include "screens/diorama.h"
#include "screens/journey.h"

Summary summary_load(const Game *game, int place)
{
    Summary summary = {};
    snprintf(summary.name, sizeof summary.name, "%s", game->campaign.levels[place].key);
    LevelSource source;
    Level level;
    Error ignored;
    if (!journey_source(game, place, &source, &ignored) ||
        !level_load(&level, source.path.text, source.options, &ignored))
        return summary;
    if (level.name[0])
        snprintf(summary.name, sizeof summary.name, "%s", level.name);
    summary.theme = level.theme;
    summary.hour = level.hour;
    summary.par_ticks = level.par_ticks;
    summary.coins = level.counts[THING_COIN];
    summary.gems = level.counts[THING_GEM];
    level_free(&level);
    return summary;
}

Trail trail_through(const Campaign *campaign, int place)
{
    const CampaignWorld *world = &campaign->worlds[campaign->levels[place].world];
    const int first = place - (place - world->first) % TRAIL_STEPS;
    return (Trail){first, int_min(world->first + world->count - first, TRAIL_STEPS)};
}
