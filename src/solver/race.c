#include "solver/race.h"

#include <stdlib.h>

#include "solver/choices.h"
#include "solver/course.h"
#include "solver/heap.h"
#include "solver/likeness.h"
#include "solver/tally.h"
#include "solver/tree.h"

/* Who goes through to the next beat. The pacer keeps to the old route, so someone always wins. */
/* Close to the pacer: they follow it through a trick with fewer presses. */
constexpr int ESCORTS = 16;
constexpr int LEADERS = 64; /* On merit, and unlike each other at the coarse grain. */
/* Each on foot in a place of its own, in case the leaders are doomed. */
constexpr int STRAGGLERS = 24;
constexpr int RUNNER_LIMIT = 1 + ESCORTS + LEADERS + STRAGGLERS;
constexpr int TRY_LIMIT = RUNNER_LIMIT * CHOICE_LIMIT;

constexpr int ESCORT_RANGE = 24; /* Units. */
constexpr int ESCORT_LAG = 4;    /* Marks. */
/* The units of running that are worth one more change of a button. */
constexpr int PRESS_PRICE = 3;
constexpr int TICK_PRICE = 2;

typedef struct {
    NodeId node;
    int mark; /* On the course. */
    int presses;
} Runner;

/* What came of one runner's holding one input. */
typedef struct {
    Runner runner; /* Its node is still the one before the move. */
    Input input;
    bool on_foot;
    Hash coarse, fine, place;
} Try;

typedef struct {
    const SolveOptions *options;
    Tree tree;
    Course course;
    int horizon;
    Surroundings surroundings;
    Runner runners[RUNNER_LIMIT];
    int runner_count;
    Runner pacer;
    Try tries[TRY_LIMIT];
    Heap by_merit, by_closeness; /* Of the tries. */
    Tally alike;
    NodeId winner;
    int winning_price;
} Race;

/* Leaves the world after the move. Returns false if the runner dies. */
static bool run(Race *race, Runner *runner, Input input)
{
    const World *world = &race->tree.world;
    tree_visit(&race->tree, runner->node);
    runner->presses += __builtin_popcount(world->player.held ^ input);
    if (!tree_play(&race->tree, input, race->options->beat))
        return false;
    runner->mark = course_advance(&race->course, runner->mark, world);
    return true;
}

/* From here on, false means that memory has run out. */
static bool finish(Race *race, Runner runner)
{
    const int price = TICK_PRICE * race->tree.world.clock + PRESS_PRICE * runner.presses;
    if (race->winner != NO_NODE && price >= race->winning_price)
        return true;
    race->winner = tree_add(&race->tree, runner.node);
    race->winning_price = price;
    return race->winner != NO_NODE;
}

/* How far apart two players are, and will be a moment later. */
static int separation(const Player *a, const Player *b)
{
    const Fixed apart = abs(a->position.x - b->position.x) + abs(a->position.y - b->position.y);
    const Fixed parting = abs(a->velocity.x - b->velocity.x) + abs(a->velocity.y - b->velocity.y);
    return fixed_floor(apart + 2 * parting);
}

static bool enter(Race *race, Runner runner)
{
    const World *world = &race->tree.world;
    const Level *level = race->tree.level;
    const uint32_t index = (uint32_t)race->by_merit.count;
    race->tries[index] = (Try){runner,
                               world->player.held,
                               has_footing(&world->player),
                               likeness_of(world, level, &race->surroundings, GRAIN_COARSE).hash,
                               likeness_of(world, level, &race->surroundings, GRAIN_FINE).hash,
                               likeness_of_place(world)};
    const int effort = PRESS_PRICE * runner.presses;
    const int left = course_distance(&race->course, runner.mark, race->horizon, world);
    const int gap = separation(&world->player, &tree_node(&race->tree, race->pacer.node)->player);
    const bool escorts = gap <= ESCORT_RANGE && runner.mark >= race->pacer.mark - ESCORT_LAG;
    Allowance *allowance = race->tree.allowance;
    return heap_push(&race->by_merit, allowance, (HeapEntry){(uint32_t)(left + effort), index}) &&
           (!escorts || heap_push(&race->by_closeness, allowance,
                                  (HeapEntry){(uint32_t)(gap + effort), index}));
}

static bool try_choices(Race *race, Runner from)
{
    const World *world = &race->tree.world;
    tree_visit(&race->tree, from.node);
    surroundings_find(&race->surroundings, world, race->tree.level);
    const Choices choices = choices_for(world, race->tree.level, race->options->beat);
    for (int i = 0; i < choices.count; i++) {
        Runner runner = from;
        if (run(race, &runner, choices.inputs[i]) &&
            !(world_won(world) ? finish(race, runner) : enter(race, runner)))
            return false;
    }
    return true;
}

/* Playing the move again is cheaper than keeping every try. */
static bool admit(Race *race, const Try *try)
{
    Runner *runner = &race->runners[race->runner_count++];
    *runner = try->runner;
    tree_visit(&race->tree, runner->node);
    tree_play(&race->tree, try->input, race->options->beat);
    runner->node = tree_add(&race->tree, runner->node);
    return runner->node != NO_NODE;
}

static bool select_runners(Race *race)
{
    Tally *alike = &race->alike;
    tally_clear(alike);
    if (!tally_reserve(alike, race->tree.allowance, 3 * race->by_merit.count))
        return false;
    race->runners[0] = race->pacer;
    race->runner_count = 1;
    while (race->by_closeness.count && race->runner_count <= ESCORTS) {
        const Try *try = &race->tries[heap_pop(&race->by_closeness).item];
        if (tally_count(alike, try->fine) == 0 && !admit(race, try))
            return false;
    }
    for (int leaders = 0; race->by_merit.count && race->runner_count < RUNNER_LIMIT;) {
        const Try *try = &race->tries[heap_pop(&race->by_merit).item];
        const bool alone = try->on_foot && tally_count(alike, try->place) == 0;
        const bool leads = leaders < LEADERS && tally_count(alike, try->fine) == 0 &&
                           tally_count(alike, try->coarse) == 0;
        leaders += leads;
        if ((alone || leads) && !admit(race, try))
            return false;
    }
    race->by_merit.count = race->by_closeness.count = 0;
    return true;
}

static bool run_beat(Race *race, const Script *old_route)
{
    Runner *pacer = &race->pacer;
    run(race, pacer, script_input(old_route, tree_node(&race->tree, pacer->node)->clock));
    if (world_won(&race->tree.world) && !finish(race, *pacer))
        return false;
    pacer->node = tree_add(&race->tree, pacer->node);
    if (pacer->node == NO_NODE)
        return false;
    for (int i = 0; i < race->runner_count; i++)
        if (!try_choices(race, race->runners[i]))
            return false;
    return select_runners(race);
}

static void run_to_the_end(Race *race, const Solution *solution)
{
    const SolveOptions *options = race->options;
    const SolveProgress progress = {solution->states, true, solution->nearest, 0};
    race->pacer.node = tree_add(&race->tree, NO_NODE);
    race->runners[race->runner_count++] = race->pacer;
    bool going = race->pacer.node != NO_NODE;
    while (going && tree_node(&race->tree, race->pacer.node)->player.state != PLAYER_WON)
        going = run_beat(race, &solution->route) &&
                (!options->on_progress || options->on_progress(options->context, &progress));
}

bool race_run(const Level *level, const SolveOptions *options, int horizon, Allowance *allowance,
              Solution *solution, Error *error)
{
    Race *race = allowance_take(allowance, sizeof *race);
    if (!race)
        return true;
    race->options = options;
    race->horizon = horizon;
    race->surroundings = surroundings_begin(level, SCRUTINY_USUAL);
    tree_begin(&race->tree, level, allowance);
    bool done = course_lay(&race->course, level, &solution->route, error);
    if (done)
        run_to_the_end(race, solution);
    if (race->winner != NO_NODE)
        done = tree_route(&race->tree, race->winner, &solution->route, error);
    tally_free(&race->alike, allowance);
    heap_free(&race->by_merit, allowance);
    heap_free(&race->by_closeness, allowance);
    course_free(&race->course);
    tree_free(&race->tree);
    allowance_give_back(allowance, race, sizeof *race);
    return done;
}
