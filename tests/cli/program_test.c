/* The built program, run without a display. */
#include <stdlib.h>

#include "base/numbers.h"
#include "platform/disk.h"
#include "platform/image_file.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define WALK "name: Walk\n---\n.P.o.o..G.\n##########\n"

/* A folder that holds walk.lvl. */
static Path open_folder()
{
    const Path folder = scratch_open();
    scratch_write(&folder, "walk.lvl", WALK);
    return folder;
}

static void assert_picture_size(const Path *folder, const char *name, int width, int height)
{
    Path path;
    Error error;
    assert_true(path_join(&path, folder->text, name, &error));
    Image *image = image_load(path.text, &error);
    assert_non_null(image);
    assert_int_equal(image_width(image), width);
    assert_int_equal(image_height(image), height);
    image_free(image);
}

static void assert_prints(Outcome outcome, const char *part)
{
    assert_done(outcome);
    assert_contains(outcome.out, part);
}

TEST(a_headless_run_stops_at_the_goal_the_input_s_end_or_the_limit)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    const Outcome won = RUN_GAME(here, "walk.lvl", "--headless", "--keys", "right:600");
    assert_prints(won, "result won ticks ");
    assert_contains(won.out, " deaths 0 coins 2/2 hash ");
    assert_prints(RUN_GAME(here, "walk.lvl", "--headless", "--keys", "idle:9", "--ticks", "20"),
                  "result running ticks 9 deaths 0 coins 0/2 hash ");
    assert_prints(RUN_GAME(here, "walk.lvl", "--headless", "--keys", "idle:9", "--ticks", "5"),
                  "result running ticks 5 ");
    assert_prints(RUN_GAME(here, "--headless", "--ticks", "70"), "result running ticks 70 ");
    scratch_close(&folder);
}

TEST(playing_the_classic_level_prints_the_trace_of_the_report)
{
    const Outcome report = RUN_GAME("/", "--play", "camera-trace");
    assert_prints(report, "tick 60 player (168, 136) camera (4.6093, 53.9030) screen (163, 82)\n");
    assert_prints(RUN_GAME(".", "levels/classic.lvl", "-headless", "-trace", "-keys", "right:120"),
                  report.out);
    assert_prints(RUN_GAME("/", "--play", "camera-clamp", "--follow", "1", "--no-clamp"),
                  "clamp off; target (626.0000, 158.0000); camera (626.0000, 158.0000); max (480");
}

TEST(the_physics_reports_show_the_promised_figures)
{
    const Outcome apex = RUN_GAME("/", "--play", "apex");
    assert_done(apex);
    assert_between(strtod(apex.out + strlen("held jump: apex "), nullptr), 52, 56);
    assert_prints(RUN_GAME("/", "--play", "jump-cut"), "held  1: apex 1");
    assert_prints(RUN_GAME("/", "--play", "coyote"), "5 jumps; 6 jumps; 7 lost");
    assert_prints(RUN_GAME("/", "--play", "buffer"), "5 jumps; 6 jumps; 7 lost");
    assert_prints(RUN_GAME("/", "--play", "cap"), "top speed 5.00 units a tick");
    assert_prints(RUN_GAME("/", "--play", "bool"), "12 jump with the windows and 0 without");
}

TEST(check_reports_on_every_level_though_one_is_bad)
{
    const Path folder = open_folder();
    scratch_write(&folder, "bad%n.lvl", ".P.\n#\t#\n");
    const Outcome outcome = RUN_GAME(folder.text, "--check", "bad%n.lvl", "walk.lvl");
    assert_refused(outcome, 1, "bad%n.lvl:2:2: ");
    assert_string_equal(outcome.out,
                        "walk.lvl: ok: \"Walk\", 10x2 cells of 16 units, start (18, 0)\n"
                        "  cells: 10 ground\n"
                        "  things: 2 coins, 1 goal\n");
    scratch_close(&folder);
}

TEST(pictures_have_the_size_asked_for)
{
    const Path folder = open_folder();
    assert_done(RUN_GAME(folder.text, "walk.lvl", "--headless", "--screenshot", "a.png"));
    assert_picture_size(&folder, "a.png", 960, 540);
    assert_done(RUN_GAME(folder.text, "walk.lvl", "--headless", "--screenshot", "a.png", "--scale",
                         "1", "--render-map", "map.png"));
    assert_picture_size(&folder, "a.png", 320, 180);
    assert_picture_size(&folder, "map.png", 160, 32);
    scratch_close(&folder);
}

TEST(no_output_takes_the_place_of_a_level_a_replay_or_another_output)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    assert_done(RUN_GAME(here, "walk.lvl", "--headless", "--record", "r"));
    assert_refused(RUN_GAME(here, "walk.lvl", "--headless", "--record", "./walk.lvl"), 1, "reads");
    assert_refused(RUN_GAME(here, "--replay", "r", "--record", "r"), 1, "reads");
    assert_refused(RUN_GAME(here, "--render-map", "walk.lvl"), 1, "not a PNG picture");
    assert_refused(RUN_GAME(here, "--record", "walk.lvl"), 1, "not a replay");
    assert_refused(RUN_GAME(here, "--record", "x", "--screenshot", "./x"), 1, "both write");
    assert_refused(RUN_GAME(here, "--record", "none/x"), 1, "none/x: No such file");
    assert_done(RUN_GAME(here, "--headless", "--replay", "r"));
    assert_done(RUN_GAME(here, "--headless", "--record", "/dev/null", "--screenshot", "/dev/null"));
    scratch_close(&folder);
}

TEST(a_replay_finds_its_level_from_elsewhere_and_after_moves)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    assert_done(program_run(here, WORDS("mkdir", "-p", "old/runs", "old/maps", "sent")));
    assert_done(program_run(here, WORDS("mv", "walk.lvl", "old/maps")));
    const Outcome first = RUN_GAME(here, "old/maps/walk.lvl", "--headless", "--keys",
                                   "right+jump:20 right:300", "--record", "old/runs/r");
    assert_done(program_run(here, WORDS("cp", "old/runs/r", "alone")));
    assert_prints(RUN_GAME(here, "--headless", "--replay", "alone"), first.out);

    assert_done(program_run(here, WORDS("mv", "old", "new")));
    assert_prints(RUN_GAME(here, "--headless", "--replay", "new/runs/r"), first.out);
    assert_refused(RUN_GAME(here, "--headless", "--replay", "alone"), 1, "cannot find its level");

    assert_done(program_run(here, WORDS("mv", "new/runs/r", "new/maps/walk.lvl", "sent")));
    assert_prints(RUN_GAME(here, "--headless", "--replay", "sent/r"), first.out);

    scratch_write(&folder, "sent/walk.lvl", WALK "##########\n");
    assert_refused(RUN_GAME(here, "--headless", "--replay", "sent/r"), 1, "a different level");
    assert_refused(RUN_GAME(here, "sent/walk.lvl", "--replay", "sent/r"), 1, "a different level");
    scratch_close(&folder);
}

TEST(a_replay_names_a_shipped_level_by_its_name_alone)
{
    const Path folder = scratch_open();
    const Outcome first = RUN_GAME(folder.text, "--headless", "--keys", "right:9", "--record", "r");
    assert_prints(RUN_GAME(folder.text, "--headless", "--replay", "r"), first.out);
    assert_int_equal(program_run(folder.text, WORDS("grep", "-q", ": /", "r")).status, 1);
    assert_done(program_run(folder.text, WORDS("sed", "-i", "s/right:9/right:4 up:5/", "r")));
    assert_refused(RUN_GAME(folder.text, "--headless", "--replay", "r"), 1,
                   "r: out of step at tick 5");
    scratch_close(&folder);
}

TEST(each_failure_is_one_line_with_the_right_status)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    assert_refused(RUN_GAME(here, "--zoom"), 2, "'--zoom' is not an option");
    assert_refused(RUN_GAME(here, "none.lvl"), 1, "none.lvl: No such file");
    assert_refused(RUN_GAME(here, "--replay", "walk.lvl"), 1, "walk.lvl:1: not a replay");
    assert_refused(program_run(here, WORDS("env", "SDL_VIDEODRIVER=none-such", "XDG_DATA_HOME=.",
                                           EMBERHOP_PROGRAM, "walk.lvl")),
                   1, "there is no display");
    assert_refused(
        program_run(here, WORDS("sh", "-c", "\"$0\" --help >/dev/full", EMBERHOP_PROGRAM)), 1,
        "standard output: No space left");
    scratch_close(&folder);
}

TEST(a_replay_outlives_a_run_that_found_no_display_and_plays_by_its_name_alone)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    const Outcome first =
        RUN_GAME(here, "walk.lvl", "--headless", "--keys", "right:9", "--record", "a.replay");
    assert_refused(program_run(here, WORDS("env", "SDL_VIDEODRIVER=none-such", "XDG_DATA_HOME=.",
                                           EMBERHOP_PROGRAM, "walk.lvl", "--record", "a.replay")),
                   1, "there is no display");
    assert_prints(RUN_GAME(here, "a.replay", "--headless"), first.out);
    assert_prints(RUN_GAME(here, "walk.lvl", "a.replay", "--headless"), first.out);
    scratch_close(&folder);
}

TEST(a_level_can_be_piped_in_and_a_huge_file_is_refused_unread)
{
    const Path folder = open_folder();
    const char *here = folder.text;
    assert_prints(program_run(here, WORDS("sh", "-c", "cat walk.lvl | \"$0\" --check /dev/stdin",
                                          EMBERHOP_PROGRAM)),
                  "10x2 cells");
    assert_refused(RUN_GAME(here, "--check", "/dev/zero"), 1, "the limit of 256 MB");
    assert_refused(RUN_GAME(here, "--check", "."), 1, "Is a directory");
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_headless_run_stops_at_the_goal_the_input_s_end_or_the_limit),
        cmocka_unit_test(playing_the_classic_level_prints_the_trace_of_the_report),
        cmocka_unit_test(the_physics_reports_show_the_promised_figures),
        cmocka_unit_test(check_reports_on_every_level_though_one_is_bad),
        cmocka_unit_test(pictures_have_the_size_asked_for),
        cmocka_unit_test(no_output_takes_the_place_of_a_level_a_replay_or_another_output),
        cmocka_unit_test(a_replay_finds_its_level_from_elsewhere_and_after_moves),
        cmocka_unit_test(a_replay_names_a_shipped_level_by_its_name_alone),
        cmocka_unit_test(each_failure_is_one_line_with_the_right_status),
        cmocka_unit_test(a_replay_outlives_a_run_that_found_no_display_and_plays_by_its_name_alone),
        cmocka_unit_test(a_level_can_be_piped_in_and_a_huge_file_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
