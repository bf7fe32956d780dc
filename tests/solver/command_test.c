/* --solve, in the built program. */
#include <signal.h>
#include <sys/stat.h>

#include "platform/disk.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define FIELD "G\n\n\n\n\n\n\nP.......\n%%%%%%%%\n%%%%%%%%\n########\n"

static Path open_folder()
{
    const Path folder = scratch_open();
    scratch_write(&folder, "easy.lvl", "P..x..G\n#######\n");
    scratch_write(&folder, "walled.lvl", "########\nP.o.#.*G\n########\n");
    scratch_write(&folder, "field.lvl", FIELD);
    scratch_write(&folder, "yard.lvl", "P.o\n###\n");
    return folder;
}

static Path path_in(const Path *folder, const char *name)
{
    Path path;
    Error error;
    assert_true(path_join(&path, folder->text, name, &error));
    return path;
}

TEST(a_recorded_route_wins)
{
    const Path folder = open_folder();
    const Outcome solved = RUN_GAME(folder.text, "--solve", "easy.lvl", "--record", "easy.replay");
    assert_done(solved);
    assert_contains(solved.out, "easy.lvl: solved in ");
    assert_contains(solved.out, " inputs on a 4-tick beat; ");
    assert_contains(RUN_GAME(folder.text, "--headless", "--replay", "easy.replay").out,
                    "result won ");
    assert_refused(RUN_GAME(folder.text, "--solve", "walled.lvl", "--record", "walled.replay"), 1,
                   "no replay was saved");
    assert_false(file_is_regular(path_in(&folder, "walled.replay").text));
    scratch_close(&folder);
}

TEST(each_level_gets_its_verdict)
{
    const Path folder = open_folder();
    const Outcome all = RUN_GAME(folder.text, "--solve", "--all", "--budget", "5000", "walled.lvl",
                                 "field.lvl", "yard.lvl");
    assert_int_equal(all.status, 1);
    assert_contains(all.out, "walled.lvl: no route (the goal is walled in");
    assert_contains(all.out, "); got as far as cell 3,1, 3.9 cells from the goal\n");
    assert_contains(all.out, "walled.lvl: cannot reach the gem at cell 6,1 (walled in)\n");
    assert_contains(all.out, "walled.lvl: reached coins 1/1, gems 0/1\n");
    assert_contains(all.out, "field.lvl: budget spent (5000 states; --budget allows more); got ");
    assert_contains(all.out, "yard.lvl: no goal\nyard.lvl: reached coins 1/1, gems 0/0\n");
    assert_done(RUN_GAME(folder.text, "--solve", "--all", "yard.lvl"));

    const Outcome yard = RUN_GAME(folder.text, "--solve", "yard.lvl");
    assert_refused(yard, 1, "yard.lvl: not solved");
    assert_contains(yard.out, "no goal to reach");
    assert_refused(RUN_GAME(folder.text, "--solve", "easy.lvl", "--beat", "3"), 2, "--beat");
    assert_refused(RUN_GAME(folder.text, "easy.lvl", "--memory", "64"), 2, "needs --solve");
    scratch_close(&folder);
}

/* Once the first verdict is out, the program is ready for Ctrl-C. */
TEST(ctrl_c_gives_a_verdict_and_skips_the_rest)
{
    const Path folder = open_folder();
    const Process process = process_start(
        folder.text, WORDS(EMBERHOP_PROGRAM, "--solve", "yard.lvl", "field.lvl", "easy.lvl"));
    for (struct stat out = {}; out.st_size == 0;)
        assert_int_equal(fstat(fileno(process.out), &out), 0);
    kill(process.id, SIGINT);
    const Outcome outcome = process_finish(process);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "easy.lvl: skipped after Ctrl-C");
    scratch_close(&folder);
}

TEST(the_map_shows_the_route)
{
    const Path folder = open_folder();
    assert_done(RUN_GAME(folder.text, "easy.lvl", "--render-map", "plain.png"));
    assert_done(RUN_GAME(folder.text, "--solve", "easy.lvl", "--render-map", "route.png"));
    assert_int_equal(program_run(folder.text, WORDS("cmp", "plain.png", "route.png")).status, 1);
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_route_wins),
        cmocka_unit_test(each_level_gets_its_verdict),
        cmocka_unit_test(ctrl_c_gives_a_verdict_and_skips_the_rest),
        cmocka_unit_test(the_map_shows_the_route),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
