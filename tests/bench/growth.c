/* How costs grow with the size of a level. */
#include <stdio.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "bench/rig/readings.h"
#include "bench/rig/sample.h"
#include "bench/rig/seat.h"
#include "support/program.h"
#include "support/scratch.h"

constexpr int SIZES = 2;
constexpr int ROUNDS = 9;
constexpr int MAP_ROUNDS = 3;
constexpr int LAPS = 40;
constexpr int LAP_TICKS = 60;

static void print_pair(const char *title, const char *file, Readings pair[SIZES])
{
    const double small = readings_ms(&pair[0], 0.5), large = readings_ms(&pair[1], 0.5);
    printf("%-32s %-12s %9.4g %9.4g %7.2f\n", title, file, small, large, large / small);
    for (int size = 0; size < SIZES; size++)
        readings_free(&pair[size]);
}

static void play_lap(Seat *seat, int lap, bool drawn, Readings *readings)
{
    const double start = bench_clock();
    for (int tick = 0; tick < LAP_TICKS; tick++) {
        seat_tick(seat, seat_wander(lap * LAP_TICKS + tick));
        if (drawn)
            seat_draw(seat);
    }
    readings_add(readings, (bench_clock() - start) / LAP_TICKS);
}

/* The two games take turns of a second's play, so that both meet the same disturbances. */
static void compare_play(const char *change, Sample small, Sample large)
{
    Seat seats[SIZES] = {seat_open(), seat_open()};
    for (int size = 0; size < SIZES; size++)
        seat_load(&seats[size], sample_write(&seats[size].folder, size ? large : small).text);
    for (int drawn = 0; drawn < 2; drawn++) {
        Readings pair[SIZES] = {};
        for (int turn = 0; turn < SIZES * LAPS; turn++)
            play_lap(&seats[turn % SIZES], turn / SIZES, drawn, &pair[turn % SIZES]);
        char title[64];
        snprintf(title, sizeof title, "%s, %s", drawn ? "frame" : "tick", change);
        print_pair(title, FORMAT_FILES[small.format], pair);
    }
    for (int size = 0; size < SIZES; size++)
        seat_close(&seats[size]);
}

static double children_seconds()
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The whole program, on a sample and on one ten times as wide. */
static void compare_runs(const char *title, Sample sample, const char *const words[], int rounds)
{
    const Path folders[SIZES] = {scratch_open(), scratch_open()};
    sample_write(&folders[0], sample);
    sample.width *= 10;
    sample_write(&folders[1], sample);
    Readings pair[SIZES] = {};
    for (int turn = 0; turn < SIZES * rounds; turn++) {
        const double start = children_seconds();
        const Outcome outcome = program_run(folders[turn % SIZES].text, words);
        readings_add(&pair[turn % SIZES], children_seconds() - start);
        Error error;
        bench_must(outcome.status == 0 || error_set(&error, "%s", outcome.errors), &error);
    }
    print_pair(title, FORMAT_FILES[sample.format], pair);
    for (int size = 0; size < SIZES; size++)
        scratch_close(&folders[size]);
}

bool bench_growth(Error *)
{
    printf("\n%-45s %9s %9s %7s\n", "growth, ms of processor time", "small", "large", "ratio");
    for (Format format = 0; format < FORMAT_COUNT; format++)
        compare_play("100x the cells", (Sample){.format = format, .width = 200, .height = 30},
                     (Sample){.format = format, .width = 2000, .height = 300});
    compare_play("0 and 1,000 things", (Sample){.width = 200, .height = 30},
                 (Sample){.width = 200, .height = 30, .things = 1000});
    compare_play("0 and 1,000 zones", (Sample){.width = 200, .height = 30},
                 (Sample){.width = 200, .height = 30, .zones = 1000});
    for (Format format = 0; format < FORMAT_COUNT; format++)
        compare_runs("--check, 10x the cells",
                     (Sample){.format = format, .width = 2000, .height = 200},
                     WORDS(EMBERHOP_PROGRAM, "--check", FORMAT_FILES[format]), ROUNDS);
    for (Format format = 0; format < FORMAT_COUNT; format++)
        compare_runs(
            "--render-map, 10x the cells", (Sample){.format = format, .width = 400, .height = 30},
            WORDS(EMBERHOP_PROGRAM, FORMAT_FILES[format], "--render-map", "map.png"), MAP_ROUNDS);
    return true;
}
