/* Processor time and memory of the real program in a real window, beside SuperTux. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/numbers.h"
#include "bench/bench.h"
#include "bench/rig/desk.h"
#include "platform/clock.h"

constexpr int HOPS = 8; /* In one reading. */

constexpr double HOP_SECONDS = 0.75;
constexpr double SETTLE_SECONDS = 1.5;

/* One from each world. The caves, which are dark, cost the most to draw. */
static const char *const LEVELS[] = {"meadow-the-great-valley", "caves-old-mine", "cliffs-tailwind",
                                     "tower-night-freight"};

typedef struct {
    double seconds, program, server; /* On the clock, and of processor time. */
    double megabytes;
} Cost;

static double processor_seconds(Process process)
{
    clockid_t clock;
    struct timespec time = {};
    bench_must(clock_getcpuclockid(process.id, &clock) == 0 && clock_gettime(clock, &time) == 0,
               &(Error){"a program has ended early"});
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The first line of /proc/ID/NAME that holds `word`, from there on; or nullptr. */
static const char *find_in_proc(Process process, const char *name, const char *word,
                                char line[static PATH_SIZE])
{
    snprintf(line, PATH_SIZE, "/proc/%d/%s", process.id, name);
    FILE *file = bench_need(fopen(line, "r"));
    const char *found = nullptr;
    while (!found && fgets(line, PATH_SIZE, file))
        found = strstr(line, word);
    fclose(file);
    return found;
}

static void tap(const Desk *desk, const char *key, double seconds)
{
    desk_key(desk, key, true);
    desk_wait(seconds / 2);
    desk_key(desk, key, false);
    desk_wait(seconds / 2);
}

/* Adds a reading, during which `key` is tapped unless it is nullptr. */
static void measure(Cost *cost, const Desk *desk, Process program, const char *key)
{
    desk_wait(SETTLE_SECONDS);
    cost->seconds -= clock_now();
    cost->program -= processor_seconds(program);
    cost->server -= processor_seconds(desk->server);
    for (int i = 0; i < HOPS; i++)
        key ? tap(desk, key, HOP_SECONDS) : desk_wait(HOP_SECONDS);
    cost->seconds += clock_now();
    cost->program += processor_seconds(program);
    cost->server += processor_seconds(desk->server);

    char line[PATH_SIZE];
    const char *peak = find_in_proc(program, "status", "VmHWM:", line);
    bench_must(peak, &(Error){"a program has ended early"});
    cost->megabytes = fmax(cost->megabytes, strtod(strchr(peak, ':') + 1, nullptr) / 1024);
}

static void print_cost(const char *title, Cost cost)
{
    printf("%-34s %10.2f %10.2f %8.1f\n", title, 100 * cost.program / cost.seconds,
           100 * cost.server / cost.seconds, cost.megabytes);
}

/* Returns whether it has loaded OpenGL, which under Xvfb is always emulated. */
static bool play_ours(Cost *cost, const Desk *desk, const char *level, const char *renderer)
{
    Path replay;
    snprintf(replay.text, sizeof replay.text, "tests/campaign/replays/%s.replay", level);
    /* With --ticks a replay shows just what its player saw. */
    const Process game = desk_start(desk, WORDS(EMBERHOP_PROGRAM, "--replay", replay.text,
                                                "--ticks", "9999", "--renderer", renderer));
    measure(cost, desk, game, nullptr);
    char line[PATH_SIZE];
    const bool opengl = find_in_proc(game, "maps", "libGL", line);
    desk_stop(desk, game);
    return opengl;
}

static Process start_supertux(const Desk *desk)
{
    const Process game = desk_start(
        desk, WORDS("env", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
                    "/usr/games/supertux2", "--renderer", "sdl", "--window", "--geometry",
                    "960x540", "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"));
    desk_wait(SETTLE_SECONDS);
    tap(desk, "space", HOP_SECONDS); /* Past the level's title card. */
    return game;
}

static void play_supertux(Cost *cost, const Desk *desk)
{
    const Process game = start_supertux(desk);
    desk_key(desk, "Right", true);
    measure(cost, desk, game, "space");
    desk_stop(desk, game);
}

static void rest(const Desk *desk, Process game, const char *paused, const char *minimised)
{
    Cost costs[2] = {};
    desk_wait(SETTLE_SECONDS);
    tap(desk, "Escape", HOP_SECONDS);
    measure(&costs[0], desk, game, nullptr);
    tap(desk, "Escape", HOP_SECONDS);
    desk_minimise(desk);
    measure(&costs[1], desk, game, nullptr);
    desk_stop(desk, game);
    print_cost(paused, costs[0]);
    print_cost(minimised, costs[1]);
}

bool bench_game(Error *)
{
    Desk desk = desk_open();
    Cost ours = {}, theirs = {}, automatic = {};
    printf("\n%-34s %10s %10s %8s\n", "game, 960x540", "% of core", "Xvfb's %", "peak MB");
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const Cost before = ours;
        play_ours(&ours, &desk, LEVELS[i], "software");
        print_cost(LEVELS[i], (Cost){ours.seconds - before.seconds, ours.program - before.program,
                                     ours.server - before.server, ours.megabytes});
        play_supertux(&theirs, &desk);
    }
    print_cost("Emberhop, playing those", ours);
    print_cost("SuperTux, playing", theirs);
    const bool opengl = play_ours(&automatic, &desk, LEVELS[0], "auto");
    print_cost(opengl ? "Emberhop, auto: OpenGL loaded" : "Emberhop, auto: no OpenGL", automatic);
    rest(&desk, desk_start(&desk, WORDS(EMBERHOP_PROGRAM, "levels/meadow/first-light.lvl")),
         "Emberhop, paused", "Emberhop, minimised");
    rest(&desk, start_supertux(&desk), "SuperTux, paused", "SuperTux, minimised");
    printf("SuperTux takes %.1f times the processor and %.1f times the memory\n",
           theirs.program / theirs.seconds / (ours.program / ours.seconds),
           theirs.megabytes / ours.megabytes);
    desk_close(&desk);
    return true;
}
