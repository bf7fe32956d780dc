/* Random keys, pads and desktop events are let loose on every screen. */
#include "screens/screens.h"

#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr int MOVES = 150;
constexpr int DRAW_EVERY = 30;

static const Control CONTROLS[DEVICE_COUNT][16] = {
    {KEY_LEFT, KEY_RIGHT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_DOWN, KEY_SPACE, KEY_ENTER, KEY_ENTER,
     KEY_ESCAPE, KEY_X, KEY_Z, KEY_R, KEY_C, KEY_F3, KEY_F5},
    {PAD_LEFT, PAD_RIGHT, PAD_STICK_RIGHT, PAD_UP, PAD_DOWN, PAD_STICK_DOWN, PAD_A, PAD_A, PAD_A,
     PAD_B, PAD_X, PAD_START, PAD_BACK, PAD_LEFT_TRIGGER, PAD_RIGHT_SHOULDER, PAD_START},
};

/* How to reach each screen: from the title, or from the last level or its results. */
static const struct {
    const char *screen, *level;
    bool won;
    Control keys[8];
} ROUTES[] = {
    {"Title", nullptr, false, {CONTROL_NONE}},
    {"Select", nullptr, false, {KEY_DOWN, KEY_ENTER}},
    {"Options", nullptr, false, {KEY_UP, KEY_UP, KEY_ENTER}},
    {"Assist", nullptr, false, {KEY_UP, KEY_UP, KEY_ENTER, KEY_UP, KEY_UP, KEY_ENTER}},
    {"Controls", nullptr, false, {KEY_UP, KEY_UP, KEY_ENTER, KEY_UP, KEY_UP, KEY_UP, KEY_ENTER}},
    {"Play", "b.lvl", false, {CONTROL_NONE}},
    {"Pause", "c.lvl", false, {KEY_ESCAPE}},
    {"Results", "c.lvl", true, {CONTROL_NONE}},
    {"Watch", "c.lvl", true, {KEY_DOWN, KEY_DOWN, KEY_ENTER}},
    {"Ending", "c.lvl", true, {KEY_ENTER}},
    {"Finale", "c.lvl", true, {KEY_ENTER, KEY_ESCAPE}},
};

static void disturb(Pilot *pilot, Random *random)
{
    const bool valid = random_int(random, 0, 2);
    const Path level = scratch_write(&pilot->folder, "c.lvl", valid ? "PG\n##\n" : "P?\t");
    pilot_send(
        pilot,
        (WindowEvent){.kind = (WindowEventKind)random_int(random, WINDOW_MOUSE_MOVE, WINDOW_DROP),
                      .mouse = {random_int(random, -9, 400), random_int(random, -9, 200)},
                      .wheel = random_int(random, -3, 3),
                      .path = level.text});
    if (random_int(random, 0, 3) == 0)
        pilot_send(pilot, (WindowEvent){.kind = WINDOW_FOCUS_LOST});
    pilot_wait(pilot, 2);
}

static void make_move(Pilot *pilot, Random *random, Device device)
{
    const int roll = random_int(random, 0, 19);
    const Control control = CONTROLS[device][random_int(random, 0, COUNT_OF(CONTROLS[0]) - 1)];
    if (roll == 0)
        disturb(pilot, random);
    else if (roll == 1)
        pilot_hold(pilot, CONTROLS[device][1], 150);
    else if (roll == 2)
        pilot_send(pilot, (WindowEvent){.kind = WINDOW_PRESS, .control = control});
    else
        pilot_hold(pilot, control, random_int(random, 0, 12));
}

/* By the keys that no rebinding can take away. */
static void return_to_title(Pilot *pilot)
{
    for (int tries = 0; tries < 20; tries++) {
        pilot_send(pilot, (WindowEvent){.kind = WINDOW_FOCUS_LOST});
        pilot_send(pilot, (WindowEvent){.kind = WINDOW_FOCUS_GAINED});
        pilot_wait(pilot, TICKS_PER_SECOND);
        const char *name = pilot->game->stack.top->kind->name;
        if (!strcmp(name, "Title"))
            return;
        if (!strcmp(name, "Pause"))
            pilot_choose(pilot, "Levels");
        else
            pilot_tap(pilot, KEY_ESCAPE);
    }
    fail_msg("stuck on %s", pilot->game->stack.top->kind->name);
}

TEST(no_input_crashes_or_traps_the_player)
{
    for (int seed = 0; seed < DEVICE_COUNT * COUNT_OF(ROUTES); seed++) {
        const int route = seed / DEVICE_COUNT % COUNT_OF(ROUTES);
        Random random = {(uint64_t)seed};
        Pilot pilot;
        pilot_open(&pilot);
        pilot_start(&pilot, ROUTES[route].level, (AppOptions){});
        if (ROUTES[route].won)
            pilot_win(&pilot);
        pilot_tap_all(&pilot, ROUTES[route].keys);
        assert_screen(&pilot, ROUTES[route].screen);
        for (int move = 0; move < MOVES; move++) {
            if (move % DRAW_EVERY == 0)
                pilot_draw(&pilot);
            make_move(&pilot, &random, (Device)(seed % DEVICE_COUNT));
        }
        return_to_title(&pilot);
        pilot_close(&pilot);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_crashes_or_traps_the_player),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
