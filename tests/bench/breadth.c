/* What each feature costs inside the game, and every frame of the campaign. */
#include <glob.h>
#include <stdio.h>

#include "bench/bench.h"
#include "bench/rig/readings.h"
#include "bench/rig/sample.h"
#include "bench/rig/seat.h"
#include "platform/clock.h"
#include "screens/journey.h"
#include "screens/screens.h"

constexpr int FRAMES = 1200;
constexpr int ROUNDS = 21;
constexpr int MINUTE = 60 * TICKS_PER_SECOND;

/* Adds the time of a tick and a frame on the clock, which counts any wait for the disk. */
static void time_frame(Seat *seat, Actions actions, Readings *readings)
{
    const double start = clock_now();
    seat_tick(seat, actions);
    seat_draw(seat);
    readings_add(readings, clock_now() - start);
}

static void load_sample(Seat *seat, const char *header)
{
    const Sample sample = {.width = 200, .height = 60, .things = 1000, .header = header};
    seat_load(seat, sample_write(&seat->folder, sample).text);
}

static void time_look(Seat *seat, const char *title, const char *header)
{
    Readings frames = {};
    load_sample(seat, header);
    for (int tick = 0; tick < FRAMES; tick++)
        time_frame(seat, seat_wander(tick), &frames);
    readings_report(&frames, title);
}

static void time_looks(Seat *seat)
{
    readings_heading("a frame among 1,000 things, ms");
    time_look(seat, "plain, with the ember's glow", nullptr);
    time_look(seat, "darkness 80", "darkness: 80\n");
    time_look(seat, "zoom 2", "camera-zoom: 2\n");
    time_look(seat, "zoom 0.667", "camera-zoom: 0.667\n");
    time_look(seat, "zoom 0.25", "camera-zoom: 0.25\n");
    seat->game->inspecting = true;
    time_look(seat, "the F3 overlay", nullptr);
    seat->game->inspecting = false;
}

/* Plays for a while, rewinds some of it, and watches the rest. */
static void time_past(Seat *seat, const char *heading, int ticks)
{
    Readings readings = {};
    Path file;
    Error error;
    readings_heading(heading);
    bench_must(path_join(&file, seat->folder.text, "past.replay", &error), &error);
    seat->game->options.record = file.text;
    load_sample(seat, nullptr);
    for (int tick = 0; tick < ticks; tick++)
        seat_tick(seat, seat_wander(tick));
    for (int i = 0; i < FRAMES / 4; i++)
        time_frame(seat, 1 << ACTION_REWIND, &readings);
    readings_report(&readings, "a frame of rewinding");

    load_sample(seat, nullptr); /* Leaving the level saves the recording. */
    for (int i = 0; i < ROUNDS / 4; i++) {
        const double start = clock_now();
        seat_load(seat, file.text);
        readings_add(&readings, clock_now() - start);
    }
    readings_report(&readings, "opening and checking its replay");
    for (int i = 0; i < ROUNDS; i++) {
        time_frame(seat, 1 << ACTION_RIGHT, &readings);
        for (int tick = 0; tick < ROUNDS; tick++)
            seat_tick(seat, 0);
    }
    readings_report(&readings, "a frame with a seek");
}

static void go_to_title(Game *game, int)
{
    stack_go(game, title_open(game));
}

static void go_to_select(Game *game, int place)
{
    stack_go(game, select_open(game, place));
}

static void time_change(Seat *seat, const char *title, void (*go)(Game *game, int place))
{
    Readings readings = {};
    for (int place = 0; place < seat->game->campaign.level_count; place++) {
        const double start = clock_now();
        go(seat->game, place);
        seat_settle(seat);
        readings_add(&readings, clock_now() - start);
    }
    readings_report(&readings, title);
}

static void time_tunes()
{
    constexpr int SECONDS = 30;
    constexpr int BUFFER = 512;
    Readings readings = {};
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        Error error;
        Mixer *mixer = mixer_load("assets", &error);
        bench_must(mixer, &error);
        mixer_play_tune(mixer, tune);
        int16_t samples[BUFFER * MIXER_CHANNELS];
        const double start = bench_clock();
        for (int i = 0; i < SECONDS * MIXER_RATE / BUFFER; i++)
            mixer_render(mixer, samples, BUFFER);
        readings_add(&readings, (bench_clock() - start) / SECONDS);
        mixer_free(mixer);
    }
    readings_heading("sound, ms of processor time");
    readings_report(&readings, "a second of each tune");
}

/* Presses the keys of each replay in its level, so that progress and ghosts are saved. */
static void time_campaign(Seat *seat, const glob_t *replays, bool again)
{
    Readings frames = {};
    for (size_t i = 0; i < replays->gl_pathc; i++) {
        Replay replay;
        Path level;
        Error error;
        bench_must(replay_load(&replay, replays->gl_pathv[i], &error) &&
                       path_join(&level, "levels", replay.clues[CLUE_SHIPPED], &error),
                   &error);
        seat_load(seat, level.text);
        bench_must(!again || run_ghost(&seat_play(seat)->run), &(Error){"a ghost is missing"});
        for (int tick = 0; tick < replay_ticks(&replay); tick++)
            time_frame(seat, script_input(&replay.script, tick), &frames);
        bench_must(world_won(&seat_play(seat)->venue->stage->world) ||
                       error_set(&error, "%s was not won", level.text),
                   &error);
        replay_free(&replay);
    }
    printf("%-26s %8d %8.2f %8.2f %8.2f\n", again ? "again, with ghosts" : "first time through",
           frames.count, readings_ms(&frames, 0.5), readings_ms(&frames, 1),
           readings_ms(&frames, 0.999));
    readings_free(&frames);
}

bool bench_breadth(Error *error)
{
    glob_t replays;
    if (glob("tests/campaign/replays/*.replay", 0, nullptr, &replays) != 0)
        return error_set(error, "there are no replays of the campaign");
    Seat seat = seat_open();
    printf("\n%2zu levels, ms a frame %13s %8s %8s %8s\n", replays.gl_pathc, "frames", "median",
           "worst", "99.9%");
    time_campaign(&seat, &replays, false);
    time_campaign(&seat, &replays, true);
    globfree(&replays);

    readings_heading("a change of scene, ms");
    time_change(&seat, "to each level, with its ghost", journey_play);
    time_change(&seat, "to the level select", go_to_select);
    time_change(&seat, "to the title", go_to_title);
    time_looks(&seat);
    time_past(&seat, "after a minute of play, ms", MINUTE);
    time_past(&seat, "after an hour of play, ms", 60 * MINUTE);
    seat_close(&seat);
    time_tunes();
    return true;
}
