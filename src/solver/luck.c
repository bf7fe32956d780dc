#include "solver/luck.h"

#include <stdlib.h>

#include "sim/things.h"
#include "sim/tuning.h"
#include "solver/likeness.h"

/* Moments are so many ticks apart, and count once the thing has risen or sunk so many units. */
constexpr int MOMENT_TICKS = 4;
constexpr int MOMENT_HEIGHT = 3;

/* A moth that hovers is left in the world, as it has no timing. */
static bool is_enemy(const Thing *thing)
{
    return thing_is_restless(thing) &&
           (thing->kind == THING_MOTH || thing_kind_is_on_foot(thing->kind));
}

bool luck_matters(const Level *level)
{
    int count = 0;
    for (int id = 0; id < level->thing_count; id++)
        count += thing_is_restless(&level->things[id]);
    return count > 0 && count <= NEIGHBOUR_LIMIT;
}

void luck_begin(World *world, const Level *level)
{
    for (int id = 0; id < level->thing_count; id++)
        if (is_enemy(&level->things[id]))
            thing_bits_add(world->gone, id);
}

static Box top_of(Box box)
{
    return (Box){box.x, box.y, box.w, 1};
}

static Box soles_of(const Player *player)
{
    const Box box = player_box(player);
    return (Box){box.x, box.y + box.h, box.w, 1};
}

Chance chance_begin(const TreeNode *node, const Player *after, const Level *level, int id,
                    int ticks)
{
    const Thing *thing = &level->things[id];
    /* A move curves, so it strays this far outside its two ends. */
    const int bulge = fixed_floor(CUT_GRAVITY * ticks * ticks / 8);
    const Box swept = box_grown(box_union(soles_of(&node->player), soles_of(after)), bulge, bulge);
    const Box landing = box_union(swept, box_moved(swept, 0, is_enemy(thing) ? -STOMP_DEPTH : 0));
    const bool falls = node->player.velocity.y >= 0 || after->velocity.y >= 0;
    const bool bears = thing->kind == THING_PLATFORM || (falls && thing->kind != THING_URCHIN);
    const bool crosses = bears && box_overlaps(landing, thing->reach) &&
                         box_overlaps(landing, route_sweep(&thing->route, top_of(thing->box)));
    return (Chance){.level = level,
                    .landing = landing,
                    .thing = id,
                    .ticks = ticks,
                    .period = crosses ? thing->route.period : 0,
                    .in_the_way = after->riding == id};
}

/* Whether the thing stops or turns back there, so that it may be as far as it ever gets. */
static bool is_turning(const Thing *thing, int clock, Box now)
{
    const Box before = thing_box(thing, clock - MOMENT_TICKS);
    const Box after = thing_box(thing, clock + MOMENT_TICKS);
    return int_sign(now.x - before.x) != int_sign(after.x - now.x) ||
           int_sign(now.y - before.y) != int_sign(after.y - now.y);
}

/* So many, at least, pass before the thing can have come that far. */
static int moments_to_cross(const Thing *thing, int gap)
{
    const Fixed speed = thing->route.speed;
    return thing->route.points ? int_max(fixed_from_int(gap - 1) / speed / MOMENT_TICKS - 1, 0) : 0;
}

bool chance_next(Chance *chance)
{
    const Thing *thing = &chance->level->things[chance->thing];
    /* From farther off than it goes in a move, it does not matter where it came from. */
    const int stride = fixed_floor(thing->route.speed * chance->ticks) + 2;
    while (chance->clock < chance->period) {
        chance->clock += MOMENT_TICKS;
        const Box later = thing_box(thing, chance->clock + chance->ticks);
        const int gap = gap_between(chance->landing, top_of(later));
        const Box box = gap > stride ? later : thing_box(thing, chance->clock);
        if (!box_overlaps(chance->landing, box_union(top_of(box), top_of(later)))) {
            /* A platform cannot be taken out of the world, so it is tried out of the way too. */
            if (chance->in_the_way) {
                chance->in_the_way = false;
                return true;
            }
            chance->clock += MOMENT_TICKS * moments_to_cross(thing, gap);
        } else if (!chance->met || abs(box.x - chance->box.x) >= PLAYER_WIDTH ||
                   abs(box.y - chance->box.y) >= MOMENT_HEIGHT ||
                   is_turning(thing, chance->clock, box)) {
            chance->box = box;
            return chance->met = true;
        }
    }
    return false;
}

bool chance_play(const Chance *chance, Tree *tree, Input input)
{
    World *world = &tree->world;
    const bool enemy = is_enemy(&chance->level->things[chance->thing]);
    world->clock = chance->clock;
    world->rules.invincible = enemy;
    thing_bits_remove(world->gone, chance->thing);
    const bool alive = tree_play(tree, input, chance->ticks);
    world->rules.invincible = false;
    if (enemy)
        thing_bits_add(world->gone, chance->thing);
    return alive;
}
