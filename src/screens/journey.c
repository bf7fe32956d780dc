#include "screens/journey.h"

#include <stdio.h>

#include "base/text.h"
#include "screens/play.h"
#include "screens/screens.h"
#include "store/ghost.h"

/* Takes the venue, which is nullptr if `error` says why it did not load. */
static Screen *open_watch(Game *game, Venue *venue, const Replay *replay, Error *error)
{
    Timeline timeline = {};
    if (!venue || !timeline_from_replay(&timeline, replay, &venue->level, error)) {
        venue_free(venue);
        return nullptr;
    }
    error_out_of_memory(error);
    return watch_open(game, venue, timeline);
}

/* The recording of a replay is that replay, with the way to its level from the new place. */
static bool record_replay(const AppOptions *options, Error *error)
{
    Bytes text = {};
    Replay copy = {};
    const bool saved =
        replay_format(options->replay, &text, error) &&
        replay_parse(&copy, text, options->record, error) &&
        replay_save(&copy, options->record, &options->source, options->folders.levels.text, error);
    replay_free(&copy);
    bytes_free(&text);
    return saved;
}

bool journey_begin(Game *game, Error *error)
{
    const AppOptions *options = &game->options;
    Path list;
    const bool listed = path_join(&list, options->folders.levels.text, CAMPAIGN_FILE, error) &&
                        campaign_load(&game->campaign, list.text, error);
    if (options->level)
        game_check(game, listed, error);
    Venue *venue =
        options->level ? venue_adopt(game, options->level, &options->source, error) : nullptr;
    if (options->level ? !venue : !listed)
        return false;
    error_set(error, "the game cannot start");
    stack_push(&game->stack, !venue            ? title_open(game)
                             : options->replay ? open_watch(game, venue, options->replay, error)
                                               : play_screen_open(game, venue));
    if (!game->stack.top || !options->replay || !options->record)
        return game->stack.top;
    const bool saved = record_replay(options, error);
    game->options.record = nullptr;
    return saved;
}

bool journey_source(const Game *game, int place, LevelSource *source, Error *error)
{
    source->options = (LoadOptions){};
    return campaign_path(&game->campaign, place, &source->path, error);
}

/* `found` is whether the source could be named; if not, `error` says why. */
static void play_source(Game *game, bool found, const LevelSource *source, Error *error)
{
    Venue *venue = found ? venue_load(game, source, error) : nullptr;
    if (game_check(game, venue, error))
        stack_go(game, play_screen_open(game, venue));
}

void journey_play(Game *game, int place)
{
    LevelSource source;
    Error error;
    play_source(game, journey_source(game, place, &source, &error), &source, &error);
}

bool journey_has_next(const Venue *venue)
{
    return venue->place != NOT_IN_CAMPAIGN || venue->level.next[0];
}

void journey_next(Game *game, const Venue *venue)
{
    if (venue->place == NOT_IN_CAMPAIGN) {
        LevelSource source = {.options.roles = venue->source.options.roles};
        Error error;
        const bool found =
            path_beside(&source.path, venue->source.path.text, venue->level.next, &error);
        play_source(game, found, &source, &error);
    } else if (venue->place + 1 < game->campaign.level_count) {
        journey_play(game, venue->place + 1);
    } else {
        stack_go(game, ending_open(game, 0));
    }
}

void journey_watch(Game *game, const LevelSource *source, const Replay *replay)
{
    Error error;
    Replay best = {};
    Venue *venue = venue_load(game, source, &error);
    if (venue && !replay) {
        game_check(game, ghost_load(&best, &game->store, &venue->level, &error), &error);
        if (replay_ticks(&best) == 0) {
            notices_remark(&game->notices, "No run of this level is saved");
            venue_free(venue);
            return;
        }
    }
    Screen *watch = open_watch(game, venue, replay ? replay : &best, &error);
    game_check(game, watch, &error);
    stack_visit(game, watch);
    replay_free(&best);
}

static void watch_file(Game *game, const char *path)
{
    Replay replay;
    Error error;
    if (!game_check(game, replay_load(&replay, path, &error), &error))
        return;
    Level level;
    LevelSource source;
    Venue *venue = nullptr;
    if (replay_load_level(&replay, path, game->options.folders.levels.text, &level, &source,
                          &error)) {
        source.options = (LoadOptions){}; /* They point into the replay, and are done with. */
        venue = venue_adopt(game, &level, &source, &error);
    }
    Screen *watch = open_watch(game, venue, &replay, &error);
    game_check(game, watch, &error);
    stack_go(game, watch);
    replay_free(&replay);
}

void journey_open_file(Game *game, const char *path)
{
    if (text_same(path_extension(path), "replay")) {
        watch_file(game, path);
        return;
    }
    LevelSource source = {};
    Error error;
    play_source(game, path_set(&source.path, path, &error), &source, &error);
}
