#include "bench/tiles/race.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

constexpr int MOST_RUNNERS = 16;
constexpr int LEAST_ROUNDS = 3;
constexpr int CHECKED_STILLS = 2;

constexpr double SECONDS_A_FILM = 0.6;

/* A contender in one of its modes. */
typedef struct {
    const Contender *contender;
    void *self;
    double best;
} Runner;

/* For each pixel, how many times it has been blended since something opaque covered it. */
static Frame count_blends(const Film *film, const Still *still)
{
    const Frame blends = frame_allocate(still->list.width, still->list.height);
    for (int i = 0; i < still->list.count; i++) {
        const Draw *draw = &still->list.items[i];
        const Frame art = film->stamps[still->blits[i].stamp].art;
        const ScreenPoint from = still->blits[i].from;
        for (int y = draw->shown.y; y < draw->shown.y + draw->shown.h; y++) {
            for (int x = draw->shown.x; x < draw->shown.x + draw->shown.w; x++) {
                const Colour *row = art.pixels + (from.y + y - draw->shown.y) * art.pitch;
                const unsigned alpha = colour_alpha(row[from.x + x - draw->shown.x]);
                Colour *count = &blends.pixels[y * blends.pitch + x];
                *count = alpha == 255 && !draw->glow ? 0 : *count + (alpha > 0);
            }
        }
    }
    return blends;
}

static int difference(Colour a, Colour b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = int_max(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

static bool agree(const Film *film, const Still *still, const Runner runners[], int count,
                  Frame frame, Error *error)
{
    const int pixels = frame.width * frame.height;
    const Frame expected = frame_allocate(frame.width, frame.height);
    const Frame blends = count_blends(film, still);
    bool same = true;
    for (const Runner *runner = runners; same && runner < runners + count; runner++) {
        const Contender *contender = runner->contender;
        memset(frame.pixels, 0, (size_t)pixels * sizeof(Colour));
        contender->draw(runner->self, still);
        if (runner == runners)
            memcpy(expected.pixels, frame.pixels, (size_t)pixels * sizeof(Colour));
        for (int i = 0; same && contender->side != SIDE_YARDSTICK && i < pixels; i++) {
            const Colour seen = frame.pixels[i];
            if (seen != expected.pixels[i] &&
                difference(seen, expected.pixels[i]) > (int)blends.pixels[i] * contender->rounding)
                same = error_set(error, "%s drew %08x, not %08x, at %d,%d", contender->name, seen,
                                 expected.pixels[i], i % frame.width, i / frame.width);
        }
    }
    free(blends.pixels);
    free(expected.pixels);
    return same;
}

static double time_film(const Film *film, const Runner *runner)
{
    runner->contender->draw(runner->self, &film->stills[film->still_count - 1]); /* Warms caches. */
    const double start = bench_clock();
    for (int i = 0; i < film->still_count; i++)
        runner->contender->draw(runner->self, &film->stills[i]);
    return (bench_clock() - start) / film->still_count;
}

/* Everyone runs the first round. Later ones are for those who might still decide a ratio. */
static bool in_the_running(const Runner *runner, const Runner runners[], int count)
{
    for (const Runner *rival = runners; rival < runners + count; rival++)
        if (runner->contender->side == SIDE_PEER && rival->contender->side == SIDE_PEER &&
            runner->best > 2 * rival->best && isfinite(runner->best))
            return false;
    return true;
}

static void take_turns(const Film *film, Runner runners[], int count)
{
    double end = INFINITY;
    for (int round = 0; round < LEAST_ROUNDS || bench_clock() < end; round++) {
        for (Runner *runner = runners; runner < runners + count; runner++)
            if (in_the_running(runner, runners, count))
                runner->best = fmin(runner->best, time_film(film, runner));
        if (round == 0)
            end = bench_clock() + SECONDS_A_FILM;
    }
}

bool race(const Film *film, const Contender contenders[], int count, double seconds[], Error *error)
{
    const Frame frame = frame_allocate(film->stills[0].list.width, film->stills[0].list.height);
    Runner runners[MOST_RUNNERS];
    int runner_count = 0;
    for (const Contender *entry = contenders; entry < contenders + count; entry++)
        for (int mode = entry->first_mode; mode < entry->first_mode + entry->modes; mode++)
            runners[runner_count++] = (Runner){entry, entry->open(film, frame, mode), INFINITY};

    bool same = true;
    for (int i = 0; same && i < film->still_count; i += film->still_count / CHECKED_STILLS)
        same = agree(film, &film->stills[i], runners, runner_count, frame, error);
    if (same)
        take_turns(film, runners, runner_count);

    for (int i = 0; i < count; i++)
        seconds[i] = INFINITY;
    for (const Runner *runner = runners; runner < runners + runner_count; runner++) {
        double *best = &seconds[runner->contender - contenders];
        *best = fmin(*best, runner->best);
        runner->contender->close(runner->self);
    }
    free(frame.pixels);
    return same;
}
