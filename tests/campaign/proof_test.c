/* Every level of the campaign, against its replay in tests/campaign/replays. To record one anew:
 * emberhop --solve levels/WORLD/NAME.lvl --beat 4 --record tests/campaign/replays/WORLD-NAME.replay
 */
#include <stdio.h>
#include <stdlib.h>

#include "sim/replay.h"
#include "store/campaign.h"
#include "support/test.h"

constexpr int SECOND = TICKS_PER_SECOND;
constexpr int BEAT = 4;
constexpr int CHECKPOINT_GAP = 20 * SECOND;

typedef struct {
    Campaign campaign;
    Level levels[CAMPAIGN_LEVEL_LIMIT];
    Replay replays[CAMPAIGN_LEVEL_LIMIT];
} Game;

#define require(holds, game, index)                                         \
    do {                                                                    \
        if (!(holds))                                                       \
            fail_msg("%s: %s", (game)->campaign.levels[index].key, #holds); \
    } while (0)

static bool load_replay(Replay *replay, const char *key, Error *error)
{
    char path[PATH_SIZE];
    const char *name = path_name(key);
    snprintf(path, sizeof path, "tests/campaign/replays/%.*s-%.*s.replay", (int)strcspn(key, "/"),
             key, (int)strcspn(name, "."), name);
    Bytes text;
    const bool loaded = file_read(&text, path, 1, error) && replay_parse(replay, text, path, error);
    bytes_free(&text);
    return loaded;
}

static int open_game(void **state)
{
    Game *game = *state = calloc(1, sizeof(Game));
    Error error;
    bool loaded = campaign_load(&game->campaign, "levels/campaign.txt", &error);
    for (int i = 0; loaded && i < game->campaign.level_count; i++) {
        Path path;
        loaded = campaign_path(&game->campaign, i, &path, &error) &&
                 level_load(&game->levels[i], path.text, (LoadOptions){}, &error) &&
                 load_replay(&game->replays[i], game->campaign.levels[i].key, &error);
    }
    if (!loaded)
        print_error("%s\n", error.text);
    return !loaded;
}

static int close_game(void **state)
{
    Game *game = *state;
    for (int i = 0; i < game->campaign.level_count; i++) {
        level_free(&game->levels[i]);
        replay_free(&game->replays[i]);
    }
    free(game);
    return 0;
}

static void each_replay_wins_without_a_death_inside_par(void **state)
{
    const Game *game = *state;
    for (int i = 0; i < game->campaign.level_count; i++) {
        World world;
        Error error;
        if (!replay_run(&game->replays[i], &game->levels[i], &world, &error))
            fail_msg("%s: %s", game->campaign.levels[i].key, error.text);
        require(world_won(&world) && world.deaths == 0, game, i);
        require(world.tick >= 30 * SECOND && world.tick <= 90 * SECOND, game, i);
        require(world.tick <= game->levels[i].par_ticks, game, i);
    }
}

static void no_replay_needs_timing_finer_than_four_ticks(void **state)
{
    const Game *game = *state;
    for (int i = 0; i < game->campaign.level_count; i++) {
        const Script *script = &game->replays[i].script;
        for (int hold = 0; hold < script->count - 1; hold++)
            require(script->holds[hold].end % BEAT == 0, game, i);
    }
}

static void a_checkpoint_is_never_far(void **state)
{
    const Game *game = *state;
    for (int i = 0; i < game->campaign.level_count; i++) {
        const Replay *replay = &game->replays[i];
        World world;
        world_start(&world, &game->levels[i], replay->rules);
        int saved_at = 0;
        for (int tick = 0; tick < replay_ticks(replay); tick++) {
            const int checkpoint = world.checkpoint;
            world_step(&world, &game->levels[i], script_input(&replay->script, tick));
            if (world.checkpoint != checkpoint)
                saved_at = tick;
            require(tick - saved_at <= CHECKPOINT_GAP, game, i);
        }
    }
}

/* Holds Right, and jump for `held` ticks of every `period`, until ten seconds pass with no gain. */
static bool wins_blindly(const Level *level, int period, int held)
{
    World world;
    world_start(&world, level, STANDARD_RULES);
    Fixed farthest = 0;
    for (int tick = 0, gained_at = 0; tick - gained_at < 10 * SECOND && !world_won(&world);
         tick++) {
        world_step(&world, level, BUTTON_RIGHT | (tick % period < held ? BUTTON_JUMP : 0));
        if (world.player.position.x > farthest) {
            farthest = world.player.position.x;
            gained_at = tick;
        }
    }
    return world_won(&world);
}

static void holding_right_with_steady_jumps_wins_none_after_the_first(void **state)
{
    const Game *game = *state;
    for (int i = 1; i < game->campaign.level_count; i++) {
        require(!wins_blindly(&game->levels[i], 1, 0), game, i);
        for (int period = 10; period <= SECOND; period += 5) {
            require(!wins_blindly(&game->levels[i], period, period / 2), game, i);
            require(!wins_blindly(&game->levels[i], period, period - 2), game, i);
        }
    }
}

static void each_level_hides_one_gem_and_leads_to_the_next(void **state)
{
    const Game *game = *state;
    for (int i = 0; i < game->campaign.level_count; i++) {
        const Level *level = &game->levels[i];
        require(level->counts[THING_GEM] == 1 && level->counts[THING_COIN] > 0, game, i);
        require(level->warnings.count == 0, game, i);
        require((int)level->theme == game->campaign.levels[i].world, game, i);
        Path next;
        Error error;
        assert_true(path_beside(&next, level->sources.lines[0], level->next, &error));
        if (i + 1 < game->campaign.level_count)
            require(campaign_find_file(&game->campaign, next.text) == i + 1, game, i);
    }
}

static void there_are_four_worlds_of_six_levels(void **state)
{
    const Game *game = *state;
    assert_int_equal(game->campaign.world_count, 4);
    for (int world = 0; world < game->campaign.world_count; world++)
        assert_int_equal(game->campaign.worlds[world].count, 6);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_replay_wins_without_a_death_inside_par),
        cmocka_unit_test(no_replay_needs_timing_finer_than_four_ticks),
        cmocka_unit_test(a_checkpoint_is_never_far),
        cmocka_unit_test(holding_right_with_steady_jumps_wins_none_after_the_first),
        cmocka_unit_test(each_level_hides_one_gem_and_leads_to_the_next),
        cmocka_unit_test(there_are_four_worlds_of_six_levels),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}
