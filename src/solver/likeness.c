#include "solver/likeness.h"

#include <stdlib.h>

#include "sim/things.h"
#include "sim/tuning.h"

/* The first three are powers of two, given as shifts. */
typedef struct {
    int place; /* Units. */
    int speed; /* 256ths of a unit a tick. */
    int time;  /* Ticks. */
    int sight; /* Units from the player within which moving things and cracks count. */
    int touch; /* The same for holes. */
} Resolution;

static const Resolution RESOLUTIONS[GRAIN_COUNT] = {
    [GRAIN_COARSE] = {4, 10, 5, 32, 1},
    [GRAIN_MEDIUM] = {3, 9, 4, 64, 4},
    [GRAIN_FINE] = {2, 8, 3, 128, 8},
    [GRAIN_LATE] = {4, 10, 5, 0, 1},
};

constexpr Resolution EXACT = {0, 7, 3, 128, 8};

/* Steps of time double with each so many units */
constexpr int CARRIER_BLUR = 40; /* to a platform or a moth, */
constexpr int ENEMY_BLUR = 16;   /* or to another enemy, */
constexpr int BLUR_LIMIT = 2;    /* up to so many times. */

#define CRAWL FIXED(0.5) /* For an enemy no faster than this, they double once more. */

constexpr int STRIDE = 64; /* More than the player travels in a move. */

bool thing_is_restless(const Thing *thing)
{
    return thing->route.points || thing_kind_is_on_foot(thing->kind);
}

static bool is_carrier(const Thing *thing)
{
    return thing->kind == THING_PLATFORM || thing->kind == THING_MOTH;
}

Surroundings surroundings_begin(const Level *level, Scrutiny scrutiny)
{
    Surroundings surroundings = {.scrutiny = scrutiny, .cycle = 1};
    for (int id = 0; scrutiny != SCRUTINY_LUCKY && id < level->thing_count; id++) {
        const Thing *thing = &level->things[id];
        if (is_carrier(thing) || thing->kind == THING_SPITTER)
            surroundings.cycle = int_max(surroundings.cycle, thing_period(thing));
    }
    return surroundings;
}

void surroundings_find(Surroundings *surroundings, const World *world, const Level *level)
{
    const int reach = RESOLUTIONS[GRAIN_FINE].sight + STRIDE;
    ThingList near;
    level_things_near(level, box_grown(player_box(&world->player), reach, reach), &near);
    surroundings->clock = -1;
    surroundings->count = 0;
    for (int i = 0; i < near.count && surroundings->count < NEIGHBOUR_LIMIT; i++) {
        const Thing *thing = &level->things[near.ids[i]];
        if (thing_is_restless(thing))
            surroundings->list[surroundings->count++] =
                (Neighbour){.id = near.ids[i], .period = thing_period(thing)};
    }
}

static void surroundings_update(Surroundings *surroundings, const Level *level, int clock)
{
    for (int i = 0; clock != surroundings->clock && i < surroundings->count; i++) {
        Neighbour *neighbour = &surroundings->list[i];
        const Thing *thing = &level->things[neighbour->id];
        neighbour->phase = clock % neighbour->period;
        neighbour->box = thing->kind == THING_SPITTER ? thing->reach : thing_box(thing, clock);
    }
    surroundings->clock = clock;
}

/* Which step of 1 << shift the value is in. The bias keeps the shift off negative numbers. */
static uint32_t step_of(int value, int shift)
{
    return ((uint32_t)value + (1U << 31)) >> shift;
}

/* The same, with 0 in the middle of a step. */
static uint32_t nearest_step(int value, int shift)
{
    return step_of(value + (1 << shift) / 2, shift);
}

static Hash add_pair(Hash hash, uint32_t a, uint32_t b)
{
    return hash_add(hash, (int64_t)(a * (UINT64_C(1) << 32) + b));
}

static Hash hash_place(const World *world, int shift)
{
    const Opened opened = world->opened;
    const Box box = player_box(&world->player);
    const Hash hash =
        add_pair(HASH_START, (uint32_t)opened.keys << 16 | opened.locks, opened.doors);
    return add_pair(hash, step_of(box.x, shift), step_of(box.y, shift));
}

Hash likeness_of_place(const World *world)
{
    return hash_place(world, RESOLUTIONS[GRAIN_COARSE].place);
}

int likeness_edge(const Player *player)
{
    const int step = 1 << RESOLUTIONS[GRAIN_FINE].place;
    const Box box = player_box(player);
    if (abs(player->velocity.x) < RUN_SPEED)
        return 0;
    const int right = floor_mod(box.x, step);
    return (player->velocity.x > 0 ? right : step - 1 - right) + step - floor_mod(box.y, step);
}

/* What the player is in the middle of doing. */
static uint32_t stance(const Player *player, const Resolution *resolution)
{
    const uint8_t *timers = player->timers;
    /* Timers lose a tick before they are read. */
    const bool may_jump = timers[TIMER_COYOTE] > 1 || timers[TIMER_WALL_COYOTE] > 1;
    const uint32_t digits[] = {(uint32_t)player->state,
                               (player->held & BUTTON_JUMP) != 0,
                               may_jump,
                               timers[TIMER_KICK] > 0,
                               timers[TIMER_LAUNCH] > 0,
                               (uint32_t)(timers[TIMER_THRUST] + 3) >> (resolution->time - 1)};
    uint32_t number = 0;
    for (int i = 0; i < COUNT_OF(digits); i++)
        number = number * 8 + digits[i];
    return number;
}

static Hash add_motion(Hash hash, const Player *player, const Resolution *resolution)
{
    const Fixed lent = player->riding == NO_THING ? player->lift.x : 0;
    hash = add_pair(hash, nearest_step(player->velocity.x, resolution->speed),
                    nearest_step(player->velocity.y, resolution->speed));
    return add_pair(hash, nearest_step(lent, resolution->speed), stance(player, resolution));
}

static Hash add_earth(Hash hash, const World *world, const Level *level, int touch)
{
    if (!level_may_have(level, TILE_EARTH, TILE_EARTH))
        return hash;
    const Player *player = &world->player;
    const CellRange cells = level_cells_under(level, box_grown(player_box(player), touch, touch));
    bool diggable = false;
    FOR_EACH_CELL (cell, cells) {
        if (level_tile(level, cell) != TILE_EARTH)
            continue;
        if (holes_contain(&world->holes, cell))
            hash = add_pair(hash, (uint32_t)cell.x, (uint32_t)cell.y);
        else
            diggable = true;
    }
    /* Letting go of dig is progress: the next press swings at once. */
    return diggable && player->held & BUTTON_DIG ? hash_add(hash, BUTTON_DIG) : hash;
}

static void add_timed(Likeness *likeness, int thing, uint32_t moment)
{
    likeness->hash = add_pair(likeness->hash, (uint32_t)thing, moment);
    likeness->timed = true;
}

static bool is_waiting(const Player *player)
{
    return has_footing(player) && player->velocity.x == 0;
}

int gap_between(Box a, Box b)
{
    return int_max(int_max(int_max(a.x - b.x - b.w, b.x - a.x - a.w), 0),
                   int_max(a.y - b.y - b.h, b.y - a.y - a.h));
}

/* The farther off a thing is, the less its timing matters, and past a point it matters only to a
 * player who stands waiting for it. */
static void add_neighbour(Likeness *likeness, const Player *player, const Thing *thing,
                          const Neighbour *neighbour, const Resolution *resolution)
{
    const bool carries = is_carrier(thing);
    const Box box = player_box(player);
    const int blur = gap_between(box, neighbour->box) / (carries ? CARRIER_BLUR : ENEMY_BLUR);
    if (gap_between(box, thing->reach) >= resolution->sight / (carries ? 1 : 2) ||
        (blur > BLUR_LIMIT && !is_waiting(player)))
        return;
    const bool crawls = !carries && thing->route.points && thing->route.speed <= CRAWL;
    const int shift = int_max(resolution->time,
                              RESOLUTIONS[GRAIN_FINE].time + crawls + int_min(blur, BLUR_LIMIT));
    likeness->hash = add_pair(likeness->hash, (uint32_t)neighbour->id,
                              (uint32_t)(neighbour->phase >> shift << shift));
    likeness->timed |= neighbour->period > 1 << shift;
}

Likeness likeness_of(const World *world, const Level *level, Surroundings *surroundings,
                     Grain grain)
{
    const Resolution *resolution = grain == GRAIN_FINE && surroundings->scrutiny == SCRUTINY_EXACT
                                       ? &EXACT
                                       : &RESOLUTIONS[grain];
    const Player *player = &world->player;
    const Hash moving = add_motion(hash_place(world, resolution->place), player, resolution);
    Likeness likeness = {add_earth(moving, world, level, resolution->touch), false};

    if (grain == GRAIN_LATE) {
        add_timed(&likeness, NO_THING,
                  step_of(world->clock % surroundings->cycle, resolution->time));
        return likeness;
    }
    const bool timely = surroundings->scrutiny != SCRUTINY_LUCKY || player->riding != NO_THING;
    if (timely)
        surroundings_update(surroundings, level, world->clock);
    for (int i = 0; timely && i < surroundings->count; i++) {
        const Neighbour *neighbour = &surroundings->list[i];
        if (!world_is_gone(world, neighbour->id))
            add_neighbour(&likeness, player, &level->things[neighbour->id], neighbour, resolution);
    }
    for (int i = 0; i < world->cracks.count; i++) {
        const int id = world->cracks.list[i].thing;
        const int age = world->cracks.list[i].age;
        const int gap = gap_between(player_box(player), level->things[id].box);
        if (gap < (is_waiting(player) ? resolution->sight : ENEMY_BLUR))
            add_timed(&likeness, id,
                      step_of(age, RESOLUTIONS[age < CRUMBLE_TICKS ? grain : GRAIN_COARSE].time));
    }
    if (world->front.thing != NO_THING)
        add_timed(&likeness, world->front.thing,
                  step_of(fixed_floor(world->front.edge), resolution->place + 1));
    return likeness;
}
