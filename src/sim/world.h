/* All that changes during play. A World holds no pointers and its size does not depend on the
 * level, so a copy of one is a rewind frame, a ghost or a solver's node. */
#pragma once

#include "level/level.h"
#include "sim/event.h"
#include "sim/holes.h"
#include "sim/player.h"

constexpr int GRACE_TICKS = 6;
constexpr int GRACE_TICK_LIMIT = 60;
constexpr int CRACK_LIMIT = 64;

/* What assists can change. */
typedef struct {
    int coyote_ticks, buffer_ticks; /* At most GRACE_TICK_LIMIT. */
    bool invincible;                /* Falling out still respawns. */
} Rules;

constexpr Rules STANDARD_RULES = {GRACE_TICKS, GRACE_TICKS, false};

/* Bit n of each stands for channel n. */
typedef struct {
    uint16_t keys, locks, doors;
} Opened;

/* The moving edge of a chase or a scroll. */
typedef struct {
    int thing;  /* NO_THING while there is none. */
    Fixed edge; /* An x or a y, as the thing faces. */
} Front;

/* Crumbling blocks that are on their way out or gone. */
typedef struct {
    int count;
    struct {
        int16_t thing, age;
    } list[CRACK_LIMIT];
} Cracks;

typedef struct {
    Player player;
    Rules rules;
    int tick;  /* Since the start; it stops at the goal. */
    int clock; /* Since the last respawn. Platforms, enemies and shots follow from it. */
    int deaths, coins, gems;
    int checkpoint;       /* A thing, or NO_THING for the start. */
    Opened opened, saved; /* Now, and as a respawn restores it. */
    Front front;
    Events events; /* Of the last tick. */
    Cracks cracks;
    ThingBits gone; /* A bit for each coin or gem taken and each enemy beaten. */
    Holes holes;
} World;

void world_start(World *world, const Level *level, Rules rules);

/* One tick. It uses integers only, and no clock, file, allocation or camera. */
void world_step(World *world, const Level *level, Input input);

/* Equal for equal states on every compiler and machine. Events are left out. */
Hash world_hash(const World *world);

/* After the level has been edited: starts afresh, but where the player of `before` was, if the
 * player can stand or fall there unharmed. Returns whether it could. */
bool world_resume(World *world, const Level *level, const Player *before, Rules rules);

/* The tile as play has left it. */
static inline Tile world_tile(const World *world, const Level *level, Cell cell)
{
    const Tile tile = level_tile(level, cell);
    return tile == TILE_EARTH && holes_contain(&world->holes, cell) ? TILE_AIR : tile;
}

static inline bool world_won(const World *world)
{
    return world->player.state == PLAYER_WON;
}

static inline bool world_is_gone(const World *world, int thing)
{
    return thing_bits_hold(world->gone, thing);
}

/* Whether any ground, earth, slope or closed thing overlaps `box`, or it crosses a side edge. */
bool world_is_solid(const World *world, const Level *level, Box box);
