#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "sim/replay.h"
#include "support/play.h"
#include "support/test.h"

static const char ROOM[] = "..o..==...\n.P...x..%.\n##########\n";

static void play_on(Replay *replay, World *world, const Level *level, int ticks, uint64_t seed)
{
    Random random = {seed};
    Input input = 0;
    for (Error error; ticks > 0; ticks--) {
        if (random_int(&random, 0, 5) == 0)
            input = (Input)random_int(&random, 0, (1 << BUTTON_COUNT) - 1);
        world_step(world, level, input);
        assert_true(replay_append(replay, input, world, &error));
    }
}

static Replay record(const Level *level, int ticks)
{
    World world;
    world_start(&world, level, (Rules){9, 3, true});
    Replay replay = replay_begin(&world, level);
    play_on(&replay, &world, level, ticks, 1);
    return replay;
}

static bool parse(Replay *replay, const char *text, size_t size, Error *error)
{
    Bytes copy = {strndup(text, size), size};
    const bool parsed = replay_parse(replay, copy, "r", error);
    bytes_free(&copy);
    return parsed;
}

TEST(a_script_gives_each_tick_its_buttons)
{
    Script script = {};
    Error error;
    assert_true(script_parse(&script, " right:2,Right+JUMP:1\nidle:0 jump+right:1 idle:1", &error));
    const Input leap = BUTTON_RIGHT | BUTTON_JUMP;
    const Input expected[] = {BUTTON_RIGHT, BUTTON_RIGHT, leap, leap, 0, 0};
    for (int tick = 0; tick < COUNT_OF(expected); tick++)
        assert_int_equal(script_input(&script, tick), expected[tick]);
    assert_true(script.count == 3 && script_ticks(&script) == 5);

    const char *const bad[] = {"right", "right:", ":3",     "right+:3",
                               "up:-1", "up:1.5", "up:1:2", "idle:5184000"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(script_parse(&script, bad[i], &error));
        assert_contains(error.text, bad[i]);
    }
    script_free(&script);
}

TEST(a_replay_survives_being_text)
{
    Level level = level_from_text(ROOM);
    const char awkward[] = " a\nb%41: \xE7\x81\xAB ";
    for (int ticks = 0; ticks < 1000; ticks += 333) {
        Replay replay = record(&level, ticks), again;
        Bytes text;
        Error error;
        World world;
        assert_true(replay_set_clue(&replay, CLUE_RELATIVE, awkward, &error));
        assert_true(replay_format(&replay, &text, &error));
        assert_true(replay_parse(&again, text, "r", &error));
        assert_string_equal(again.clues[CLUE_RELATIVE], awkward);
        assert_true(replay_run(&again, &level, &world, &error));
        assert_true(world.tick == ticks && world_hash(&world) == replay.end_hash);
        bytes_free(&text);
        replay_free(&again);
        replay_free(&replay);
    }
    level_free(&level);
}

TEST(a_changed_input_is_reported_at_its_tick)
{
    Level level = level_from_text(ROOM);
    Replay replay = record(&level, 300);
    for (int i = 0; i < replay.script.count; i++) {
        World world;
        Error error;
        replay.script.holds[i].input ^= BUTTON_UP;
        assert_false(replay_run(&replay, &level, &world, &error));
        replay.script.holds[i].input ^= BUTTON_UP;
        const int changed = (i ? replay.script.holds[i - 1].end : 0) + 1;
        assert_between(world.tick, changed, changed + 1);
        char expected[32];
        snprintf(expected, sizeof expected, "out of step at tick %d", world.tick);
        assert_string_equal(error.text, expected);
    }
    replay_free(&replay);
    level_free(&level);
}

TEST(recording_goes_on_from_a_rewind)
{
    Level level = level_from_text(ROOM);
    World world;
    world_start(&world, &level, STANDARD_RULES);
    Replay replay = replay_begin(&world, &level);
    for (uint64_t round = 0; round < 20; round++) {
        const World kept = world;
        play_on(&replay, &world, &level, 50, round);
        world = kept;
        replay_rewind(&replay, &world);
        play_on(&replay, &world, &level, 7, round + 100);
    }
    Error error;
    assert_true(replay_run(&replay, &level, &world, &error));
    assert_int_equal(world.tick, 140);
    replay_free(&replay);
    level_free(&level);
}

TEST(a_replay_cut_short_anywhere_is_refused)
{
    Level level = level_from_text(ROOM);
    Replay replay = record(&level, 100), part;
    Bytes text;
    Error error;
    assert_true(replay_format(&replay, &text, &error));
    for (size_t size = 0; size < text.size - 1; size++)
        assert_false(parse(&part, text.data, size, &error));
    bytes_free(&text);
    replay_free(&replay);
    level_free(&level);
}

#define HEAD "emberhop replay 1\nlevel-hash: 0123456789abcdef\n"
#define END "end: 0123456789abcdef"

TEST(version_1_reads_as_editors_save_it)
{
    const char text[] = "\xEF\xBB\xBF" HEAD "; note\r\nKeys : up:2 \r\n\r\nchecks: a/\r\n" END;
    Replay replay;
    Error error;
    assert_true(parse(&replay, text, strlen(text), &error));
    assert_true(replay_ticks(&replay) == 2 && replay.end_hash == 0x0123456789abcdef);
    replay_free(&replay);
}

TEST(a_damaged_replay_is_refused_with_line_and_cause)
{
    const char *const cases[][2] = {
        {"..P..\n#####\n", "r:1: not a replay"},
        {"emberhop replay 2\n", "r:1: a replay of version 2 needs a newer game"},
        {HEAD "coyote: 61\n", "r:3: expected a whole number from 0 to 60"},
        {HEAD "speed: 2\n", "r:3: 'speed' is not one of"},
        {HEAD "level: a\nlevel: b\n", "r:4: 'level' is given twice"},
        {HEAD "checks: a?\n", "r:3: the checksums are damaged"},
        {HEAD "keys: up:2\nchecks: a\n" END, "2 ticks of keys but 1 checksums"},
        {HEAD "keys: up:9999999\n", "r:3: in 'up:9999999'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Replay replay;
        Error error;
        assert_false(parse(&replay, cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_gives_each_tick_its_buttons),
        cmocka_unit_test(a_replay_survives_being_text),
        cmocka_unit_test(a_changed_input_is_reported_at_its_tick),
        cmocka_unit_test(recording_goes_on_from_a_rewind),
        cmocka_unit_test(a_replay_cut_short_anywhere_is_refused),
        cmocka_unit_test(version_1_reads_as_editors_save_it),
        cmocka_unit_test(a_damaged_replay_is_refused_with_line_and_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
