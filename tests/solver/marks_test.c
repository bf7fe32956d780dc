#include "solver/solved.h"
#include "view/route_marks.h"

constexpr int WIDTH = 9 * FULL_CELL;
constexpr int HEIGHT = 3 * FULL_CELL;
constexpr int ROW = 24;

TEST(marks_show_the_route_the_area_and_what_was_missed)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    Solved solved = solved_open(level_from_text("#########\nP...G#.o.\n#########\n"), options);
    const Canvas canvas = {.scene = scene_create(),
                           .lens = lens_flat((WorldPoint){0, 0}, 1, WIDTH, HEIGHT),
                           .parallax = NO_PARALLAX};
    assert_non_null(canvas.scene);
    Colour pixels[HEIGHT][WIDTH];
    scene_begin(canvas.scene, WIDTH, HEIGHT, COLOUR_BLACK);
    route_marks_draw(&(RouteMarks){&solved.level, &solved.solution, true}, &canvas);
    assert_true(scene_render(canvas.scene, (Frame){&pixels[0][0], WIDTH, HEIGHT, WIDTH}));

    for (int x = FULL_CELL; x < 3 * FULL_CELL; x++) {
        assert_int_equal(pixels[ROW][x], COLOUR_WHITE);
        assert_int_not_equal(pixels[ROW - 4][x], COLOUR_BLACK);
        assert_int_equal(pixels[ROW - FULL_CELL][x], COLOUR_BLACK);
    }
    assert_int_equal(pixels[ROW][6 * FULL_CELL], COLOUR_BLACK);
    assert_int_not_equal(pixels[ROW][7 * FULL_CELL - 2], COLOUR_BLACK);
    assert_int_equal(pixels[ROW][7 * FULL_CELL + 8], COLOUR_BLACK);
    scene_free(canvas.scene);
    solved_close(&solved);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_show_the_route_the_area_and_what_was_missed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
