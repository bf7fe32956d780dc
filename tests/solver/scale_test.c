/* Levels on which a careless search would never end. Each has a small budget to be solved in. */
#include <stdlib.h>

#include "solver/solved.h"

static Level level_with_rows(const char *top, const char *row, int count, const char *bottom)
{
    char *text = malloc(strlen(top) + strlen(row) * (size_t)count + strlen(bottom) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, top);
    for (int i = 0; i < count; i++)
        end = stpcpy(end, row);
    stpcpy(end, bottom);
    const Level level = level_from_text(text);
    free(text);
    return level;
}

TEST(a_shaft_300_cells_deep)
{
    assert_solved_within(level_with_rows("#P#\n", "#%#\n", 300, "#.#\n#G#\n###\n"), 30000, 32);
}

TEST(a_field_of_earth)
{
    assert_solved_within(level_with_rows("P\n", "%%%%%%%%%%%%%%%%%%%%%%%%%\n", 25,
                                         "%%%%%%%%%%%%%%%%%%%%%%%.G\n#########################\n"),
                         10000, 32);
}

TEST(a_level_too_large_to_map_cell_by_cell_in_the_memory_given)
{
    assert_solved_within(level_with_rows("", "................................\n", 4000,
                                         "P....x....#...G\n###############\n"),
                         10000, SOLVE_LEAST_MB);
}

TEST(more_locks_than_can_be_weighed_in_every_order)
{
    assert_solved_within(level_from_text("###################################\n"
                                         "G.L6K5L4K3L2K1P..L1K2L3K4L5K6......\n"
                                         "###################################\n"),
                         30000, 32);
}

TEST(a_chimney_so_wide_that_each_jump_gains_a_unit_or_two)
{
    assert_solved_within(level_from_text("..............##\n"
                                         "#..G..........##\n"
                                         "###............#\n"
                                         "###.........G.##\n"
                                         "####.....#######\n"
                                         "####......######\n"
                                         "###........#####\n"
                                         "##.........#####\n"
                                         "..........P...##\n"
                                         "################\n"),
                         300'000, 128);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shaft_300_cells_deep),
        cmocka_unit_test(a_field_of_earth),
        cmocka_unit_test(a_level_too_large_to_map_cell_by_cell_in_the_memory_given),
        cmocka_unit_test(more_locks_than_can_be_weighed_in_every_order),
        cmocka_unit_test(a_chimney_so_wide_that_each_jump_gains_a_unit_or_two),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
