/* Pick-ups, hazards, what opens, and what a respawn puts back. */
#include <stdlib.h>

#include "sim/things.h"
#include "support/play.h"
#include "support/test.h"

TEST(coins_and_gems_count_once_and_the_goal_stops_the_clock)
{
    Play play = play_open("Poo*.G\n######");
    play_until(&play, BUTTON_RIGHT, EVENT_WIN);
    assert_true(play.world.coins == 2 && play.world.gems == 1);
    const Hash hash = world_hash(&play.world);
    play_hold(&play, BUTTON_LEFT, 10);
    assert_true(world_hash(&play.world) == hash);
    play_close(&play);
}

static bool hurts_at(Play play, int x, int y)
{
    play_put(&play, fixed_from_int(x), fixed_from_int(y));
    return play_would(&play, 0, EVENT_DIE);
}

TEST(spikes_forgive_a_graze_and_point_away_from_what_holds_them)
{
    Play play = play_open("P.x..\n#####");
    assert_false(hurts_at(play, 24, 0) || hurts_at(play, 44, 0) || hurts_at(play, 34, -5));
    assert_true(hurts_at(play, 25, 0) && hurts_at(play, 43, 0) && hurts_at(play, 34, -4));
    play_close(&play);

    Level level = level_from_text("P.#...\n#xx.x#\n......\n#xxxx#");
    assert_int_equal(level_mounting(&level, (Cell){1, 1}), TOWARD_RIGHT);
    assert_int_equal(level_mounting(&level, (Cell){2, 1}), TOWARD_DOWN);
    assert_int_equal(level_mounting(&level, (Cell){4, 1}), TOWARD_LEFT);
    assert_int_equal(level_mounting(&level, (Cell){1, 3}), TOWARD_UP);
    level_free(&level);
}

TEST(a_death_or_a_fall_respawns_at_the_last_checkpoint_within_half_a_second)
{
    static const char *const LEVELS[] = {"P.C.C.x.\n########", "P.C.C...\n######.."};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Play play = play_open(LEVELS[i]);
        play_until(&play, BUTTON_RIGHT, EVENT_DIE);
        assert_int_equal(play_until(&play, BUTTON_RIGHT, EVENT_RESPAWN), 24);
        assert_true(play_box(&play).x == 66 && play_box(&play).y == 0);
        assert_true(play.world.deaths == 1 && play.seen[EVENT_CHECKPOINT] == 2);
        play_close(&play);
    }
}

TEST(a_checkpoint_cannot_be_jumped_over)
{
    Play play = play_open("P..C....\n########");
    play_hold(&play, BUTTON_RIGHT, 4);
    play_hold(&play, BUTTON_RIGHT | BUTTON_JUMP, 50);
    assert_int_equal(play.seen[EVENT_CHECKPOINT], 1);
    play_close(&play);
}

TEST(a_respawn_restores_all_but_coins_and_what_was_open_at_the_checkpoint)
{
    Play play = play_open("PKLTDC.K2L2T2D2o%%........\n"
                          "##################B......#\n"
                          "####################.E.###\n"
                          "######################x###");
    play_hold(&play, BUTTON_RIGHT | BUTTON_DIG, 160);
    play_put(&play, FIXED(336), FIXED(10));
    play_until(&play, 0, EVENT_STOMP);
    assert_true(play.seen[EVENT_UNLOCK] == 2 && play.seen[EVENT_SWITCH] == 2);
    assert_true(play.world.holes.count == 2 && play.world.cracks.count == 1);
    play_put(&play, FIXED(354), FIXED(48));
    play_until(&play, 0, EVENT_RESPAWN);

    for (int id = 0; id < play.level.thing_count; id++) {
        const Thing *thing = &play.level.things[id];
        const bool opened =
            thing->channel == 1 &&
            (thing->kind == THING_KEY || thing->kind == THING_LOCK || thing->kind == THING_DOOR);
        assert_int_equal(thing_is_present(&play.world, &play.level, id),
                         !opened && thing->kind != THING_COIN);
    }
    assert_true(play.world.holes.count == 0 && play.world.cracks.count == 0);
    assert_true(play.world.clock == 0 && play.world.coins == 1);
    play_close(&play);
}

TEST(keys_and_switches_open_their_own_channel_only)
{
    static const struct {
        const char *text;
        bool passable;
    } CASES[] = {{"P.L..G", false},  {"PK.L.L.G", true}, {"PK2L2.G", true},
                 {"PK2L3.G", false}, {"PT.D.D.G", true}, {"PT9D9.G", true},
                 {"PT.D2.G", false}, {"PK.D.G", false},  {"PT.L.G", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = text_repeated(CASES[i].text, "", 0, "\n##########");
        Play play = play_open(text);
        play_hold(&play, BUTTON_RIGHT, 80);
        assert_int_equal(world_won(&play.world), CASES[i].passable);
        assert_int_equal(play.level.warnings.count, !CASES[i].passable);
        play_close(&play);
        free(text);
    }
}

TEST(a_crumbling_block_holds_for_half_a_second_and_never_closes_on_the_player)
{
    Play play = play_open("P..\nB..\n###");
    play_until(&play, 0, EVENT_CRACK);
    assert_int_equal(play_until(&play, 0, EVENT_CRUMBLE), 30);
    play_hold(&play, 0, 400);
    assert_int_equal(play_feet(&play), 32);
    assert_false(thing_is_present(&play.world, &play.level, 0));
    play_hold(&play, BUTTON_RIGHT, 20);
    assert_true(thing_is_present(&play.world, &play.level, 0));
    play_close(&play);
}

TEST(a_long_bridge_of_crumbling_blocks_can_be_run_and_all_of_it_falls)
{
    char *text = text_repeated("cell: 8\n.P\n", "B", 200, "");
    Play play = play_open(text);
    play_until(&play, BUTTON_RIGHT, EVENT_DIE);
    assert_int_equal(play.seen[EVENT_CRACK], 200);
    play_close(&play);
    free(text);
}

TEST(a_thousand_things_all_work)
{
    char *coins = text_repeated("P", "o", 1000, "G\n");
    char *text = text_repeated(coins, "#", 1002, "");
    Play play = play_open(text);
    play_hold(&play, BUTTON_RIGHT, 8100);
    assert_true(world_won(&play.world) && play.world.coins == 1000);
    play_close(&play);
    free(text);
    free(coins);
}

TEST(the_invincible_pass_hazards_but_still_fall_out)
{
    Play play = play_open("PxUEA....\n#######..");
    play.world.rules.invincible = true;
    play_until(&play, BUTTON_RIGHT, EVENT_DIE);
    assert_true(play_box(&play).y >= 32);
    play_close(&play);
}

TEST(an_edited_level_resumes_where_the_player_was_only_if_that_is_safe)
{
    static const char *const EDITS[] = {"P...o\n#####", "P.#..\n#####", "P.x..\n#####", "P....\n#"};
    Play before = play_open("P....\n#####");
    before.world.player.position.x = FIXED(34);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Play play = play_open(EDITS[i]);
        assert_int_equal(
            world_resume(&play.world, &play.level, &before.world.player, STANDARD_RULES), i == 0);
        assert_int_equal(play_box(&play).x, i == 0 ? 34 : 2);
        play_close(&play);
    }
    play_close(&before);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_and_gems_count_once_and_the_goal_stops_the_clock),
        cmocka_unit_test(spikes_forgive_a_graze_and_point_away_from_what_holds_them),
        cmocka_unit_test(a_death_or_a_fall_respawns_at_the_last_checkpoint_within_half_a_second),
        cmocka_unit_test(a_checkpoint_cannot_be_jumped_over),
        cmocka_unit_test(a_respawn_restores_all_but_coins_and_what_was_open_at_the_checkpoint),
        cmocka_unit_test(keys_and_switches_open_their_own_channel_only),
        cmocka_unit_test(a_crumbling_block_holds_for_half_a_second_and_never_closes_on_the_player),
        cmocka_unit_test(a_long_bridge_of_crumbling_blocks_can_be_run_and_all_of_it_falls),
        cmocka_unit_test(a_thousand_things_all_work),
        cmocka_unit_test(the_invincible_pass_hazards_but_still_fall_out),
        cmocka_unit_test(an_edited_level_resumes_where_the_player_was_only_if_that_is_safe),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
