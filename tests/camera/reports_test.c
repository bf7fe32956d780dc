#include <stdlib.h>

#include "support/program.h"
#include "support/test.h"

static void assert_report(Outcome outcome, const char *expected)
{
    assert_done(outcome);
    assert_string_equal(outcome.out, expected);
}

#define REPORT(...) RUN_GAME(".", "--play", __VA_ARGS__)

TEST(the_five_reports_are_right_to_the_digit)
{
    assert_report(REPORT("camera-transform"),
                  "camera (120, 20); world (168, 136) -> screen (48, 116)\n");
    assert_report(REPORT("camera-follow"),
                  "follow 0.1000 toward x 100: tick 1 10.0000; tick 2 19.0000; tick 3 27.1000; "
                  "tick 4 34.3900; tick 5 40.9510\n");
    assert_report(REPORT("camera-trace"),
                  "tick 30 player (108, 136) camera (0.0000, 51.7109) screen (108, 84)\n"
                  "tick 60 player (168, 136) camera (4.6093, 53.9030) screen (163, 82)\n"
                  "tick 90 player (228, 136) camera (56.3650, 53.9959) screen (172, 82)\n"
                  "tick 120 player (288, 136) camera (116.0155, 53.9998) screen (172, 82)\n");
    assert_report(
        REPORT("camera-clamp", "--follow", "1"),
        "clamp on; target (626.0000, 158.0000); camera (480.0000, 76.0000); max (480, 76)\n");
    assert_report(REPORT("camera-raw"),
                  "camera x 160; player world x 200; ToScreen draws x 40; raw Draw uses x 200\n");
}

TEST(they_obey_follow_and_no_clamp)
{
    assert_report(REPORT("camera-follow", "--follow", "0.5"),
                  "follow 0.5000 toward x 100: tick 1 50.0000; tick 2 75.0000; tick 3 87.5000; "
                  "tick 4 93.7500; tick 5 96.8750\n");
    assert_report(
        REPORT("camera-clamp"),
        "clamp on; target (626.0000, 158.0000); camera (62.6000, 15.8000); max (480, 76)\n");
    const Outcome trace = REPORT("camera-trace", "--follow", "1", "--no-clamp");
    assert_contains(trace.out,
                    "tick 30 player (108, 136) camera (-46.0000, 54.0000) screen (154, 82)\n");
}

enum { AHEAD, BELOW, TRAVEL, JERK, REST, EDGE };

static double figure(const char *table, const char *row, int column)
{
    char *rest = strstr(table, row);
    assert_non_null(rest);
    rest += strlen(row);
    double value = 0;
    for (int i = 0; i <= column; i++)
        value = strtod(rest, &rest);
    return value;
}

TEST(compare_measures_what_the_rules_predict)
{
    const Outcome run = REPORT("camera-compare", "levels/classic.lvl", "--no-clamp", "--keys",
                               "right:300 idle:100");
    assert_done(run);
    assert_between(figure(run.out, "\nlock", AHEAD), 153, 156);
    assert_between(figure(run.out, "\nfollow", AHEAD), 136, 140);
    assert_between(figure(run.out, "\nwindow", AHEAD), 122, 128);

    const Outcome course = REPORT("camera-compare");
    assert_done(course);
    assert_between(figure(course.out, "\nlock", BELOW), 82, 83);
    assert_between(figure(course.out, "\nsmart", BELOW), 95, 125);
    assert_between(figure(course.out, "\nsmart", JERK), 0.01, 0.35);
    assert_between(figure(course.out, "\nsmart", EDGE), 16, 72);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_reports_are_right_to_the_digit),
        cmocka_unit_test(they_obey_follow_and_no_clamp),
        cmocka_unit_test(compare_measures_what_the_rules_predict),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
