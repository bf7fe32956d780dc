/* Whatever a level holds besides its grid, as it was placed. What a thing does is in sim/things,
 * and how it looks is in view. */
#pragma once

#include "base/direction.h"
#include "base/error.h"
#include "level/route.h"

/* Replays store hashes of these numbers: add new kinds at the end. */
typedef enum {
    THING_COIN,
    THING_GEM,
    THING_CHECKPOINT,
    THING_GOAL,
    THING_SIGN,
    THING_SPRING,
    THING_KEY,
    THING_LOCK,   /* Solid until touched by a player who holds the key of its channel. */
    THING_SWITCH, /* Opens the doors of its channel. */
    THING_DOOR,
    THING_CRUMBLE,
    THING_PLATFORM,
    THING_BEETLE,  /* Walks; can be stomped. */
    THING_URCHIN,  /* Walks; cannot. */
    THING_MOTH,    /* Flies; can be bounced on, again and again. */
    THING_SPITTER, /* Shoots. */
    THING_CHASE,   /* An area across which a deadly front follows the player. */
    THING_SCROLL,  /* An area across which the view's edge advances and pushes. */
    THING_KIND_COUNT
} ThingKind;

constexpr int THING_LIMIT = 8192;
constexpr int CHANNEL_LIMIT = 9;
constexpr int SIGN_TEXT_LIMIT = 240; /* Bytes. */
constexpr int SHOT_RANGE = 88; /* Short enough that a spitter is in view whenever it can hit. */
constexpr int NO_THING = -1;

typedef struct {
    ThingKind kind;
    Box box;   /* Where it is placed. */
    Box reach; /* All that it or its shots can ever cover. */
    Direction facing;
    bool aimed;  /* The level gave `facing`; else the walls round it decide. */
    Route route; /* A front has no points and takes only the speed. */
    int channel; /* From 1. */
    int period;  /* Ticks between shots. */
    int phase;   /* Ticks by which it runs ahead of the clock. */
    int range;   /* Units: how far shots fly, or how far a walker may stray. */
    char *name;  /* For cameras to refer to; nullptr if it has none. */
    char *text;  /* A sign's, or nullptr. */
} Thing;

/* A set of things, as a bit for each id. */
typedef uint64_t ThingBits[THING_LIMIT / 64];

static inline bool thing_bits_hold(const ThingBits bits, int id)
{
    return bits[id / 64] >> (id % 64) & 1;
}

static inline void thing_bits_add(ThingBits bits, int id)
{
    bits[id / 64] |= UINT64_C(1) << (id % 64);
}

static inline void thing_bits_remove(ThingBits bits, int id)
{
    bits[id / 64] &= ~(UINT64_C(1) << (id % 64));
}

/* The name by which files place the kind: "coin". */
const char *thing_kind_name(ThingKind kind);
bool thing_kind_find(const char *name, ThingKind *kind);

/* Whether things of the kind are walls for as long as they are there. */
bool thing_kind_is_solid(ThingKind kind);

/* Whether it paces the floor that it is put on, and whether it is any enemy that needs a floor. */
bool thing_kind_walks(ThingKind kind);
bool thing_kind_is_on_foot(ThingKind kind);

/* A thing with its kind's defaults. Kinds of a fixed size stand or hover in the middle of `area`;
 * the others fill it. */
Thing thing_make(ThingKind kind, Box area);
void thing_free(Thing *thing);

/* Whether the kind has this option, and whether it can follow a path. */
bool thing_takes(ThingKind kind, const char *option);
bool thing_takes_path(ThingKind kind);

/* Sets an option such as "speed" to a value such as "1.5". `cell` is the units in a cell. */
[[nodiscard]] bool thing_set(Thing *thing, const char *option, const char *value, int cell,
                             Error *error);
