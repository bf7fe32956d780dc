#include "sim/timeline.h"

#include <assert.h>
#include <stdlib.h>

#include "base/array.h"

constexpr int FIRST_SPACING = 2 * TICKS_PER_SECOND;

bool timeline_start(Timeline *timeline, const World *world)
{
    if (!timeline->keyframes)
        timeline->keyframes = malloc(TIMELINE_KEYFRAME_LIMIT * sizeof(World));
    if (!timeline->keyframes)
        return false;
    timeline->keyframes[0] = *world;
    timeline->spacing = FIRST_SPACING;
    timeline->length = 0;
    return true;
}

static void drop_every_other_keyframe(Timeline *timeline)
{
    for (int i = 1; i < TIMELINE_KEYFRAME_LIMIT / 2; i++)
        timeline->keyframes[i] = timeline->keyframes[2 * i];
    timeline->spacing *= 2;
}

bool timeline_add(Timeline *timeline, Input input, const World *after)
{
    Input *inputs = array_grow(timeline->inputs, timeline->length, sizeof *inputs);
    if (!inputs)
        return false;
    timeline->inputs = inputs;
    inputs[timeline->length++] = input;

    if (timeline->length / timeline->spacing == TIMELINE_KEYFRAME_LIMIT)
        drop_every_other_keyframe(timeline);
    if (timeline->length % timeline->spacing == 0)
        timeline->keyframes[timeline->length / timeline->spacing] = *after;
    return true;
}

bool timeline_from_replay(Timeline *timeline, const Replay *replay, const Level *level,
                          Error *error)
{
    World world;
    world_start(&world, level, replay->rules);
    bool played = replay_check_level(replay, level, error) &&
                  (timeline_start(timeline, &world) || error_out_of_memory(error));
    for (int tick = 0; played && tick < replay_ticks(replay); tick++) {
        const Input input = script_input(&replay->script, tick);
        world_step(&world, level, input);
        played = replay_check_tick(replay, &world, error) &&
                 (timeline_add(timeline, input, &world) || error_out_of_memory(error));
    }
    if (!played)
        timeline_free(timeline);
    return played;
}

void timeline_seek(const Timeline *timeline, const Level *level, int moment, World *world)
{
    assert(moment >= 0 && moment <= timeline->length);
    const int keyframe = moment / timeline->spacing;
    *world = timeline->keyframes[keyframe];
    for (int tick = keyframe * timeline->spacing; tick < moment; tick++)
        world_step(world, level, timeline->inputs[tick]);
}

void timeline_cut(Timeline *timeline, int moment)
{
    assert(moment >= 0 && moment <= timeline->length);
    timeline->length = moment;
}

void timeline_free(Timeline *timeline)
{
    free(timeline->inputs);
    free(timeline->keyframes);
    *timeline = (Timeline){};
}
