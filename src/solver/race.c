#include "solver/race.h"

#include "solver/choices.h"
#include "solver/heap.h"
#include "solver/likeness.h"
#include "solver/tally.h"
#include "solver/trail.h"
#include "solver/tree.h"

enum {
    LEADERS = 96,    /* Runners who go through on merit. */
    STRAGGLERS = 24, /* More, each on foot in a place of its own, in case the leaders are doomed. */
    RUNNER_LIMIT = 1 + LEADERS + STRAGGLERS,
    TRY_LIMIT = RUNNER_LIMIT * CHOICE_LIMIT,
    ALIKE_LIMIT = 2, /* Of leaders who are alike at the coarse grain. */
    PRESS_PRICE = 3  /* The units of running that are worth one more change of a button. */
};

typedef struct {
    NodeId node;
    int mark; /* On the trail. */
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
    Trail trail;
    Surroundings surroundings;
    Runner runners[RUNNER_LIMIT]; /* The first keeps to the old route, so someone always wins. */
    int runner_count;
    Try tries[TRY_LIMIT];
    Heap ranking; /* Of the tries. */
    Tally alike;
    Runner winner;
    int winning_score;
} Race;

static int count_changes(Input before, Input after)
{
    int count = 0;
    for (unsigned changed = before ^ after; changed; changed &= changed - 1)
        count++;
    return count;
}

/* Leaves the world after the move. Returns false if the runner dies. */
static bool run(Race *race, Runner *runner, Input input)
{
    const World *world = &race->tree.world;
    tree_visit(&race->tree, runner->node);
    runner->presses += count_changes(world->player.held, input);
    if (!tree_play(&race->tree, input, race->options->beat))
        return false;
    runner->mark = trail_advance(&race->trail, runner->mark, world);
    return true;
}

static bool finish(Race *race, Runner runner)
{
    const int score = 2 * race->tree.world.clock + PRESS_PRICE * runner.presses;
    if (race->winner.node != NO_NODE && score >= race->winning_score)
        return true;
    race->winner.node = tree_add(&race->tree, runner.node);
    race->winning_score = score;
    return race->winner.node != NO_NODE;
}

static bool try_choices(Race *race, Runner from)
{
    const World *world = &race->tree.world;
    const Level *level = race->tree.level;
    tree_visit(&race->tree, from.node);
    surroundings_find(&race->surroundings, world, level);
    const Choices choices = choices_for(world, level, race->options->beat);
    for (int i = 0; i < choices.count; i++) {
        Runner runner = from;
        if (!run(race, &runner, choices.inputs[i]))
            continue;
        if (world_won(world)) {
            if (!finish(race, runner))
                return false;
            continue;
        }
        const int score =
            trail_distance(&race->trail, runner.mark, world) + PRESS_PRICE * runner.presses;
        const HeapEntry entry = {(uint32_t)score, (uint32_t)race->ranking.count};
        race->tries[entry.item] = (Try){
            runner,
            choices.inputs[i],
            world->player.state == PLAYER_ON_GROUND || world->player.state == PLAYER_ON_LADDER,
            likeness_of(world, level, &race->surroundings, GRAIN_COARSE).hash,
            likeness_of(world, level, &race->surroundings, GRAIN_FINE).hash,
            likeness_of_place(world)};
        if (!heap_push(&race->ranking, race->tree.allowance, entry))
            return false;
    }
    return true;
}

/* Playing the move again is cheaper than keeping every try. */
static bool admit(Race *race, Runner runner, Input input)
{
    tree_visit(&race->tree, runner.node);
    tree_play(&race->tree, input, race->options->beat);
    runner.node = tree_add(&race->tree, runner.node);
    race->runners[race->runner_count++] = runner;
    return runner.node != NO_NODE;
}

static bool select_runners(Race *race)
{
    Tally *alike = &race->alike;
    tally_clear(alike);
    int leaders = 0;
    while (race->ranking.count && race->runner_count < RUNNER_LIMIT) {
        const Try *try = &race->tries[heap_pop(&race->ranking).item];
        if (!tally_reserve(alike, race->tree.allowance, 3))
            return false;
        const bool alone = try->on_foot && tally_count(alike, try->place) == 0;
        const bool leads = leaders < LEADERS && tally_count(alike, try->fine) == 0 &&
                           tally_count(alike, try->coarse) < ALIKE_LIMIT;
        leaders += leads;
        if ((alone || leads) && !admit(race, try->runner, try->input))
            return false;
    }
    race->ranking.count = 0;
    return true;
}

static bool run_beat(Race *race, const Script *old_route)
{
    for (int i = 0; i < race->runner_count; i++)
        if (!try_choices(race, race->runners[i]))
            return false;
    Runner *pacer = &race->runners[0];
    run(race, pacer, script_input(old_route, tree_node(&race->tree, pacer->node)->clock));
    if (world_won(&race->tree.world))
        return finish(race, *pacer);
    pacer->node = tree_add(&race->tree, pacer->node);
    race->runner_count = 1;
    return pacer->node != NO_NODE && select_runners(race);
}

static void run_to_the_end(Race *race, const Solution *solution)
{
    const SolveOptions *options = race->options;
    const SolveProgress progress = {solution->states, true, solution->nearest, 0};
    race->runners[race->runner_count++] = (Runner){.node = tree_add(&race->tree, NO_NODE)};
    bool going = race->runners[0].node != NO_NODE;
    while (going && race->winner.node == NO_NODE)
        going = run_beat(race, &solution->route) &&
                (!options->on_progress || options->on_progress(options->context, &progress));
}

bool race_run(const Level *level, const SolveOptions *options, Allowance *allowance,
              Solution *solution, Error *error)
{
    Race *race = allowance_take(allowance, sizeof *race);
    if (!race)
        return true;
    race->options = options;
    tree_begin(&race->tree, level, allowance);
    bool done = trail_lay(&race->trail, level, &solution->route, error);
    if (done)
        run_to_the_end(race, solution);
    if (race->winner.node != NO_NODE)
        done = tree_route(&race->tree, race->winner.node, &solution->route, error);
    tally_free(&race->alike, allowance);
    heap_free(&race->ranking, allowance);
    trail_free(&race->trail);
    tree_free(&race->tree);
    allowance_give_back(allowance, race, sizeof *race);
    return done;
}
