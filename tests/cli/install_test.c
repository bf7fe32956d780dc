/* The installed tree, after it has been moved. */
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define RUN_INSTALLED(folder, ...) program_run(folder, WORDS("moved/bin/emberhop", __VA_ARGS__))

TEST(the_installed_game_uses_its_own_data_and_names_what_is_wrong_with_it)
{
    const Path folder = scratch_open();
    const char *here = folder.text;
    assert_done(
        program_run(here, WORDS(CMAKE_PROGRAM, "--install", BUILD_FOLDER, "--prefix", "tree")));
    assert_done(program_run(here, WORDS("mv", "tree", "moved")));
    assert_done(RUN_INSTALLED(here, "--headless", "--screenshot", "a.png", "--scale", "1"));
    assert_done(RUN_INSTALLED(here, "--play", "camera-compare"));

    scratch_write(&folder, "moved/share/emberhop/assets/ui/font.png", "damaged");
    assert_refused(RUN_INSTALLED(here, "--render-map", "a.png"), 1, "ui/font.png: not a picture");
    assert_done(program_run(here, WORDS("rm", "moved/share/emberhop/assets/ui/font.png")));
    assert_refused(RUN_INSTALLED(here, "--render-map", "a.png"), 1, "ui/font.png: No such file");
    assert_done(RUN_INSTALLED(here, "--headless", "--ticks", "10"));

    assert_done(program_run(here, WORDS("rm", "-r", "moved/share")));
    assert_refused(RUN_INSTALLED(here, "--headless"), 1, "the game's data is missing");
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_game_uses_its_own_data_and_names_what_is_wrong_with_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
