#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>

#include "platform/subsystem.h"

constexpr int BUFFER_FRAMES = 512; /* 12 ms: less than a tick. */

struct Speaker {
    Mixer *mixer;
    SDL_AudioDeviceID device; /* 0 if there is none. */
    bool sought, playing;
};

static void SDLCALL fill_buffer(void *mixer, Uint8 *buffer, int bytes)
{
    mixer_render(mixer, (void *)buffer, bytes / (MIXER_CHANNELS * (int)sizeof(int16_t)));
}

static SDL_AudioDeviceID open_device(Mixer *mixer)
{
    if (!subsystem_start(SDL_INIT_AUDIO))
        return 0;
    const SDL_AudioSpec format = {.freq = MIXER_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = MIXER_CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = mixer};
    const int saved = chatter_mute();
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    chatter_restore(saved);
    if (!device)
        subsystem_stop(SDL_INIT_AUDIO);
    return device;
}

Speaker *speaker_open(const char *assets, Error *error)
{
    Mixer *mixer = mixer_load(assets, error);
    if (!mixer)
        return nullptr;
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) {
        mixer_free(mixer);
        error_out_of_memory(error);
        return nullptr;
    }
    *speaker = (Speaker){.mixer = mixer};
    return speaker;
}

void speaker_connect(Speaker *speaker)
{
    if (!speaker || speaker->sought)
        return;
    speaker->sought = true;
    speaker->device = open_device(speaker->mixer);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        subsystem_stop(SDL_INIT_AUDIO);
    }
    mixer_free(speaker->mixer);
    free(speaker);
}

/* Takes the mixer from the sound thread. False if there is nothing to play on. */
static bool borrow_mixer(Speaker *speaker)
{
    if (!speaker || !speaker->device)
        return false;
    SDL_LockAudioDevice(speaker->device);
    return true;
}

static void return_mixer(Speaker *speaker)
{
    const bool audible = !mixer_is_silent(speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
    if (audible != speaker->playing)
        SDL_PauseAudioDevice(speaker->device, !audible);
    speaker->playing = audible;
}

void speaker_play(Speaker *speaker, Sound sound)
{
    if (borrow_mixer(speaker)) {
        mixer_play(speaker->mixer, sound);
        return_mixer(speaker);
    }
}

void speaker_play_tune(Speaker *speaker, Tune tune)
{
    if (borrow_mixer(speaker)) {
        mixer_play_tune(speaker->mixer, tune);
        return_mixer(speaker);
    }
}

void speaker_set_volumes(Speaker *speaker, int music, int effects)
{
    if (borrow_mixer(speaker)) {
        mixer_set_volumes(speaker->mixer, music, effects);
        return_mixer(speaker);
    }
}

void speaker_rest(Speaker *speaker)
{
    if (borrow_mixer(speaker))
        return_mixer(speaker);
}
