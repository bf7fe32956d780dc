#include "solver/likeness.h"

#include "sim/things.h"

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
};

enum { STRIDE = 64 /* More than the player travels in a move. */ };

static bool is_restless(const Thing *thing)
{
    return thing->route.points || thing->kind == THING_SPITTER || thing->kind == THING_BEETLE ||
           thing->kind == THING_URCHIN;
}

void surroundings_find(Surroundings *surroundings, const World *world, const Level *level)
{
    const int reach = RESOLUTIONS[GRAIN_FINE].sight + STRIDE;
    ThingList *list = &surroundings->things;
    level_things_near(level, box_grown(player_box(&world->player), reach, reach), list);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const Thing *thing = &level->things[list->ids[i]];
        if (is_restless(thing)) {
            surroundings->periods[kept] = thing_period(thing);
            list->ids[kept++] = list->ids[i];
        }
    }
    list->count = kept;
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
    return hash_add(hash, (int64_t)((uint64_t)a << 32 | b));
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

/* What the player is in the middle of doing. */
static uint32_t stance(const Player *player, const Resolution *resolution)
{
    const uint8_t *timers = player->timers;
    const bool may_jump = timers[TIMER_COYOTE] || timers[TIMER_WALL_COYOTE];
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

Likeness likeness_of(const World *world, const Level *level, const Surroundings *surroundings,
                     Grain grain)
{
    const Resolution *resolution = &RESOLUTIONS[grain];
    const Hash moving =
        add_motion(hash_place(world, resolution->place), &world->player, resolution);
    Likeness likeness = {add_earth(moving, world, level, resolution->touch), false};

    const Box sight = box_grown(player_box(&world->player), resolution->sight, resolution->sight);
    for (int i = 0; i < surroundings->things.count; i++) {
        const int id = surroundings->things.ids[i];
        const int period = surroundings->periods[i];
        if (!box_overlaps(level->things[id].reach, sight) || world_is_gone(world, id))
            continue;
        if (period > 1)
            add_timed(&likeness, id, step_of(world->clock % period, resolution->time));
        else
            likeness.hash = hash_add(likeness.hash, id);
    }
    for (int i = 0; i < world->cracks.count; i++) {
        const int id = world->cracks.list[i].thing;
        if (box_overlaps(level->things[id].box, sight))
            add_timed(&likeness, id, step_of(world->cracks.list[i].age, resolution->time));
    }
    if (world->front.thing != NO_THING)
        add_timed(&likeness, world->front.thing,
                  step_of(fixed_floor(world->front.edge), resolution->place + 1));
    return likeness;
}
