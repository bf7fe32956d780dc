#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

#include "audio/mixer.h"
#include "level/load.h"
#include "sim/replay.h"
#include "store/progress.h"
#include "store/settings.h"
#include "view/stage.h"

constexpr int TICKS = 90;
constexpr int REPLAY_TICK_LIMIT = 5000;
constexpr int AUDIO_FRAMES = 4096;

typedef struct {
    const Art *art;
    const char *path; /* The name that the data goes by. Maps find their tilesets beside it. */
    Bytes text;
    Error error;
} Feed;

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void play_and_draw(Stage *stage)
{
    Random random = {stage->level->hash};
    Input input = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 10 == 0)
            input = (Input)random_int(&random, 0, (1 << BUTTON_COUNT) - 1);
        stage_step(stage, input);
        require(!world_is_solid(&stage->world, stage->level, player_box(&stage->world.player)));
    }
    Scene *scene = scene_create();
    const Frame frame = {malloc(sizeof(Colour[VIEW_HEIGHT][VIEW_WIDTH])), VIEW_WIDTH, VIEW_HEIGHT,
                         VIEW_WIDTH};
    stage_draw(stage, scene, &(StageLook){.blend = 0.5, .scale = 1});
    require(scene_render(scene, frame));
    free(frame.pixels);
    scene_free(scene);
}

static bool feed_level(Feed *feed)
{
    Level level;
    if (!level_parse(&level, &(LevelFile){.path = feed->path, .bytes = feed->text}, &feed->error))
        return false;
    Stage *stage = stage_open(feed->art, &level, STANDARD_RULES, (CameraOptions){}, &feed->error);
    const bool opened = stage != nullptr;
    if (opened)
        play_and_draw(stage);
    stage_close(stage);
    level_free(&level);
    return opened;
}

/* Plays past any checksum, since the fuzzer cannot forge one. */
static void play_script(const Script *script, Rules rules)
{
    char text[] = "..=..H%\nP.x/#HG\n#%#####\n";
    Level level;
    Error error;
    require(level_parse(&level, &(LevelFile){.path = "f.lvl", .bytes = {text, sizeof text - 1}},
                        &error));
    World world;
    world_start(&world, &level, rules);
    for (int tick = 0; tick < int_min(script_ticks(script), REPLAY_TICK_LIMIT); tick++)
        world_step(&world, &level, script_input(script, tick));
    level_free(&level);
}

static bool feed_replay(Feed *feed)
{
    Replay replay;
    if (!replay_parse(&replay, feed->text, feed->path, &feed->error))
        return false;
    play_script(&replay.script, replay.rules);

    Bytes text;
    Replay again;
    require(replay_format(&replay, &text, &feed->error));
    require(replay_parse(&again, text, feed->path, &feed->error));
    require(replay_ticks(&again) == replay_ticks(&replay) && again.end_hash == replay.end_hash);
    bytes_free(&text);
    replay_free(&again);
    replay_free(&replay);
    return true;
}

static bool feed_keys(Feed *feed)
{
    Script script = {};
    const bool parsed = script_parse(&script, feed->text.data, &feed->error);
    if (parsed)
        play_script(&script, STANDARD_RULES);
    script_free(&script);
    return parsed;
}

static bool feed_save(Feed *feed)
{
    Progress *progress = calloc(1, sizeof *progress);
    const bool parsed = progress_parse(progress, feed->text, feed->path, &feed->error);
    for (int i = 0; i < progress->count; i++)
        require(medal_for(progress_record(progress, progress->list[i].key).best_ticks, 1000) <=
                MEDAL_GOLD);
    free(progress);
    return parsed;
}

static bool feed_settings(Feed *feed)
{
    Settings settings = settings_standard();
    return settings_parse(&settings, feed->text, feed->path, &feed->error);
}

static bool feed_campaign(Feed *feed)
{
    Campaign campaign;
    return campaign_parse(&campaign, feed->text, feed->path, &feed->error);
}

static bool feed_tune(Feed *feed)
{
    Mixer *mixer = mixer_parse(feed->text.data, feed->text.size, feed->path, &feed->error);
    if (!mixer)
        return false;
    int16_t stereo[MIXER_CHANNELS * AUDIO_FRAMES];
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        mixer_play_tune(mixer, tune);
        for (Sound sound = (Sound)tune - 1; sound < SOUND_COUNT; sound += TUNE_COUNT - 1)
            mixer_play(mixer, sound);
        mixer_render(mixer, stereo, AUDIO_FRAMES);
    }
    mixer_free(mixer);
    return true;
}

static const struct {
    const char *name;
    bool (*feed)(Feed *feed);
    const char *path;
} TARGETS[] = {
    {"level", feed_level, "fuzz.lvl"},
    {"tiled-xml", feed_level, "levels/starter/fuzz.tmx"},
    {"tiled-json", feed_level, "levels/starter/fuzz.tmj"},
    {"ldtk", feed_level, "levels/starter/fuzz.ldtk"},
    {"replay", feed_replay, "fuzz.replay"},
    {"keys", feed_keys, ""},
    {"save", feed_save, "progress.txt"},
    {"settings", feed_settings, "settings.txt"},
    {"campaign", feed_campaign, "campaign.txt"},
    {"tune", feed_tune, "tune.txt"},
};

bool fuzz_feed(const char *target, const Art *art, const uint8_t *data, size_t size, Error *error)
{
    int index = 0;
    while (strcmp(TARGETS[index].name, target) != 0)
        require(++index < COUNT_OF(TARGETS));
    Feed feed = {art, TARGETS[index].path, {calloc(size + 1, 1), size}, {""}};
    require(feed.text.data != nullptr);
    memcpy(feed.text.data, data, size);
    const bool accepted = TARGETS[index].feed(&feed);
    require(accepted || feed.error.text[0]); /* A refusal gives its cause. */
    *error = feed.error;
    bytes_free(&feed.text);
    return accepted;
}
