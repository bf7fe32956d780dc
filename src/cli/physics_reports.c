#include "cli/physics_reports.h"

#include "sim/world.h"

constexpr int PATIENCE = 5 * TICKS_PER_SECOND; /* Longer than any of these jumps and falls. */
constexpr int LONGEST_HOLD = 20;
constexpr int PRESSES = 10; /* How many late presses are tried, and how many early ones. */

typedef struct {
    double height;
    int top_tick, landing_tick;
} Arc;

/* The player starts on a ledge, with room to jump above and a long fall to the right. */
static bool load_yard(Level *level, Error *error)
{
    char text[] = ".\n.\n.\n.\n.\n.P\n===\n.\n.\n.\n.\n.\n.\n.\n.\n####################\n";
    LevelFile file = {.path = "yard.lvl", .bytes = {text, sizeof text - 1}};
    return level_parse(level, &file, error);
}

static bool is_grounded(const World *world)
{
    return world->player.state == PLAYER_ON_GROUND;
}

static bool step_jumps(World *world, const Level *level, Input input)
{
    world_step(world, level, input);
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].kind == EVENT_JUMP)
            return true;
    return false;
}

static Arc measure_jump(const Level *level, int held_ticks)
{
    World world;
    world_start(&world, level, STANDARD_RULES);
    const Fixed ground = world.player.position.y;
    Arc arc = {};
    do {
        world_step(&world, level, world.tick < held_ticks ? BUTTON_JUMP : 0);
        const double height = fixed_to_double(ground - world.player.position.y);
        if (height > arc.height)
            arc = (Arc){height, world.tick, 0};
    } while (!is_grounded(&world) && world.tick < PATIENCE);
    arc.landing_tick = world.tick;
    return arc;
}

static void run_off_ledge(World *world, const Level *level, Rules rules)
{
    world_start(world, level, rules);
    while (is_grounded(world) && world->tick < PATIENCE)
        world_step(world, level, BUTTON_RIGHT);
}

/* Runs off the ledge and presses jump in the air's `late`th tick. */
static bool late_press_jumps(const Level *level, Rules rules, int late)
{
    World world;
    run_off_ledge(&world, level, rules);
    for (int tick = 1; tick < late; tick++)
        world_step(&world, level, BUTTON_RIGHT);
    return step_jumps(&world, level, BUTTON_RIGHT | BUTTON_JUMP);
}

/* Falls to the floor, holding jump from `early` ticks before the first tick that starts on it. */
static bool early_press_jumps(const Level *level, Rules rules, int early)
{
    World world;
    run_off_ledge(&world, level, rules);
    World ahead = world;
    while (!is_grounded(&ahead) && ahead.tick < PATIENCE)
        world_step(&ahead, level, 0);
    while (world.tick <= ahead.tick)
        if (step_jumps(&world, level, world.tick >= ahead.tick - early ? BUTTON_JUMP : 0))
            return true;
    return false;
}

/* Prints a line for presses that are 1 to PRESSES ticks off. Returns how many jumped. */
static int print_presses(FILE *out, const Level *level, Rules rules, bool late)
{
    if (late)
        fprintf(out, "coyote %d ticks; pressed after the ledge by", rules.coyote_ticks);
    else
        fprintf(out, "buffer %d ticks; pressed before landing by", rules.buffer_ticks);
    int jumps = 0;
    for (int ticks = 1; ticks <= PRESSES; ticks++) {
        const bool jumped = (late ? late_press_jumps : early_press_jumps)(level, rules, ticks);
        fprintf(out, "%s %d %s", ticks > 1 ? ";" : ":", ticks, jumped ? "jumps" : "lost");
        jumps += jumped;
    }
    fputc('\n', out);
    return jumps;
}

static void print_apex(FILE *out, const Level *level)
{
    const Arc arc = measure_jump(level, PATIENCE);
    fprintf(out, "held jump: apex %.2f units (%.2f cells) at tick %d; lands at tick %d\n",
            arc.height, arc.height / FULL_CELL, arc.top_tick, arc.landing_tick);
}

static void print_jump_cut(FILE *out, const Level *level)
{
    for (int held = 1; held <= LONGEST_HOLD; held++) {
        const Arc arc = measure_jump(level, held);
        fprintf(out, "held %2d: apex %5.2f units at tick %2d\n", held, arc.height, arc.top_tick);
    }
}

static void print_cap(FILE *out, const Level *level)
{
    World world;
    run_off_ledge(&world, level, STANDARD_RULES);
    const int left_at = world.tick;
    Fixed fastest = 0;
    int reached_at = left_at;
    while (!is_grounded(&world) && world.tick < PATIENCE) {
        const Fixed before = world.player.position.y;
        world_step(&world, level, 0);
        if (world.player.position.y - before > fastest) {
            fastest = world.player.position.y - before;
            reached_at = world.tick;
        }
    }
    fprintf(out, "fall: top speed %.2f units a tick, from tick %d of a fall of %d ticks\n",
            fixed_to_double(fastest), reached_at - left_at, world.tick - left_at);
}

static void print_bool(FILE *out, const Level *level)
{
    const Rules rules[] = {STANDARD_RULES, {}};
    int jumps[COUNT_OF(rules)];
    for (int i = 0; i < COUNT_OF(rules); i++) {
        jumps[i] = print_presses(out, level, rules[i], true);
        jumps[i] += print_presses(out, level, rules[i], false);
    }
    fprintf(out, "of %d presses, %d jump with the windows and %d without: %d jumps lost\n",
            2 * PRESSES, jumps[0], jumps[1], jumps[0] - jumps[1]);
}

bool report_physics(FILE *out, Report report, Error *error)
{
    Level yard;
    if (!load_yard(&yard, error))
        return false;
    if (report == REPORT_APEX)
        print_apex(out, &yard);
    else if (report == REPORT_JUMP_CUT)
        print_jump_cut(out, &yard);
    else if (report == REPORT_CAP)
        print_cap(out, &yard);
    else if (report == REPORT_BOOL)
        print_bool(out, &yard);
    else
        print_presses(out, &yard, STANDARD_RULES, report == REPORT_COYOTE);
    level_free(&yard);
    return true;
}
