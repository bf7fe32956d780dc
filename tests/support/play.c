#include "support/play.h"

#include <stdlib.h>

#include "level/load.h"
#include "support/test.h"

constexpr int PATIENCE = 60 * TICKS_PER_SECOND;

static bool parse(Level *level, const char *text, Error *error)
{
    LevelFile file = {.path = "test.lvl", .bytes = {strdup(text), strlen(text)}};
    assert_non_null(file.bytes.data);
    const bool parsed = level_parse(level, &file, error);
    bytes_free(&file.bytes);
    return parsed;
}

Level level_from_text(const char *text)
{
    Level level;
    Error error;
    if (!parse(&level, text, &error))
        fail_msg("%s", error.text);
    return level;
}

Error level_refusal(const char *text)
{
    Level level;
    Error error;
    if (parse(&level, text, &error))
        fail_msg("this level loads:\n%.400s", text);
    return error;
}

Play play_open(const char *text)
{
    Play play = {.level = level_from_text(text)};
    world_start(&play.world, &play.level, STANDARD_RULES);
    return play;
}

void play_close(Play *play)
{
    level_free(&play->level);
}

void play_hold(Play *play, Input input, int ticks)
{
    World *world = &play->world;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, &play->level, input);
        for (int i = 0; i < world->events.count; i++)
            play->seen[world->events.list[i].kind]++;
        const Box box = play_box(play);
        if (player_in_play(&world->player) && world_is_solid(world, &play->level, box))
            fail_msg("tick %d: the player at %d,%d is in a solid", world->tick, box.x, box.y);
    }
}

int play_until(Play *play, Input input, EventKind kind)
{
    const int before = play->seen[kind];
    int ticks = 0;
    for (; play->seen[kind] == before; ticks++) {
        if (ticks == PATIENCE)
            fail_msg("no event %d; the player is at %d,%d after %d deaths", kind, play_box(play).x,
                     play_box(play).y, play->world.deaths);
        play_hold(play, input, 1);
    }
    return ticks;
}

int play_rise(Play *play, Input input)
{
    const int start = play_feet(play);
    int top = start;
    do {
        play_hold(play, input, 1);
        top = int_min(top, play_feet(play));
    } while (play->world.player.velocity.y < 0);
    return start - top;
}

void play_put(Play *play, Fixed x, Fixed y)
{
    play->world.player =
        (Player){.position = {x, y}, .state = PLAYER_IN_AIR, .riding = NO_THING, .facing = 1};
}

bool play_would(const Play *play, Input input, EventKind kind)
{
    Play copy = *play;
    play_hold(&copy, input, 1);
    return copy.seen[kind] > play->seen[kind];
}

char *text_repeated(const char *head, const char *middle, int count, const char *tail)
{
    char *text = malloc(strlen(head) + strlen(middle) * (size_t)count + strlen(tail) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, head);
    for (int i = 0; i < count; i++)
        end = stpcpy(end, middle);
    stpcpy(end, tail);
    return text;
}
