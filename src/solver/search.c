#include "solver/search.h"

#include <string.h>

#include "solver/choices.h"
#include "solver/guide.h"
#include "solver/luck.h"
#include "solver/tally.h"
#include "solver/tree.h"

constexpr int PROGRESS_EVERY = 512; /* Turns. */
constexpr int AIM_EVERY = 2048;     /* The least turns between changes of aim. */
constexpr int STALL = 30000; /* States without getting nearer, after which the search is stuck. */
constexpr int PATIENCE = 64; /* The most beats for which one input is held to get somewhere new. */

/* Whose turn it is. A coarse search crosses a level quickly, and a fine one gets through its
 * tight spots; neither waits for the other to run out. */
static const Grain TURNS[] = {GRAIN_COARSE, GRAIN_MEDIUM, GRAIN_COARSE, GRAIN_FINE, GRAIN_LATE};

/* How much farther a state is made to seem for each earlier one in its place, in 16ths of a unit.
 * This is what gets the search out of a dead end. */
static const int CROWDING[GRAIN_COUNT] = {64, 32, 16, 128};

typedef struct {
    const Level *level;
    const SolveOptions *options;
    Allowance *allowance;
    Solution *solution;
    Tree tree;
    Guide guide;
    Surroundings surroundings;
    /* A state waits in the queue of the coarsest grain at which it was new. */
    Heap queues[GRAIN_COUNT];
    Tally seen[GRAIN_COUNT];
    Tally crowds;
    Heap take_offs; /* States to play on from off the beat, once the queues have run out. */
    NodeId best;    /* The winner, or else the nearest. */
    int best_distance;
    int aimed_at;  /* How many things the guide was given. */
    int gained_at; /* How many states there were when it last got nearer or changed its aim. */
    size_t turn, next_aim;
} Search;

static int prizes_left(const Search *search)
{
    const int *counts = search->level->counts;
    const World *world = &search->tree.world;
    return search->options->all
               ? counts[THING_COIN] + counts[THING_GEM] - world->coins - world->gems
               : 0;
}

static bool seeks_goal(const Search *search)
{
    return search->level->counts[THING_GOAL] && !search->solution->solved;
}

/* Whether it is a prize that is still sought and may be in reach. */
static bool is_hoped_for(const Search *search, int id)
{
    return search->options->all && thing_is_prize(&search->level->things[id]) &&
           !world_is_gone(&search->tree.world, id) &&
           !thing_bits_hold(search->solution->ruled_out, id);
}

static bool has_hope(const Search *search)
{
    for (int id = 0; id < search->level->thing_count; id++)
        if (is_hoped_for(search, id))
            return true;
    return seeks_goal(search) && !holds_every_goal(search->solution->ruled_out, search->level);
}

static uint32_t priority_of(const TreeNode *node, int distance, Grain grain)
{
    return (uint32_t)(distance + node->crowd * CROWDING[grain] / 16 + node->clock / 4);
}

/* Points the guide at the goal, and after that at the prizes that are left. */
static bool aim(Search *search)
{
    const Level *level = search->level;
    ThingList targets = {};
    for (int id = 0; id < level->thing_count; id++) {
        if (seeks_goal(search) ? level->things[id].kind == THING_GOAL : is_hoped_for(search, id))
            targets.ids[targets.count++] = (uint16_t)id;
    }
    search->aimed_at = seeks_goal(search) ? 0 : prizes_left(search);
    if (!guide_aim(&search->guide, &targets))
        return false;
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++) {
        Heap *queue = &search->queues[grain];
        for (size_t i = 0; i < queue->count; i++) {
            const TreeNode *node = tree_node(&search->tree, queue->entries[i].item);
            const int distance = guide_distance(&search->guide, &node->player, node->opened);
            queue->entries[i].priority = priority_of(node, distance, grain);
        }
        heap_reorder(queue);
    }
    return true;
}

static Likeness likeness(Search *search, Grain grain)
{
    return likeness_of(&search->tree.world, search->level, &search->surroundings, grain);
}

static bool is_new(Search *search, Grain grain, int merit)
{
    return tally_raise(&search->seen[grain], likeness(search, grain).hash, merit);
}

/* The coarsest grain at which the world is new, or GRAIN_COUNT. A state that has dug and beaten
 * less than its like is new too, as it may need later what the other has destroyed. */
static Grain note_novelty(Search *search)
{
    const int unspoilt = int_max(TALLY_LIMIT / EDGE_LIMIT - tree_scar_count(&search->tree), 1);
    const int merit = unspoilt * EDGE_LIMIT + likeness_edge(&search->tree.world.player);
    const bool late = search->surroundings.cycle > 1 && is_new(search, GRAIN_LATE, 1);
    const bool fine = is_new(search, GRAIN_FINE, merit);
    const bool medium = fine && is_new(search, GRAIN_MEDIUM, 1);
    if (medium && is_new(search, GRAIN_COARSE, 1))
        return GRAIN_COARSE;
    return late ? GRAIN_LATE : medium ? GRAIN_MEDIUM : fine ? GRAIN_FINE : GRAIN_COUNT;
}

static void note_visit(const Search *search)
{
    const Level *level = search->level;
    const Cell cell = level_cell_at(level, box_centre(player_box(&search->tree.world.player)));
    if (search->solution->visited && level_holds(level, cell)) {
        const int index = cell.y * level->width + cell.x;
        search->solution->visited[index / 8] |= (uint8_t)(1U << (index % 8));
    }
}

static bool make_room(Search *search)
{
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++)
        if (!tally_reserve(&search->seen[grain], search->allowance, 1))
            return false;
    return tally_reserve(&search->crowds, search->allowance, 1);
}

/* Keeps the world if it is new, or the first to win. Returns false when out of memory. */
static bool consider(Search *search, NodeId parent)
{
    const World *world = &search->tree.world;
    if (world_won(world)) {
        const NodeId winner = seeks_goal(search) ? tree_add(&search->tree, parent) : search->best;
        search->solution->solved = winner != NO_NODE;
        search->best = winner == NO_NODE ? search->best : winner;
        return winner != NO_NODE;
    }
    if (!make_room(search))
        return false;
    const Grain grain = note_novelty(search);
    if (grain == GRAIN_COUNT)
        return true;
    const NodeId id = tree_add(&search->tree, parent);
    if (id == NO_NODE)
        return false;
    search->solution->states++;
    note_visit(search);

    const int distance = guide_distance(&search->guide, &world->player, world->opened);
    if (search->best == NO_NODE || (seeks_goal(search) && distance < search->best_distance)) {
        search->best = id;
        search->best_distance = distance;
        search->gained_at = search->solution->states;
    }
    TreeNode *node = tree_node(&search->tree, id);
    node->crowd = (uint16_t)tally_count(&search->crowds, hash_add(likeness_of_place(world), grain));
    return heap_push(&search->queues[grain], search->allowance,
                     (HeapEntry){priority_of(node, distance, grain), id});
}

/* Plays the move again with each neighbour at each place where the player could land on it. */
static bool try_chances(Search *search, NodeId id, Player after, Input input, int ticks)
{
    const Surroundings *near = &search->surroundings;
    const TreeNode *node = tree_node(&search->tree, id);
    if (near->scrutiny != SCRUTINY_LUCKY || node->player.riding != NO_THING)
        return true;
    for (int i = 0; i < near->count; i++) {
        Chance chance = chance_begin(node, &after, search->level, near->list[i].id, ticks);
        while (chance_next(&chance)) {
            tree_visit(&search->tree, id);
            if (chance_play(&chance, &search->tree, input) && !consider(search, id))
                return false;
        }
    }
    return true;
}

/* Plays one input from a node. One beat may be too short to show at the node's grain, as when
 * climbing or waiting for a platform; then the input is held until it does. */
static bool try_input(Search *search, NodeId id, Grain grain, Hash origin, Input input, int delay)
{
    Tree *tree = &search->tree;
    const Player *player = &tree->world.player;
    tree_visit(tree, id);
    const int ticks = search->options->beat;
    Player after = *player;
    bool alive = true;
    for (int beat = 0; beat < PATIENCE; beat++) {
        const FixedPoint from = player->position;
        alive = tree_play(tree, input, ticks + (beat ? 0 : delay));
        if (beat == 0)
            after = *player;
        if (!alive)
            break;
        const Likeness now = likeness(search, grain);
        const bool moved = player->position.x != from.x || player->position.y != from.y;
        if (now.hash != origin || world_won(&tree->world) || !(moved || now.timed))
            break;
        if (beat == 0 && grain != GRAIN_FINE && !consider(search, id))
            return false;
    }
    return (!alive || consider(search, id)) && try_chances(search, id, after, input, ticks + delay);
}

/* Tries each input, held for `delay` ticks more than a beat. */
static bool expand(Search *search, NodeId id, Grain grain, int delay)
{
    const World *world = &search->tree.world;
    tree_visit(&search->tree, id);
    surroundings_find(&search->surroundings, world, search->level);
    const Hash origin = likeness(search, grain).hash;
    const Choices choices = choices_for(world, search->level, search->options->beat + delay);
    for (int i = 0; i < choices.count; i++)
        if (!try_input(search, id, grain, origin, choices.inputs[i], delay))
            return false;
    return true;
}

static bool take_turn(Search *search, Grain grain)
{
    if (!search->queues[grain].count)
        return true;
    const HeapEntry next = heap_pop(&search->queues[grain]);
    const bool may_take_off = tree_node(&search->tree, next.item)->player.state != PLAYER_IN_AIR;
    if (may_take_off && !search->options->strict &&
        !heap_push(&search->take_offs, search->allowance, next))
        return false;
    return expand(search, next.item, grain, 0);
}

/* The longest jumps start on one exact tick, which the beat may step over. */
static bool take_off_late(Search *search)
{
    const NodeId id = heap_pop(&search->take_offs).item;
    for (int delay = 1; delay < search->options->beat; delay++)
        if (!expand(search, id, GRAIN_FINE, delay))
            return false;
    return true;
}

static Point nearest(const Search *search)
{
    return box_centre(player_box(&tree_node(&search->tree, search->best)->player));
}

static bool may_go_on(const Search *search)
{
    const SolveOptions *options = search->options;
    const SolveProgress progress = {search->solution->states, search->solution->solved,
                                    nearest(search), prizes_left(search)};
    return !options->on_progress || options->on_progress(options->context, &progress);
}

static size_t count_waiting(const Search *search)
{
    size_t count = 0;
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++)
        count += search->queues[grain].count;
    return count;
}

/* Being stuck ends it as a spent budget does, if there is no hope or `until_stuck` is set. */
static SearchEnd explore(Search *search, bool until_stuck)
{
    for (; seeks_goal(search) || prizes_left(search); search->turn++) {
        const size_t turn = search->turn;
        if (!count_waiting(search) && !search->take_offs.count)
            return SEARCH_EXHAUSTED;
        if (search->solution->states >= search->options->budget)
            return SEARCH_OUT_OF_BUDGET;
        if (turn % PROGRESS_EVERY == 0 && search->solution->states - search->gained_at >= STALL &&
            (until_stuck || !has_hope(search)))
            return SEARCH_OUT_OF_BUDGET;
        if (turn % PROGRESS_EVERY == 0 && !may_go_on(search))
            return SEARCH_STOPPED;
        if (!seeks_goal(search) && prizes_left(search) != search->aimed_at &&
            turn >= search->next_aim) {
            /* A new aim costs time for each waiting state and each plot. */
            const size_t plots = (size_t)chart_size(&search->guide.chart);
            search->gained_at = search->solution->states;
            search->next_aim = turn + AIM_EVERY + (count_waiting(search) + plots) / 8;
            if (!aim(search))
                return SEARCH_OUT_OF_MEMORY;
        }
        const Grain grain = TURNS[turn % COUNT_OF(TURNS)];
        if (!(count_waiting(search) ? take_turn(search, grain) : take_off_late(search)))
            return SEARCH_OUT_OF_MEMORY;
    }
    return search->solution->solved || search->options->all ? SEARCH_FOUND : SEARCH_NO_GOAL;
}

static void search_free(Search *search)
{
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++) {
        heap_free(&search->queues[grain], search->allowance);
        tally_free(&search->seen[grain], search->allowance);
    }
    heap_free(&search->take_offs, search->allowance);
    tally_free(&search->crowds, search->allowance);
    guide_free(&search->guide);
    tree_free(&search->tree);
}

/* Its first four members are set and its tree is begun. Returns false when out of memory. */
static bool search_begin(Search *search, Scrutiny scrutiny)
{
    const Level *level = search->level;
    if (scrutiny == SCRUTINY_LUCKY)
        luck_begin(&search->tree.world, level);
    search->surroundings = surroundings_begin(level, scrutiny);
    surroundings_find(&search->surroundings, &search->tree.world, level);
    return guide_begin(&search->guide, level, search->allowance) && aim(search) &&
           consider(search, NO_NODE);
}

/* Rules out what is not reached even with perfect luck. Returns the states that showed it. */
static int rule_out(const Search *stuck)
{
    const Level *level = stuck->level;
    SolveOptions options = *stuck->options;
    options.budget /= 2;
    Solution found = {.solved = stuck->solution->solved};
    memcpy(found.ruled_out, stuck->solution->ruled_out, sizeof found.ruled_out);
    Search lucky = {
        .level = level, .options = &options, .allowance = stuck->allowance, .solution = &found};
    tree_begin(&lucky.tree, level, stuck->allowance);
    tree_take_prizes(&lucky.tree, &stuck->tree);
    const bool shown =
        search_begin(&lucky, SCRUTINY_LUCKY) && explore(&lucky, false) == SEARCH_EXHAUSTED;
    for (int id = 0; shown && id < level->thing_count; id++)
        if (level->things[id].kind == THING_GOAL ? !found.solved : is_hoped_for(&lucky, id))
            thing_bits_add(stuck->solution->ruled_out, id);
    search_free(&lucky);
    return shown ? found.states : 0;
}

static SearchEnd conclude(Search *search)
{
    Solution *solution = search->solution;
    const bool doubts =
        search->surroundings.scrutiny == SCRUTINY_USUAL && luck_matters(search->level);
    SearchEnd end = explore(search, doubts);
    if (end == SEARCH_OUT_OF_BUDGET && solution->states < search->options->budget &&
        has_hope(search)) {
        const int lucky_states = rule_out(search);
        end = explore(search, false);
        solution->states += end == SEARCH_OUT_OF_BUDGET && !has_hope(search) ? lucky_states : 0;
    }
    const bool cut_short = end == SEARCH_OUT_OF_BUDGET || end == SEARCH_OUT_OF_MEMORY;
    return cut_short && !has_hope(search) ? SEARCH_EXHAUSTED : end;
}

bool search_run(const Level *level, const SolveOptions *options, Scrutiny scrutiny,
                Allowance *allowance, Solution *solution, Error *error)
{
    Search search = {
        .level = level, .options = options, .allowance = allowance, .solution = solution};
    tree_begin(&search.tree, level, allowance);
    bool done = search_begin(&search, scrutiny);
    if (done) {
        solution->end = conclude(&search);
        solution->nearest = nearest(&search);
        for (int i = 0; i < COUNT_OF(solution->touched); i++)
            solution->touched[i] = search.tree.world.gone[i] & ~search.tree.enemies[i];
        /* With luck the clock jumps about, so there is no route to tell. */
        done = scrutiny == SCRUTINY_LUCKY ||
               tree_route(&search.tree, search.best, &solution->route, error);
    } else {
        error_out_of_memory(error);
    }
    search_free(&search);
    return done;
}
