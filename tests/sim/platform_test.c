#include <stdio.h>

#include "sim/things.h"
#include "support/play.h"
#include "support/test.h"

/* The player starts on a platform three cells wide, at x 64 and y 160, in open air. */
static Play open_ride(const char *options)
{
    char text[256];
    snprintf(
        text, sizeof text,
        "platform: 4,10 size=3x1 %s\n................\n\n\n\n\n\n\n\n\n.....P\n\n\n\n\n\n\n\n.",
        options);
    Play play = play_open(text);
    play_hold(&play, 0, 1);
    return play;
}

static FixedPoint place_on_deck(const Play *play)
{
    const FixedPoint deck = thing_offset(&play->level.things[0], play->world.clock);
    const Player *player = &play->world.player;
    return (FixedPoint){player->position.x - deck.x, player_feet(player) - deck.y};
}

TEST(riders_never_drift_even_on_the_very_edge)
{
    static const char *const PATHS[] = {"to=5,10 speed=0.7 wait=3", "to=4,8 speed=4 wait=1",
                                        "to=5,11 speed=1.3 wait=1",
                                        "to=5,10 to=4.5,9 to=4,10 speed=2.9 wait=1"};
    static const Fixed PLACES[] = {FIXED(52.25), FIXED(82), FIXED(111.75)};
    for (int i = 0; i < COUNT_OF(PATHS) * COUNT_OF(PLACES); i++) {
        Play play = open_ride(PATHS[i / COUNT_OF(PLACES)]);
        const Fixed place = PLACES[i % COUNT_OF(PLACES)];
        play.world.player.position.x += place - place_on_deck(&play).x;
        for (int tick = 0; tick < 100 * thing_period(&play.level.things[0]); tick++) {
            play_hold(&play, 0, 1);
            assert_int_equal(play_state(&play), PLAYER_ON_GROUND);
            assert_int_equal(place_on_deck(&play).x, place);
            assert_int_equal(place_on_deck(&play).y, FIXED(160));
        }
        play_close(&play);
    }
}

TEST(a_straight_jump_lands_where_it_left_at_every_phase_of_a_steady_ride)
{
    static const char *const PATHS[] = {"to=13,10 wait=0", "to=-3,10 speed=0.6 wait=0"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Play riding = open_ride(PATHS[i]);
        for (int phase = 0; phase < 80; phase++) {
            Play play = riding;
            play_until(&play, BUTTON_JUMP, EVENT_LAND);
            assert_int_equal(place_on_deck(&play).x, place_on_deck(&riding).x);
            play_hold(&riding, 0, 1);
        }
        play_close(&riding);
    }
}

TEST(a_jump_works_at_every_phase_and_a_rising_platform_adds_to_it)
{
    Play riding = open_ride("to=4,6 speed=2 wait=5");
    for (int phase = 0; phase < thing_period(&riding.level.things[0]); phase++) {
        Play play = riding;
        play_hold(&play, BUTTON_JUMP, 1);
        const int clock = play.world.clock;
        const bool rising = clock > 5 && clock <= 37;
        assert_int_equal(play.world.player.velocity.y, rising ? FIXED(-5.5) : FIXED(-3.5));
        play_until(&play, BUTTON_JUMP, EVENT_LAND);
        assert_int_equal(place_on_deck(&play).y, FIXED(160));

        play = riding;
        play_until(&play, BUTTON_DOWN | BUTTON_JUMP, EVENT_DIE);
        assert_int_equal(play.seen[EVENT_LAND], riding.seen[EVENT_LAND]);
        play_hold(&riding, 0, 1);
    }
    play_close(&riding);
}

TEST(a_rising_platform_kills_only_where_the_gap_closes)
{
    for (int gap = 14; gap <= 18; gap++) {
        char text[128];
        snprintf(text, sizeof text, "platform: 0,4 size=3x1 to=0,%g speed=1.7\n###\n\n\n.P\n.",
                 1 + gap / 16.0);
        Play play = play_open(text);
        play_hold(&play, 0, 70);
        assert_int_equal(play.world.deaths, gap < PLAYER_HEIGHT);
        play_close(&play);
    }
}

TEST(a_platform_that_sinks_through_the_floor_leaves_the_player_be)
{
    Play play = play_open("platform: 0,0 size=3x1 to=0,3 speed=0.4 wait=0\n...\n.P.\n###\n...");
    for (int tick = 0; tick < 120; tick++) {
        play_hold(&play, 0, 1);
        assert_int_equal(player_feet(&play.world.player), FIXED(32));
    }
    play_close(&play);
}

TEST(a_ferry_is_walked_onto_and_off)
{
    Play play = play_open("P..........G\n##MM------##");
    play_hold(&play, BUTTON_RIGHT, 22);
    play_hold(&play, 0, 110);
    play_until(&play, BUTTON_RIGHT, EVENT_WIN);
    assert_int_equal(play.world.deaths + play.seen[EVENT_LAND], 0);
    play_close(&play);
}

static void check_track(const char *text, const Point corners[], int count, int period)
{
    Level level = level_from_text(text);
    const Route *route = &level.things[0].route;
    assert_int_equal(route->period, period);
    assert_true(route_offset(route, 0).x == 0 && route_offset(route, 0).y == 0);
    int passed = 0;
    for (int tick = 0; tick <= period && passed < count; tick++) {
        const FixedPoint at = route_offset(route, tick);
        passed += at.x == FIXED(16) * corners[passed].x && at.y == FIXED(16) * corners[passed].y;
    }
    assert_int_equal(passed, count);
    level_free(&level);
}

TEST(tracks_run_on_both_sides_round_corners_and_in_loops)
{
    check_track("P.MM", nullptr, 0, 1);
    check_track("P.MM---", (Point[]){{3, 0}, {0, 0}}, 2, 2 * (48 + 30));
    check_track("P--MM---", (Point[]){{3, 0}, {-2, 0}, {0, 0}}, 3, 2 * (80 + 30));
    check_track("P.|\n..MM\n...|\n...|", (Point[]){{0, 2}, {0, -1}}, 2, 2 * (48 + 30));
    check_track("P...+-\n....|\n.MM-+", (Point[]){{2, 0}, {2, -2}, {3, -2}}, 3, 2 * (80 + 30));
    check_track("+-MM-+\n|P...|\n+----+", (Point[]){{2, 0}, {2, 2}, {-3, 2}, {-3, 0}, {0, 0}}, 5,
                14 * 16 + 30);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(riders_never_drift_even_on_the_very_edge),
        cmocka_unit_test(a_straight_jump_lands_where_it_left_at_every_phase_of_a_steady_ride),
        cmocka_unit_test(a_jump_works_at_every_phase_and_a_rising_platform_adds_to_it),
        cmocka_unit_test(a_rising_platform_kills_only_where_the_gap_closes),
        cmocka_unit_test(a_platform_that_sinks_through_the_floor_leaves_the_player_be),
        cmocka_unit_test(a_ferry_is_walked_onto_and_off),
        cmocka_unit_test(tracks_run_on_both_sides_round_corners_and_in_loops),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
