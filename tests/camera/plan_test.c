#include <stdio.h>

#include "support/play.h"
#include "support/test.h"

#define GRID "\n---\n........\n.P......\n########\n"

TEST(keys_and_names_are_read_as_people_type_them)
{
    Level level = level_from_text("Camera: LookAhead\nCAMERA_START: 3, 4\ncamera window: 0x4\n"
                                  "camera-ease: 0.5\ncamera-target: My_Gem\n"
                                  "coin: 2,0\ngem: 3,0 name=my-gem" GRID);
    const CameraRig *rig = &level.camera.rig;
    assert_int_equal(rig->style, CAMERA_LOOKAHEAD);
    assert_true(level.camera.has_start && level.camera.start.x == 3 && level.camera.start.y == 4);
    assert_true(rig->values[PARAMETER_WINDOW][AXIS_X] == 0);
    assert_true(rig->values[PARAMETER_WINDOW][AXIS_Y] == 4);
    assert_true(rig->values[PARAMETER_EASE][AXIS_Y] == 0.5);
    assert_int_equal(level.things[rig->target.index].kind, THING_GEM);
    level_free(&level);
}

TEST(the_camera_is_no_part_of_a_levels_hash)
{
    Level bare = level_from_text("name: A" GRID);
    Level marked = level_from_text("camera: lock\nzone: 0,0 size=4x2 zoom=2" GRID);
    assert_true(bare.hash == marked.hash);
    level_free(&bare);
    level_free(&marked);
}

TEST(each_mistake_is_named)
{
    static const char *const CASES[][2] = {
        {"camera: wobbly", "not one of: lock, follow"},
        {"camera: default", "not one of: lock, follow"},
        {"camera-ease: 0", "from 0.001 to 1"},
        {"camera-ease: 0.5x-1", "from 0.001 to 1"},
        {"camera-zoom: nan", "from 0.25 to 4"},
        {"camera-zoom: 1,5", "from 0.25 to 4"},
        {"camera-start: 3", "two numbers"},
        {"camera-target: nobody", "no thing is named 'nobody'"},
        {"zone: 0,0 rig=wide", "no rig is named 'wide'"},
        {"zone: 0,0 bounds=z", "yes, no, x or y"},
        {"zone: 0,0 pull=1", "pull"},
        {"zone: 0,0 to=3,0", "a rail can"},
        {"rig: 0,0 zoom=2", "needs a name"},
        {"rig: 0,0 name=a\nrig: 1,0 name=A", "already a rig named 'A'"},
        {"rail: 0,0", "needs a path"},
        {"attractor: 0,0 radius=0", "from 1 to 256"},
        {"cue: 0,0", "nothing to show"},
        {"cue: 0,0 channel=2\ndoor: 4,1", "nothing to show"},
        {"zone: 0,0 fit=0123456789012345678901234567890123456789012345678901234567890123", "63"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s" GRID, CASES[i][0]);
        const Error error = level_refusal(text);
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(past_a_limit_the_limit_is_named)
{
    CameraPlan plan = {};
    Error error;
    const Point path[RAIL_POINT_LIMIT] = {};
    const Placement rail = {"rail", {0, 0, 16, 16}, path, .path_count = RAIL_POINT_LIMIT};
    assert_false(camera_plan_place(&plan, &rail, 16, &error));
    assert_contains(error.text, "limit of 64 points");

    const Placement zone = {"zone", .area = {0, 0, 16, 16}};
    for (int i = 0; i < MARK_LIMIT; i++)
        assert_true(camera_plan_place(&plan, &zone, 16, &error));
    assert_false(camera_plan_place(&plan, &zone, 16, &error));
    assert_contains(error.text, "limit of 1024 camera marks");
    camera_plan_free(&plan);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_names_are_read_as_people_type_them),
        cmocka_unit_test(the_camera_is_no_part_of_a_levels_hash),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(past_a_limit_the_limit_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
