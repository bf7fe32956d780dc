/* How long the real program keeps its user waiting, until the pixels change on an X server. */
#include "base/numbers.h"
#include "base/random.h"
#include "bench/bench.h"
#include "bench/rig/desk.h"
#include "bench/rig/readings.h"
#include "bench/rig/sample.h"
#include "platform/clock.h"

constexpr int STARTS = 31;
constexpr int PRESSES = 40;
constexpr int SAVES = 8;

constexpr double SETTLE_SECONDS = 0.5;

/* With the camera locked to the player: across a sample's wall, and down through its floor. */
constexpr ScreenRect WALL = {DESK_WIDTH / 2 + 100, DESK_HEIGHT / 2, 100, 1};
constexpr ScreenRect FLOOR = {DESK_WIDTH / 2 - 300, DESK_HEIGHT / 2 - 200, 1, 400};

static void time_starts(const Desk *desk)
{
    const struct {
        const char *title;
        const char *const *words;
    } programs[] = {{"an empty SDL window", WORDS(EMPTY_WINDOW_PROGRAM)},
                    {"the title", WORDS(EMBERHOP_PROGRAM)},
                    {"a level", WORDS(EMBERHOP_PROGRAM, "levels/meadow/the-great-valley.lvl")}};
    Readings readings[COUNT_OF(programs)] = {};
    for (int round = 0; round < STARTS; round++) {
        for (int i = 0; i < COUNT_OF(programs); i++) {
            const double start = clock_now();
            const Process process = desk_start(desk, programs[i].words);
            readings_add(&readings[i], clock_now() - start);
            desk_stop(desk, process);
            desk_wait(SETTLE_SECONDS / 10);
        }
    }
    const double empty = readings_ms(&readings[0], 0.5), title = readings_ms(&readings[1], 0.5);
    readings_heading("from starting to the first frame, ms");
    for (int i = 0; i < COUNT_OF(programs); i++)
        readings_report(&readings[i], programs[i].title);
    printf("the title takes %.2f times as long as the empty window\n", title / empty);
}

static Process start_sample(const Desk *desk, Sample sample)
{
    const Path level = sample_write(&desk->folder, sample);
    return desk_start(desk, WORDS(EMBERHOP_PROGRAM, level.text, "--camera", "lock", "--no-clamp"));
}

/* Waits until all is still, and then until any moment between two frames or two polls. */
static Hash look_at_rest(const Desk *desk, ScreenRect part, Random *random)
{
    desk_wait(SETTLE_SECONDS + random_real(random, 0, 0.1));
    const Hash hash = desk_look(desk, part);
    desk_wait(0.05);
    bench_must(desk_look(desk, part) == hash, &(Error){"the picture moves by itself"});
    return hash;
}

static void time_presses(const Desk *desk, Random *random)
{
    const Process game =
        start_sample(desk, (Sample){.format = FORMAT_TMX, .width = 200, .height = 30});
    Readings readings = {};
    while (readings.count < PRESSES) {
        const Hash before = look_at_rest(desk, FLOOR, random);
        const double start = clock_now();
        desk_key(desk, "space", true);
        desk_await_change(desk, FLOOR, before);
        readings_add(&readings, clock_now() - start);
        desk_key(desk, "space", false);
    }
    desk_stop(desk, game);
    readings_heading("from a key to the screen, ms");
    readings_report(&readings, "a jump; a tick is 16.67");
}

static void time_saves(const Desk *desk, Sample sample, Random *random)
{
    const Process game = start_sample(desk, sample);
    Readings readings = {};
    while (readings.count < SAVES) {
        const Hash before = look_at_rest(desk, WALL, random);
        sample.walled = !sample.walled;
        sample_write(&desk->folder, sample);
        const double start = clock_now();
        desk_await_change(desk, WALL, before);
        readings_add(&readings, clock_now() - start);
    }
    desk_stop(desk, game);
    char title[64];
    snprintf(title, sizeof title, "%s, %dx%d", FORMAT_FILES[sample.format], sample.width,
             sample.height);
    readings_report(&readings, title);
}

bool bench_latency(Error *)
{
    Desk desk = desk_open();
    Random random = {1};
    time_starts(&desk);
    time_presses(&desk, &random);
    readings_heading("from a save to the screen, ms");
    for (Format format = 0; format < FORMAT_COUNT; format++)
        for (int size = 1; size <= 10; size *= 10)
            time_saves(&desk,
                       (Sample){.format = format,
                                .width = 200 * size,
                                .height = 30 * size,
                                .header = "theme: classic\n"},
                       &random);
    desk_close(&desk);
    return true;
}
