/* Blocks that give way soon after the player stands or slides on them, and then grow back. */
#include "sim/things/behaviour.h"

/* A wall jump has carried the player this far before the block is met. */
constexpr int KICK_MARGIN = 5;

int crumble_age(const World *world, int id)
{
    for (int i = 0; i < world->cracks.count; i++)
        if (world->cracks.list[i].thing == id)
            return world->cracks.list[i].age;
    return -1;
}

void cracks_age(Step *step)
{
    Cracks *cracks = &step->world->cracks;
    int kept = 0;
    for (int i = 0; i < cracks->count; i++) {
        const int id = cracks->list[i].thing;
        const int age = int_min(cracks->list[i].age + 1, REGROW_TICKS);
        if (age == CRUMBLE_TICKS)
            step_emit(step, EVENT_CRUMBLE, id);
        /* A block never grows back round the player. */
        if (age < REGROW_TICKS || step_touches(step, step_thing(step, id)->box)) {
            cracks->list[kept].thing = (int16_t)id;
            cracks->list[kept++].age = (int16_t)age;
        }
    }
    cracks->count = kept;
}

static bool is_leaned_on(const Player *player, Box block)
{
    const Box box = player_box(player);
    if (player->state == PLAYER_ON_GROUND)
        return box_overlaps(box_moved(box, 0, 1), block);
    const bool on_wall = player->state == PLAYER_ON_WALL || player->timers[TIMER_KICK];
    return on_wall && box_overlaps(box_grown(box, KICK_MARGIN, 0), block);
}

static void meet(Step *step, int id)
{
    Cracks *cracks = &step->world->cracks;
    if (cracks->count == CRACK_LIMIT || !is_leaned_on(step->player, step_thing(step, id)->box) ||
        crumble_age(step->world, id) >= 0)
        return;
    cracks->list[cracks->count].thing = (int16_t)id;
    cracks->list[cracks->count++].age = 0;
    step_emit(step, EVENT_CRACK, id);
}

static bool is_present(const World *world, const Thing *, int id)
{
    return crumble_age(world, id) < CRUMBLE_TICKS;
}

const Behaviour CRUMBLE = {.meet = meet, .is_present = is_present};
