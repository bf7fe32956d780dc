/* The player's state. */
#pragma once

#include "base/fixed.h"
#include "level/level.h"
#include "sim/input.h"

typedef enum {
    PLAYER_ON_GROUND,
    PLAYER_IN_AIR,
    PLAYER_ON_WALL, /* Sliding down the wall that it faces. */
    PLAYER_ON_LADDER,
    PLAYER_DEAD,
    PLAYER_WON
} PlayerState;

/* Each counts down to 0, once a tick. */
typedef enum {
    TIMER_COYOTE,      /* A jump still works, though the ground is gone. */
    TIMER_WALL_COYOTE, /* The same for a wall. */
    TIMER_BUFFER,      /* A press of jump waits for something to jump from. */
    TIMER_THRUST,      /* A held jump keeps its speed. */
    TIMER_LAUNCH,      /* The rise goes on as if jump were held. */
    TIMER_KICK,        /* A wall or a spring steers instead of the player. */
    TIMER_NO_GRAB,     /* Ladders are ignored after a jump from one. */
    TIMER_DIG,         /* Until the next swing. */
    TIMER_RESPAWN,
    TIMER_COUNT
} Timer;

typedef struct {
    FixedPoint position; /* Of the box's top-left corner. */
    FixedPoint velocity; /* Its own, in units a tick. */
    FixedPoint lift;     /* The velocity of the platform that it stands on or has just left. */
    Fixed drift;         /* What wind adds, across. */
    PlayerState state;
    int16_t riding; /* A platform, or NO_THING. */
    int8_t facing;  /* -1 or 1. */
    int8_t wall;    /* The side of the wall last touched in the air: -1 or 1. */
    int8_t dig_y;   /* The last swing went up (-1), sideways (0) or down (1). */
    Input held;     /* During the last tick. */
    uint8_t timers[TIMER_COUNT];
} Player;

static inline Box player_box(const Player *player)
{
    return (Box){fixed_floor(player->position.x), fixed_floor(player->position.y), PLAYER_WIDTH,
                 PLAYER_HEIGHT};
}

/* The y of the bottom of its box. */
static inline Fixed player_feet(const Player *player)
{
    return player->position.y + fixed_from_int(PLAYER_HEIGHT);
}

/* The part that spikes, enemies and shots must touch: near misses are misses. */
static inline Box player_heart(const Player *player)
{
    const Box box = player_box(player);
    return (Box){box.x + 2, box.y + 3, box.w - 4, box.h - 4};
}

static inline bool player_in_play(const Player *player)
{
    return player->state != PLAYER_DEAD && player->state != PLAYER_WON;
}
