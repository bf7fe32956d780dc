/* How long the solver takes over generated, shipped and impossible levels. */
#include <math.h>
#include <stdio.h>

#include "bench/bench.h"
#include "level/load.h"
#include "solver/solver.h"
#include "store/campaign.h"
#include "support/course.h"

constexpr int OBSTACLE_COURSES = 30;
constexpr int TEN_SCREENS = 200;
constexpr int RANDOM_COURSES = 100;
constexpr int RANDOM_WIDTH = 60;

/* Mistakes that makers make. */
static const struct {
    const char *title, *text;
} IMPOSSIBLE[] = {
    {"walled in, among enemies", "..................###\n"
                                 "..................#G#\n"
                                 "..................###\n"
                                 ".....................\n"
                                 ".....F--.............\n"
                                 ".P...E....S..BB..A...\n"
                                 "#####################\n"},
    {"a switch behind its door", "#####################\n"
                                 "#.......D...........#\n"
                                 "#.P.E...D..T.....G..#\n"
                                 "#####################\n"},
    {"too wide, with a platform", ".P..MM---..........................G....\n"
                                  "####...........................#########\n"},
    {"too wide, among enemies", ".........F--......................................\n"
                                ".P......E.....S.BB...A..........................G.\n"
                                "##########################....................####\n"},
    {"too high, over earth", "...........G........\n"
                             "..........###.......\n\n\n\n\n\n"
                             ".P....%%%%..........\n"
                             "######%%%%##########\n"
                             "####################\n"},
};

typedef struct {
    int count, most_states;
    double total, worst;
} Times;

/* Frees the level. */
static bool time_level(Times *times, Level level, SearchEnd expected, Error *error)
{
    const double start = bench_clock();
    Solution solution;
    const bool searched = solve(&level, &SOLVE_DEFAULTS, &solution, error);
    const double seconds = bench_clock() - start;
    *times = (Times){times->count + 1, int_max(times->most_states, solution.states),
                     times->total + seconds, fmax(times->worst, seconds)};
    solution_free(&solution);
    level_free(&level);
    return searched && (solution.end == expected ||
                        error_set(error, "the wrong verdict on level %d of a set", times->count));
}

static void print_times(const char *title, Times times)
{
    printf("%-32s %6d %8.2f %8.2f %12d\n", title, times.count, times.total / times.count,
           times.worst, times.most_states);
    fflush(stdout);
}

static bool time_courses(const char *title, Course (*make)(int seed, int width), int count,
                         int width, Error *error)
{
    Times times = {};
    for (int seed = 1000; times.count < count; seed++)
        if (!time_level(&times, course_load(make(seed, width)), SEARCH_FOUND, error))
            return false;
    print_times(title, times);
    return true;
}

static bool time_campaign(Error *error)
{
    Campaign campaign;
    if (!campaign_load(&campaign, "levels/campaign.txt", error))
        return false;
    Times times = {};
    for (int i = 0; i < campaign.level_count; i++) {
        Path path;
        Level level;
        if (!campaign_path(&campaign, i, &path, error) ||
            !level_load(&level, path.text, (LoadOptions){}, error) ||
            !time_level(&times, level, SEARCH_FOUND, error))
            return false;
    }
    print_times("the campaign", times);
    return true;
}

static bool time_impossible(Error *error)
{
    for (int i = 0; i < COUNT_OF(IMPOSSIBLE); i++) {
        Times times = {};
        Course course;
        snprintf(course.text, sizeof course.text, "%s", IMPOSSIBLE[i].text);
        if (!time_level(&times, course_load(course), SEARCH_EXHAUSTED, error))
            return false;
        print_times(IMPOSSIBLE[i].title, times);
    }
    return true;
}

bool bench_solver(Error *error)
{
    printf("%-32s %6s %8s %8s %12s\n", "solver", "levels", "mean s", "worst s", "most states");
    return time_courses("obstacles, 10 screens", course_of_obstacles, OBSTACLE_COURSES, TEN_SCREENS,
                        error) &&
           time_courses("from random play, 3 screens", course_from_random_play, RANDOM_COURSES,
                        RANDOM_WIDTH, error) &&
           time_campaign(error) && time_impossible(error);
}
