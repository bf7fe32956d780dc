/* Finds out whether a level can be finished, by playing it: every state comes from world_step,
 * under the standard rules, and a route never dies. The same level and options always give the
 * same result. docs/solver.md says what each verdict does and does not show. */
#pragma once

#include "sim/script.h"
#include "sim/world.h"

constexpr int SOLVE_BEAT = 4; /* The default, and the least. */
constexpr int SOLVE_BEAT_LIMIT = 12;
constexpr int SOLVE_BUDGET = 5'000'000;
constexpr int SOLVE_BUDGET_LIMIT = 1'000'000'000;
constexpr int SOLVE_MEMORY_MB = 1024;
constexpr int SOLVE_LEAST_MB = 8;
constexpr int SOLVE_MB_LIMIT = 8192;

typedef struct {
    int states;
    bool solved;     /* A route is known; what goes on is shortening it or looking for prizes. */
    Point nearest;   /* As in Solution. */
    int prizes_left; /* Coins and gems that are still sought. */
} SolveProgress;

typedef struct {
    bool all;      /* Go on until every coin and gem has been touched, each by some route. */
    int beat;      /* The fewest ticks for which an input is held. */
    bool strict;   /* Input changes only on multiples of the beat, even if all else fails. */
    int budget;    /* The most states to keep. */
    int memory_mb; /* The most memory to use, besides the level's own. */
    /* Called every few milliseconds, unless it is nullptr. Returning false stops the search. */
    bool (*on_progress)(void *context, const SolveProgress *progress);
    void *context;
} SolveOptions;

#define SOLVE_DEFAULTS \
    ((SolveOptions){.beat = SOLVE_BEAT, .budget = SOLVE_BUDGET, .memory_mb = SOLVE_MEMORY_MB})

/* Why the search ended. */
typedef enum {
    SEARCH_FOUND,     /* All that was sought. */
    SEARCH_EXHAUSTED, /* What was not found is out of reach. */
    SEARCH_NO_GOAL,   /* Nothing was sought. */
    SEARCH_OUT_OF_BUDGET,
    SEARCH_OUT_OF_MEMORY,
    SEARCH_STOPPED
} SearchEnd;

typedef struct {
    SearchEnd end;
    bool solved;
    int states;
    Script route;        /* To the goal; failing that, to `nearest`. */
    Point nearest;       /* The middle of the player where least of the way was left to go. */
    uint8_t *visited;    /* A bit for each cell that the middle of the player has been in. */
    ThingBits touched;   /* A bit for each coin and gem. */
    ThingBits walled_in; /* The things to which no chain of open cells leads. */
    ThingBits ruled_out; /* Those, and others shown to be out of reach, however the search ended. */
} Solution;

/* Fails only if there is not even memory to start. Free the solution either way. */
[[nodiscard]] bool solve(const Level *level, const SolveOptions *options, Solution *solution,
                         Error *error);
void solution_free(Solution *solution);

/* Whether the input changes only on ticks that are multiples of `beat`. */
bool route_keeps_beat(const Script *route, int beat);

/* Whether no goal of the level is outside the set. */
static inline bool holds_every_goal(const ThingBits things, const Level *level)
{
    for (int id = 0; id < level->thing_count; id++)
        if (level->things[id].kind == THING_GOAL && !thing_bits_hold(things, id))
            return false;
    return true;
}

static inline bool thing_is_prize(const Thing *thing)
{
    return thing->kind == THING_COIN || thing->kind == THING_GEM;
}

static inline bool solution_touched(const Solution *solution, int thing)
{
    return thing_bits_hold(solution->touched, thing);
}

/* `cell` is in the level. */
static inline bool solution_visited(const Solution *solution, const Level *level, Cell cell)
{
    const int index = cell.y * level->width + cell.x;
    return solution->visited[index / 8] >> (index % 8) & 1;
}
