/* What happened during a tick. Sounds, particles and shakes all start from these. */
#pragma once

#include "base/fixed.h"
#include "base/geometry.h"

typedef enum {
    EVENT_JUMP,
    EVENT_WALL_JUMP,
    EVENT_LAND,
    EVENT_BUMP, /* The head, on a ceiling. */
    EVENT_DROP, /* Through a ledge. */
    EVENT_DIG,
    EVENT_SPRING,
    EVENT_COIN,
    EVENT_GEM,
    EVENT_KEY,
    EVENT_UNLOCK,
    EVENT_SWITCH,
    EVENT_CRACK,
    EVENT_CRUMBLE,
    EVENT_STOMP,
    EVENT_CHECKPOINT,
    EVENT_CHASE, /* A front sets off. */
    EVENT_DIE,
    EVENT_RESPAWN,
    EVENT_WIN,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    Point at;
    int thing;   /* The thing that it happened to or came from, or NO_THING. */
    Fixed speed; /* The player's, downward, just before. */
} Event;

constexpr int EVENT_LIMIT = 16;

/* Events past the limit lose their sound and sparkle, never their effect. */
typedef struct {
    int count;
    Event list[EVENT_LIMIT];
} Events;
