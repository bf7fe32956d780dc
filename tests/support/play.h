/* Makes a level from a string and plays it. Whatever goes wrong here fails the running test. */
#pragma once

#include "sim/world.h"

/* As if `text` were the file "test.lvl". Free the level with level_free. */
Level level_from_text(const char *text);

/* Why that file is refused. */
Error level_refusal(const char *text);

/* A copy shares the level, so it is a cheap way to try several futures. Close only the first. */
typedef struct {
    Level level;
    World world;
    int seen[EVENT_KIND_COUNT]; /* How often each event has happened. */
} Play;

/* Starts under the standard rules. */
Play play_open(const char *text);
void play_close(Play *play);

/* Holds `input` for so many ticks, checking after each that the player is in nothing solid. */
void play_hold(Play *play, Input input, int ticks);

/* Holds `input` until the event happens, within a minute. Returns the ticks that it took. */
int play_until(Play *play, Input input, EventKind kind);

/* Holds `input` for as long as the player rises. Returns the units gained. */
int play_rise(Play *play, Input input);

/* Puts the player's top-left corner at a point, in the air and at rest. */
void play_put(Play *play, Fixed x, Fixed y);

/* Gives `input` for one tick to a copy. Returns whether the event would happen. */
bool play_would(const Play *play, Input input, EventKind kind);

/* Text for levels too big to type: `head`, `count` times `middle`, and `tail`. Free it. */
char *text_repeated(const char *head, const char *middle, int count, const char *tail);

static inline Box play_box(const Play *play)
{
    return player_box(&play->world.player);
}

static inline int play_feet(const Play *play)
{
    return play_box(play).y + PLAYER_HEIGHT;
}

static inline PlayerState play_state(const Play *play)
{
    return play->world.player.state;
}
