#include "audio/bus.h"

#include "base/numbers.h"

void bus_reset(Bus *bus, float echo_seconds, float feedback)
{
    bus->voice_count = 0;
    echo_reset(&bus->echo, echo_seconds, feedback);
}

/* A voice that has only just begun is judged by how loud it is going to be. */
static float prominence(const Voice *voice)
{
    return voice->age == 0 ? voice->loudness : voice->gain;
}

static void add_voice(Bus *bus, Voice voice)
{
    if (bus->voice_count == COUNT_OF(bus->voices))
        return;
    Voice *quietest = nullptr;
    int kept = 0;
    for (Voice *other = bus->voices; other < bus->voices + bus->voice_count; other++) {
        if (other->stolen)
            continue;
        kept++;
        if (!quietest || prominence(other) < prominence(quietest))
            quietest = other;
    }
    if (kept >= VOICE_LIMIT)
        quietest->stolen = true;
    bus->voices[bus->voice_count++] = voice;
}

static void play_note(Bus *bus, const ScoreTrack *track, const Onset *onset, int pitch)
{
    const float chance = (float)random_real(&bus->random, -1, 1);
    for (int i = 0; i < track->instrument->layer_count; i++) {
        const Timbre *timbre = &track->instrument->layers[i];
        add_voice(bus, voice_start(timbre, (float)pitch + chance * timbre->vary,
                                   (float)onset->strength / 100, onset->length * track->step_blocks,
                                   random_next(&bus->random)));
    }
}

void bus_play(Bus *bus, const Section *section, int block)
{
    for (int i = 0; i < section->track_count; i++) {
        const ScoreTrack *track = &section->tracks[i];
        const int index = block / track->step_blocks;
        if (block % track->step_blocks != 0 || (index >= track->length && !section->chords))
            continue;
        const Onset *onset = &track->steps[index % track->length];
        const Onset *chord = section->chords ? &section->chords[index] : nullptr;
        for (int note = 0; note < onset->count; note++)
            play_note(bus, track, onset, onset_pitch(onset, note, chord) + track->transpose);
    }
}

void bus_render(Bus *bus, float gain, float step, Block *out)
{
    Block sum = {};
    float to_echo[BLOCK_FRAMES] = {};
    for (int i = bus->voice_count - 1; i >= 0; i--)
        if (!voice_render(&bus->voices[i], &sum, to_echo))
            bus->voices[i] = bus->voices[--bus->voice_count];
    echo_render(&bus->echo, to_echo, &sum);

    const float from = bus->gain;
    const float to = fmaxf(from - step, fminf(gain, from + step));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out->left[i] += sum.left[i] * block_ramp(from, to, i);
        out->right[i] += sum.right[i] * block_ramp(from, to, i);
    }
    bus->gain = to;
}

bool bus_is_idle(const Bus *bus)
{
    return bus->voice_count == 0 && bus->echo.ringing == 0;
}
