/* The built game in a real window: an X server, a window manager, and real key presses. Each step
 * waits for what it causes, so a slow machine only makes the test longer. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "platform/clock.h"
#include "platform/image_file.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

/* Seconds. */
constexpr double PATIENCE = 30;
constexpr double GLANCE = 0.02;

constexpr int START_X = 18;

static const char ROOM[] = ".\n.\n.\n.\n.\n.P......................................\n"
                           "########################################\n";

#define WAIT_UNTIL(condition)                                     \
    for (const double end = clock_now() + PATIENCE; !(condition); \
         clock_sleep_until(clock_now() + GLANCE))                 \
        if (clock_now() > end)                                    \
    fail_msg("never saw %s", #condition)

#define XDOTOOL(...) program_run("/", WORDS("xdotool", __VA_ARGS__))
#define START_GAME(desk, ...) \
    start_game(desk, WORDS(EMBERHOP_PROGRAM, "room.lvl", "--trace-every", "1", __VA_ARGS__))

typedef struct {
    Path folder;
    Process server, manager, game;
    char window[32];
} Desk;

typedef struct {
    long tick, x;
} Trace;

/* The last whole line that the process has printed, or "". */
static const char *last_line(Process process, char buffer[static 256])
{
    const int file = fileno(process.out);
    const off_t size = lseek(file, 0, SEEK_END);
    const ssize_t count = pread(file, buffer, 255, size > 255 ? size - 255 : 0);
    buffer[count > 0 ? count : 0] = '\0';
    char *end = strrchr(buffer, '\n');
    if (!end)
        return "";
    *end = '\0';
    const char *before = strrchr(buffer, '\n');
    return before ? before + 1 : buffer;
}

static Trace trace(const Desk *desk)
{
    char buffer[256];
    const char *line = last_line(desk->game, buffer);
    if (!*line)
        return (Trace){};
    return (Trace){strtol(strchr(line, ' '), nullptr, 10),
                   strtol(strchr(line, '(') + 1, nullptr, 10)};
}

static int open_desk(void **state)
{
    Desk *desk = *state = calloc(1, sizeof *desk);
    desk->folder = scratch_open();
    scratch_write(&desk->folder, "room.lvl", ROOM);
    desk->server = process_start("/", WORDS("Xvfb", "-displayfd", "1", "-noreset", "-nolisten",
                                            "tcp", "-screen", "0", "1280x720x24"));
    /* SDL never shuts D-Bus down, which a sanitized game would report as its own leak. */
    scratch_write(&desk->folder, "leaks", "leak:libdbus-1\n");
    char buffer[256], display[32];
    WAIT_UNTIL(*last_line(desk->server, buffer));
    snprintf(display, sizeof display, ":%.9s", last_line(desk->server, buffer));
    const char *const environment[][2] = {
        {"DISPLAY", display},        {"LSAN_OPTIONS", "suppressions=leaks:print_suppressions=0"},
        {"HOME", desk->folder.text}, {"XDG_DATA_HOME", desk->folder.text},
        {"SDL_VIDEODRIVER", "x11"},  {"SDL_AUDIODRIVER", "dummy"}};
    for (int i = 0; i < COUNT_OF(environment); i++)
        setenv(environment[i][0], environment[i][1], 1);
    desk->manager = process_start("/", WORDS("openbox", "--sm-disable", "--startup", "echo ready"));
    WAIT_UNTIL(strcmp(last_line(desk->manager, buffer), "ready") == 0);
    return 0;
}

static Outcome stop(Process *process, int signal)
{
    if (process->id == 0)
        return (Outcome){};
    kill(process->id, signal);
    const Outcome outcome = process_finish(*process);
    process->id = 0;
    return outcome;
}

static int close_desk(void **state)
{
    Desk *desk = *state;
    stop(&desk->game, SIGKILL);
    stop(&desk->manager, SIGKILL);
    stop(&desk->server, SIGTERM);
    scratch_close(&desk->folder);
    free(desk);
    return 0;
}

static bool window_has_focus(Desk *desk)
{
    const Outcome found = XDOTOOL("getactivewindow");
    snprintf(desk->window, sizeof desk->window, "%ld", strtol(found.out, nullptr, 10));
    return found.status == 0 && strstr(XDOTOOL("getwindowname", desk->window).out, "Emberhop");
}

static void start_game(Desk *desk, const char *const words[])
{
    stop(&desk->game, SIGKILL);
    desk->game = process_start(desk->folder.text, words);
    WAIT_UNTIL(trace(desk).tick > 0 && window_has_focus(desk));
}

static bool window_measures(const Desk *desk, const char *size)
{
    return strstr(XDOTOOL("getwindowgeometry", desk->window).out, size);
}

static void wait_ticks(const Desk *desk, int ticks)
{
    const long until = trace(desk).tick + ticks;
    WAIT_UNTIL(trace(desk).tick >= until);
}

static bool time_stands_still(const Desk *desk)
{
    const long before = trace(desk).tick;
    clock_sleep_until(clock_now() + 0.2);
    return trace(desk).tick == before;
}

static bool player_stands_still(const Desk *desk)
{
    const long before = trace(desk).x;
    wait_ticks(desk, 15);
    return trace(desk).x == before;
}

static void real_keys_run_and_jump_and_the_recording_agrees(void **state)
{
    Desk *desk = *state;
    START_GAME(desk, "--record", "run.replay");
    assert_true(window_measures(desk, "960x540"));
    XDOTOOL("keydown", "Right");
    WAIT_UNTIL(trace(desk).x > START_X + 20);
    XDOTOOL("keydown", "d", "keyup", "Right");
    const long handed_over = trace(desk).x;
    WAIT_UNTIL(trace(desk).x > handed_over + 40);
    XDOTOOL("keyup", "d", "key", "--delay", "0", "space");
    WAIT_UNTIL(player_stands_still(desk));

    assert_done(stop(&desk->game, SIGINT));
    assert_done(RUN_GAME(desk->folder.text, "--replay", "run.replay", "--headless"));
    const char *left_the_floor =
        "\"$0\" --replay run.replay --headless --trace-every 1 | grep -c ', 7.) camera'";
    assert_done(
        program_run(desk->folder.text, WORDS("sh", "-c", left_the_floor, EMBERHOP_PROGRAM)));
}

static void the_window_resizes_fills_the_display_and_closes(void **state)
{
    Desk *desk = *state;
    START_GAME(desk, "--scale", "2", "--screenshot", "last.png");
    assert_true(window_measures(desk, "640x360"));
    XDOTOOL("key", "F11");
    WAIT_UNTIL(window_measures(desk, "1280x720"));
    XDOTOOL("key", "F11");
    WAIT_UNTIL(window_measures(desk, "640x360"));
    XDOTOOL("windowsize", desk->window, "10", "10");
    WAIT_UNTIL(window_measures(desk, "320x180"));
    XDOTOOL("windowsize", desk->window, "1001", "603");
    WAIT_UNTIL(window_measures(desk, "1001x603"));
    wait_ticks(desk, 15);
    XDOTOOL("key", "alt+F4");
    assert_done(stop(&desk->game, 0));

    Path path;
    Error error;
    assert_true(path_join(&path, desk->folder.text, "last.png", &error));
    Image *last = image_load(path.text, &error);
    assert_true(last && image_width(last) == 960 && image_kind(last) == IMAGE_OPAQUE);
    image_free(last);
}

static void losing_the_focus_pauses_and_lets_go_of_the_keys(void **state)
{
    Desk *desk = *state;
    START_GAME(desk, "--mute");
    XDOTOOL("keydown", "Right");
    WAIT_UNTIL(trace(desk).x > START_X);
    XDOTOOL("windowminimize", "--sync", desk->window);
    WAIT_UNTIL(time_stands_still(desk));
    XDOTOOL("keyup", "Right", "windowactivate", "--sync", desk->window);
    WAIT_UNTIL(window_has_focus(desk));
    assert_true(time_stands_still(desk));
    XDOTOOL("key", "Up");
    WAIT_UNTIL(player_stands_still(desk));
    assert_between(trace(desk).x, START_X, 600); /* Short of the far wall. */
    assert_done(stop(&desk->game, SIGTERM));
}

static void a_script_plays_the_same_in_a_window_as_without(void **state)
{
    const char *here = ((Desk *)*state)->folder.text;
    const char *keys = "right:10 right+jump:20";
    const Outcome shown = RUN_GAME(here, "room.lvl", "--keys", keys, "--ticks", "30", "--trace");
    assert_done(shown);
    assert_contains(shown.out, "tick 30 player");
    assert_contains(RUN_GAME(here, "room.lvl", "--keys", keys, "--headless", "--trace").out,
                    shown.out);

    const Outcome none =
        RUN_GAME(here, "room.lvl", "--keys", keys, "--ticks", "0", "--trace-every", "1");
    assert_done(none);
    assert_null(strstr(none.out, "tick 1 "));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_keys_run_and_jump_and_the_recording_agrees),
        cmocka_unit_test(the_window_resizes_fills_the_display_and_closes),
        cmocka_unit_test(losing_the_focus_pauses_and_lets_go_of_the_keys),
        cmocka_unit_test(a_script_plays_the_same_in_a_window_as_without),
    };
    return cmocka_run_group_tests(tests, open_desk, close_desk);
}
