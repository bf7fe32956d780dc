/* Enemies, chases and scrolls. */
#include <stdio.h>
#include <stdlib.h>

#include "sim/things.h"
#include "support/play.h"
#include "support/test.h"

TEST(each_enemy_hurts_from_the_side_and_has_its_own_answer_from_above)
{
    static const struct {
        const char *text;
        bool bounces, beaten;
    } ENEMIES[] = {{"beetle: 3,0 range=0\nP..E..\n######", true, true},
                   {"urchin: 3,0 range=0\nP..U..\n######", false, false},
                   {"P..F..\n######", true, false},
                   {"P..A..\n######", true, true}};
    for (int i = 0; i < COUNT_OF(ENEMIES); i++) {
        Play start = play_open(ENEMIES[i].text);
        Play play = start;
        assert_between(play_until(&play, BUTTON_RIGHT, EVENT_DIE), 15, 25);
        for (Fixed y = FIXED(-60); y < FIXED(-50); y += 99) {
            play = start;
            play_put(&play, FIXED(50), y);
            play_hold(&play, 0, 25);
            assert_int_equal(play.seen[EVENT_STOMP], ENEMIES[i].bounces);
            assert_int_equal(play.world.deaths, !ENEMIES[i].bounces);
            assert_int_equal(world_is_gone(&play.world, 0), ENEMIES[i].beaten);
        }
        play_close(&start);
    }
}

TEST(a_stomp_bounces_higher_with_jump_held)
{
    Play play = play_open("P.F..\n#####");
    play_put(&play, FIXED(34), FIXED(-40));
    play_until(&play, 0, EVENT_STOMP);
    assert_int_equal(play_rise(&play, 0), 21);
    play_until(&play, 0, EVENT_STOMP);
    assert_int_equal(play_rise(&play, BUTTON_JUMP), 54);
    play_close(&play);
}

TEST(walkers_find_a_floor_and_turn_at_walls_spikes_doors_slopes_and_edges)
{
    static const char *const BEATS[] = {"P..E...\n.#...#.\n#######", "P......\n.x.E.x.\n#######",
                                        "P......\n.D.U./.\n#######", "P......\n...E...\n..#=#..",
                                        "cell: 8\n.P\n\n...#......#\n...#E.....#\n###########"};
    for (int i = 0; i < COUNT_OF(BEATS); i++) {
        Level level = level_from_text(BEATS[i]);
        const Box reach = level.things[level.thing_count - 1].reach;
        assert_int_equal(reach.y + reach.h, 32);
        assert_between(reach.x, level.cell == 8 ? 29 : 32, 32);
        assert_int_equal(reach.x + reach.w, 80);
        level_free(&level);
    }
}

TEST(a_spitter_warns_first_and_its_shots_stop_at_walls_and_at_their_range)
{
    static const struct {
        const char *text;
        bool hit;
    } CASES[] = {{"P....A\n######", true},
                 {"A....P\n######", true},
                 {"P.#..A\n######", false},
                 {"P......A\n########", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Play play = play_open(CASES[i].text);
        FixedPoint shot;
        for (int clock = 0; clock < SHOT_WARNING; clock++)
            assert_false(spitter_shot(&play.level.things[0], clock, &shot));
        play_hold(&play, 0, 120);
        assert_int_equal(play.world.deaths, CASES[i].hit);
        play_close(&play);
    }
}

/* The player stands on a ledge in the middle of a square area 41 cells on a side. */
static Play open_front(const char *kind, Direction way)
{
    static const char *const WAYS[] = {"right", "down", "left", "up"};
    char head[128];
    snprintf(head, sizeof head, "%s: 0,0 size=41x41 facing=%s speed=1\n---\n", kind, WAYS[way]);
    char *top = text_repeated(head, ".\n", 20,
                              "....................P\n=========================================\n");
    char *text = text_repeated(top, ".\n", 19, "");
    const Play play = play_open(text);
    free(text);
    free(top);
    return play;
}

TEST(a_chase_catches_a_still_player_in_each_direction_and_starts_again)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Play play = open_front("chase", way);
        for (int life = 0; life < 2; life++) {
            assert_int_equal(play_until(&play, 0, EVENT_CHASE), 1);
            assert_int_equal(play_until(&play, 0, EVENT_DIE), direction_step(way).x ? 111 : 69);
            play_until(&play, 0, EVENT_RESPAWN);
        }
        play_close(&play);
    }
}

TEST(a_scroll_pushes_across_and_kills_whoever_leaves_the_view_up_or_down)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Play play = open_front("scroll", way);
        const int across = direction_step(way).x;
        const int x = play_box(&play).x;
        if (across) {
            play_hold(&play, 0, 207);
            assert_int_equal(play_box(&play).x - x, 100 * across);
            assert_int_equal(play.world.deaths, 0);
        } else {
            assert_int_equal(play_until(&play, 0, EVENT_DIE), 82);
        }
        play_close(&play);
    }
}

TEST(a_spitter_that_a_scroll_has_left_behind_is_harmless)
{
    Play play =
        play_open("scroll: 0,0 size=20x2 speed=0.05\nA..P................\n####################");
    play_hold(&play, 0, 1);
    Play hidden = play;
    hidden.world.front.edge = FIXED(16);
    play_hold(&play, 0, 70);
    play_hold(&hidden, 0, 70);
    assert_true(play.world.deaths == 1 && hidden.world.deaths == 0);
    play_close(&play);
}

TEST(a_scroll_crushes_against_a_wall_and_a_chase_ends_past_its_area)
{
    Play play = play_open("scroll: 0,0 size=8x2\nP..#....\n########");
    play_until(&play, 0, EVENT_DIE);
    assert_int_equal(play_box(&play).x, 36);
    play_close(&play);

    play = play_open("chase: 0,0 size=6x2\nP.......\n########");
    play_hold(&play, BUTTON_RIGHT, 400);
    assert_true(play.world.front.thing == NO_THING && play.world.deaths == 0);
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_enemy_hurts_from_the_side_and_has_its_own_answer_from_above),
        cmocka_unit_test(a_stomp_bounces_higher_with_jump_held),
        cmocka_unit_test(walkers_find_a_floor_and_turn_at_walls_spikes_doors_slopes_and_edges),
        cmocka_unit_test(a_spitter_warns_first_and_its_shots_stop_at_walls_and_at_their_range),
        cmocka_unit_test(a_chase_catches_a_still_player_in_each_direction_and_starts_again),
        cmocka_unit_test(a_scroll_pushes_across_and_kills_whoever_leaves_the_view_up_or_down),
        cmocka_unit_test(a_spitter_that_a_scroll_has_left_behind_is_harmless),
        cmocka_unit_test(a_scroll_crushes_against_a_wall_and_a_chase_ends_past_its_area),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
