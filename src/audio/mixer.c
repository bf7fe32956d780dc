#include "audio/mixer.h"

#include <stdlib.h>
#include <string.h>

#include "audio/bus.h"
#include "audio/limiter.h"
#include "base/numbers.h"

constexpr float TUNE_FADE_SECONDS = 0.5F;
constexpr float VOLUME_FADE_SECONDS = 0.05F;
constexpr float EFFECT_ECHO_SECONDS = 0.11F;
constexpr float EFFECT_FEEDBACK = 0.35F;

struct Mixer {
    float music_gain, effects_gain;

    Tune wanted, playing; /* They differ while the old tune fades. */
    int section, section_block;
    int effect_blocks_left[SOUND_COUNT];

    Limiter limiter;
    int16_t ready[BLOCK_FRAMES * MIXER_CHANNELS];
    int ready_frames; /* At the end of `ready`, still to be handed out. */

    Bus music, effects;
    Score score;
};

static void stop_effects(Mixer *mixer)
{
    memset(mixer->effect_blocks_left, 0, sizeof mixer->effect_blocks_left);
    bus_reset(&mixer->effects, EFFECT_ECHO_SECONDS, EFFECT_FEEDBACK);
}

static Mixer *mixer_new(Error *error)
{
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer) {
        error_out_of_memory(error);
        return nullptr;
    }
    stop_effects(mixer);
    mixer_set_volumes(mixer, MIXER_FULL_VOLUME, MIXER_FULL_VOLUME);
    return mixer;
}

Mixer *mixer_load(const char *assets, Error *error)
{
    Mixer *mixer = mixer_new(error);
    if (mixer && score_load(&mixer->score, assets, error))
        return mixer;
    mixer_free(mixer);
    return nullptr;
}

Mixer *mixer_parse(char *text, size_t size, const char *name, Error *error)
{
    Mixer *mixer = mixer_new(error);
    if (mixer && score_parse(&mixer->score, text, size, name, error))
        return mixer;
    mixer_free(mixer);
    return nullptr;
}

void mixer_free(Mixer *mixer)
{
    free(mixer);
}

void mixer_play(Mixer *mixer, Sound sound)
{
    if (mixer->effects_gain > 0)
        mixer->effect_blocks_left[sound] = mixer->score.effects[sound].blocks;
}

void mixer_play_tune(Mixer *mixer, Tune tune)
{
    mixer->wanted = mixer->score.songs[tune].section_count > 0 ? tune : TUNE_NONE;
}

/* Squared, because the ear hears ratios. */
static float gain_from_volume(int volume)
{
    const float share = (float)int_clamp(volume, 0, MIXER_FULL_VOLUME) / MIXER_FULL_VOLUME;
    return share * share;
}

void mixer_set_volumes(Mixer *mixer, int music, int effects)
{
    mixer->music_gain = gain_from_volume(music);
    mixer->effects_gain = gain_from_volume(effects);
}

static bool music_sounds(const Mixer *mixer)
{
    return mixer->music.gain > 0 || (mixer->wanted != TUNE_NONE && mixer->music_gain > 0);
}

static bool effects_sound(const Mixer *mixer)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (mixer->effect_blocks_left[sound] > 0)
            return true;
    return !bus_is_idle(&mixer->effects);
}

/* Nothing is sounding yet, so the tune needs no fade to begin. */
static void begin_wanted_tune(Mixer *mixer)
{
    const Song *song = &mixer->score.songs[mixer->wanted];
    mixer->playing = mixer->wanted;
    mixer->section = mixer->section_block = 0;
    bus_reset(&mixer->music, song->echo, song->feedback);
    mixer->music.gain = mixer->music_gain * song->level;
}

static void render_music(Mixer *mixer, Block *out)
{
    Bus *bus = &mixer->music;
    if (mixer->playing != mixer->wanted && bus->gain == 0)
        begin_wanted_tune(mixer);

    const Song *song = &mixer->score.songs[mixer->playing];
    const Section *section = &song->sections[mixer->section];
    bus_play(bus, section, mixer->section_block++);
    if (mixer->section_block == section->blocks) {
        mixer->section = (mixer->section + 1) % song->section_count;
        mixer->section_block = 0;
    }

    const float gain = mixer->music_gain * song->level;
    if (mixer->playing == mixer->wanted || bus->gain > gain)
        bus_render(bus, gain, song->level * BLOCK_SECONDS / VOLUME_FADE_SECONDS, out);
    else
        bus_render(bus, 0, gain * BLOCK_SECONDS / TUNE_FADE_SECONDS, out);
    if (mixer->playing != mixer->wanted && bus->gain == 0)
        mixer->playing = TUNE_NONE;
}

static void render_effects(Mixer *mixer, Block *out)
{
    Bus *bus = &mixer->effects;
    if (bus_is_idle(bus))
        bus->gain = mixer->effects_gain;
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const Section *effect = &mixer->score.effects[sound];
        if (mixer->effect_blocks_left[sound] > 0)
            bus_play(bus, effect, effect->blocks - mixer->effect_blocks_left[sound]--);
    }
    bus_render(bus, mixer->effects_gain, BLOCK_SECONDS / VOLUME_FADE_SECONDS, out);
    if (bus->gain == 0)
        stop_effects(mixer);
}

static void render_block(Mixer *mixer)
{
    Block block = {};
    if (music_sounds(mixer))
        render_music(mixer, &block);
    if (effects_sound(mixer))
        render_effects(mixer, &block);
    limiter_render(&mixer->limiter, &block, mixer->ready);
    mixer->ready_frames = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *stereo, int frames)
{
    const size_t frame_size = MIXER_CHANNELS * sizeof *stereo;
    while (frames > 0 && !mixer_is_silent(mixer)) {
        if (mixer->ready_frames == 0)
            render_block(mixer);
        const int count = int_min(frames, mixer->ready_frames);
        memcpy(stereo, mixer->ready + (BLOCK_FRAMES - mixer->ready_frames) * MIXER_CHANNELS,
               (size_t)count * frame_size);
        mixer->ready_frames -= count;
        stereo += count * MIXER_CHANNELS;
        frames -= count;
    }
    if (frames > 0)
        memset(stereo, 0, (size_t)frames * frame_size);
}

bool mixer_is_silent(const Mixer *mixer)
{
    return mixer->ready_frames == 0 && mixer->limiter.waiting_peak == 0 && !music_sounds(mixer) &&
           !effects_sound(mixer);
}
