#include "bench/rig/seat.h"

#include <stdlib.h>

#include "bench/bench.h"
#include "screens/journey.h"
#include "support/scratch.h"

constexpr int WIDTH = VIEW_WIDTH * DEFAULT_SCALE;
constexpr int HEIGHT = VIEW_HEIGHT * DEFAULT_SCALE;
constexpr int LAP_TICKS = 600;
constexpr int HOP_TICKS = 50;

Seat seat_open()
{
    Seat seat = {.folder = scratch_open(), .scene = bench_need(scene_create())};
    seat.frame = (Frame){bench_need(aligned_alloc(64, sizeof(Colour) * WIDTH * HEIGHT)), WIDTH,
                         HEIGHT, WIDTH};
    Error error;
    seat.game = game_open(&(AppOptions){.folders = {{"assets"}, {"levels"}}},
                          &(Store){seat.folder, &REAL_DISK}, nullptr, &error);
    bench_must(seat.game, &error);
    return seat;
}

void seat_close(Seat *seat)
{
    Error error;
    bench_must(game_close(seat->game, &error), &error);
    scene_free(seat->scene);
    free(seat->frame.pixels);
    scratch_close(&seat->folder);
}

void seat_load(Seat *seat, const char *path)
{
    journey_open_file(seat->game, path);
    bench_must(seat->game->stack.next, &(Error){"the game refused a file"});
    seat_settle(seat);
}

void seat_settle(Seat *seat)
{
    while (seat->game->stack.curtain > 1)
        seat_tick(seat, 0);
    /* The next tick would be the level's first, and the curtain would swallow its presses. */
    seat->game->stack.curtain = 0;
}

void seat_tick(Seat *seat, Actions actions)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const WindowEvent event = {.kind = actions_have(actions, action) ? WINDOW_PRESS
                                                                         : WINDOW_RELEASE,
                                   .control = game_control(seat->game, action)};
        if (actions_have(actions ^ seat->held, action))
            game_event(seat->game, &event);
    }
    seat->held = actions;
    game_tick(seat->game);
}

void seat_draw(const Seat *seat)
{
    game_draw(seat->game, seat->scene, DEFAULT_SCALE, 1);
    bench_must(scene_render(seat->scene, seat->frame), &(Error){"out of memory"});
}

Actions seat_wander(int tick)
{
    return (Actions)((tick / LAP_TICKS % 2 ? BUTTON_LEFT : BUTTON_RIGHT) |
                     (tick % HOP_TICKS < HOP_TICKS / 5 ? BUTTON_JUMP : 0));
}
