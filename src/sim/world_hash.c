#include "sim/world.h"

static Hash hash_all(Hash hash, const int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, numbers[i]);
    return hash;
}

static Hash hash_player(Hash hash, const Player *p)
{
    const int numbers[] = {p->position.x, p->position.y, p->velocity.x, p->velocity.y, p->lift.x,
                           p->lift.y,     p->drift,      (int)p->state, p->riding,     p->facing,
                           p->wall,       p->dig_y,      p->held};
    for (int timer = 0; timer < TIMER_COUNT; timer++)
        hash = hash_add(hash, p->timers[timer]);
    return hash_all(hash, numbers, COUNT_OF(numbers));
}

Hash world_hash(const World *w)
{
    const int numbers[] = {w->rules.coyote_ticks,
                           w->rules.buffer_ticks,
                           w->rules.invincible,
                           w->tick,
                           w->clock,
                           w->deaths,
                           w->coins,
                           w->gems,
                           w->checkpoint,
                           w->opened.keys,
                           w->opened.locks,
                           w->opened.doors,
                           w->saved.keys,
                           w->saved.locks,
                           w->saved.doors,
                           w->front.thing,
                           w->front.edge,
                           w->cracks.count,
                           w->holes.count};
    Hash hash = hash_all(hash_player(HASH_START, &w->player), numbers, COUNT_OF(numbers));
    for (int i = 0; i < w->cracks.count; i++)
        hash = hash_add(hash_add(hash, w->cracks.list[i].thing), w->cracks.list[i].age);
    for (int i = 0; i < w->holes.count; i++)
        hash = hash_add(hash, w->holes.cells[i]);
    /* Empty words are skipped, so that raising THING_LIMIT changes no hash. */
    for (int i = 0; i < COUNT_OF(w->gone); i++)
        if (w->gone[i])
            hash = hash_add(hash_add(hash, i), (int64_t)w->gone[i]);
    return hash;
}
