/* Frames that must stay as they are. After a change of looks, run this with UPDATE_GOLDEN=1 and
 * look at the new pictures before committing them. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/image_file.h"
#include "support/show.h"
#include "support/test.h"

static const char GRID[] = "sign: 9,7 text=\"Press {jump}\"\n"
                           "---\n"
                           "......................\n"
                           "..####.........*..^...\n"
                           "..x##x....F--.....^.H.\n"
                           "......o.o.......BB^.H.\n"
                           "......===..MM--...^DH.\n"
                           "..../\\.............DH.\n"
                           ".../##\\...>>.K.....DHL\n"
                           ".G/####\\PI.C..U.S.TDAL\n"
                           "#########%%%#####x####\n"
                           "##########%%##########\n"
                           "######################\n"
                           "######################\n";

static void assert_golden(Frame frame, const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "tests/view/golden/%s.png", name);
    Error error;
    if (getenv("UPDATE_GOLDEN"))
        assert_true(frame_save(frame, path, &error));
    Image *golden = image_load(path, &error);
    assert_non_null(golden);
    int wrong = 0;
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            wrong += image_pixel(golden, x, y) != frame.pixels[y * frame.pitch + x];
    image_free(golden);
    if (wrong)
        fail_msg("%d pixels differ from %s", wrong, path);
}

TEST(each_theme_draws_every_tile_and_thing_as_it_did)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        char text[1024];
        snprintf(text, sizeof text, "theme: %s\ndarkness: %d\n%s", theme_name(theme),
                 theme == THEME_CAVES ? 60 : 0, GRID);
        Show show = show_open(text, (CameraOptions){.style = CAMERA_LOCK, .no_shake = true});
        show_hold(&show, BUTTON_RIGHT, 22);
        show_hold(&show, BUTTON_DOWN | BUTTON_DIG, 1);
        show_hold(&show, BUTTON_JUMP, 10);
        const Frame frame = show_frame(&show, (StageLook){.blend = 0.5, .scale = 1});
        assert_golden(frame, theme_name(theme));
        free(frame.pixels);
        show_close(&show);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_draws_every_tile_and_thing_as_it_did),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
