/* A few of the levels that the benchmark tries by the hundred. */
#include "solver/solved.h"
#include "support/course.h"

TEST(obstacle_courses_are_solved)
{
    for (int seed = 0; seed < 2; seed++)
        assert_int_equal(end_of(course_load(course_of_obstacles(seed, 24)), SOLVE_DEFAULTS),
                         SEARCH_FOUND);
}

TEST(it_gets_wherever_random_play_does)
{
    for (int seed = 0; seed < 2; seed++)
        assert_int_equal(end_of(course_load(course_from_random_play(seed, 16)), SOLVE_DEFAULTS),
                         SEARCH_FOUND);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacle_courses_are_solved),
        cmocka_unit_test(it_gets_wherever_random_play_does),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
