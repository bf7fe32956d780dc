/* Turns what happens in the world into particles, sounds and small animations. */
#pragma once

#include "audio/sound.h"
#include "sim/world.h"
#include "view/particles.h"

/* A bit for each Sound. */
typedef uint64_t Sounds;

/* Zeroed, nothing is going on. */
typedef struct {
    Particles particles;
    Sounds sounds; /* Those that the last tick started. */
    struct {
        int thing, ticks_left;
    } spring;                          /* The one that is still quivering. */
    int door_ticks[CHANNEL_LIMIT + 1]; /* For which the doors of each channel have been opening. */
    int flash_ticks;                   /* Left of a flash over the whole view. */
    int coin_ticks;                    /* Left of the coin counter's hop. */
    int sign, sign_ticks; /* The sign last passed, and how long its text still shows. */
    int alarm_ticks;      /* Not 0 during a chase or a scroll, nor in a short lull after one. */
    ThingBits lanterns;   /* A bit for each checkpoint that has ever been lit. */
} Effects;

constexpr int SPRING_QUIVER_TICKS = 16;
constexpr int DOOR_OPENING_TICKS = 30;
constexpr int FLASH_TICKS = 12;
constexpr int COIN_HOP_TICKS = 8;

constexpr int ALARM_LINGER_TICKS = 8 * TICKS_PER_SECOND;

/* Call it after each world_step. `view` is what the camera shows. */
void effects_step(Effects *effects, const World *world, const Level *level, Box view);
