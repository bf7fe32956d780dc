#include "screens/ledger.h"

#include <string.h>

#include "store/ghost.h"

/* nullptr where no progress is kept. */
static const char *key_of(const Play *play, const Game *game)
{
    const int place = play->venue->place;
    return place == NOT_IN_CAMPAIGN || play->script ? nullptr : game->campaign.levels[place].key;
}

static void go_on_with(Game *game, int place)
{
    const Campaign *campaign = &game->campaign;
    memcpy(game->progress.last, campaign->levels[place % campaign->level_count].key,
           CAMPAIGN_TEXT_SIZE);
}

static void improve(Game *game, const char *key, Record record)
{
    Error error;
    game_check(game, progress_improve(&game->progress, key, record, &error), &error);
}

static void pass(const Play *play, Game *game, Record record)
{
    const char *key = key_of(play, game);
    if (!key)
        return;
    improve(game, key, record);
    go_on_with(game, play->venue->place + 1);
    game_save_progress(game);
}

static void save_recording(Play *play, Game *game)
{
    Error error;
    if (play->record && !replay_save(&play->run.replay, play->record, &play->venue->source,
                                     game->options.folders.levels.text, &error))
        game_fail(game, &error);
}

void ledger_open(Play *play, Game *game)
{
    const Venue *venue = play->venue;
    Replay ghost = {};
    Error error;
    if (!play->script)
        game_check(game, ghost_load(&ghost, &game->store, &venue->level, &error), &error);
    game_check(game, run_race(&play->run, &ghost, &venue->stage->world, &venue->level, &error),
               &error);
    const char *key = key_of(play, game);
    play->best_ticks =
        key ? progress_record(&game->progress, key).best_ticks : replay_ticks(&ghost);
    replay_free(&ghost);
}

void ledger_enter(const Play *play, Game *game)
{
    const char *key = key_of(play, game);
    if (!key || !strcmp(key, game->progress.last) ||
        !progress_is_open(&game->progress, &game->campaign, play->venue->place))
        return;
    go_on_with(game, play->venue->place);
    game_save_progress(game);
}

void ledger_die(const Play *play, Game *game)
{
    const char *key = key_of(play, game);
    if (key)
        improve(game, key, (Record){.deaths = progress_record(&game->progress, key).deaths + 1});
}

void ledger_win(Play *play, Game *game)
{
    const Venue *venue = play->venue;
    const World *world = &venue->stage->world;
    const bool timed = play_is_timed(play);
    pass(play, game,
         (Record){LEVEL_FINISHED, timed ? world->tick : 0, world->coins, world->gems, 0});
    Error error;
    if (timed)
        game_check(game, ghost_offer(&play->run.replay, &game->store, &venue->level, &error),
                   &error);
    if (play->run.whole) {
        save_recording(play, game);
        play->recorded = true;
    }
}

void ledger_skip(const Play *play, Game *game)
{
    pass(play, game, (Record){.state = LEVEL_SKIPPED});
}

void ledger_close(Play *play, Game *game)
{
    /* A run that never began, as when no window opens, must not replace an old recording. */
    if (!play->recorded && replay_ticks(&play->run.replay) > 0)
        save_recording(play, game);
    if (key_of(play, game))
        game_save_progress(game);
}
