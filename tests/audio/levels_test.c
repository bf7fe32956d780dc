/* The levels of the game's own tunes and effects. */
#include "base/random.h"
#include "recording.h"

constexpr int MINUS_ONE_DB = 29205;
constexpr int MINUS_SIX_DB = 16422;
constexpr int MINUS_THREE_DB = 23197;

TEST(tunes_are_long_even_and_centred_and_do_not_dip_at_the_loop)
{
    for (Tune tune = TUNE_NONE + 1; tune < TUNE_COUNT; tune++) {
        const double seconds = (double)loop_frames(tune) / MIXER_RATE;
        assert_between(seconds, 45, 90);
        Mixer *mixer = mixer_in("assets");
        mixer_play_tune(mixer, tune);
        Recording tape = {};
        record(&tape, mixer, frames_in(seconds + 1));

        const Levels levels = levels_of(tape);
        assert_between(levels.decibels, -26.5, -24.5);
        assert_between(levels.peak, 0, MINUS_SIX_DB);
        assert_between(levels.offset, -3, 3);
        assert_between(levels_of(excerpt(tape, seconds - 0.25, 0.25)).decibels,
                       levels.decibels - 12, 0);
        assert_between(levels_of(excerpt(tape, seconds, 0.25)).decibels, levels.decibels - 6,
                       levels.decibels + 6);
        free(tape.stereo);
        mixer_free(mixer);
    }
}

static Levels effect_levels(Sound sound)
{
    Mixer *mixer = mixer_in("assets");
    mixer_play(mixer, sound);
    Recording tape = {};
    record(&tape, mixer, frames_in(1));
    const Levels levels = levels_of(tape);
    record_until_silent(&tape, mixer, 3);
    free(tape.stereo);
    mixer_free(mixer);
    return levels;
}

TEST(every_effect_is_heard_and_ends)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Levels levels = effect_levels(sound);
        assert_between(levels.peak, 1000, MINUS_THREE_DB);
        assert_between(levels.offset, -10, 10);
    }
}

TEST(frequent_effects_are_softer_than_a_coin)
{
    static const Sound FREQUENT[] = {SOUND_JUMP,  SOUND_LAND,   SOUND_STEP,     SOUND_SLIDE,
                                     SOUND_CLIMB, SOUND_REWIND, SOUND_MENU_MOVE};
    const double coin = effect_levels(SOUND_COIN).decibels;
    for (int i = 0; i < COUNT_OF(FREQUENT); i++)
        assert_between(effect_levels(FREQUENT[i]).decibels, coin - 25, coin - 3);
}

TEST(every_effect_at_once_over_music_does_not_clip)
{
    Mixer *mixer = mixer_in("assets");
    mixer_play_tune(mixer, TUNE_CHASE);
    Recording tape = {};
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        for (Sound sound = 0; sound < SOUND_COUNT; sound++)
            mixer_play(mixer, sound);
        record(&tape, mixer, random_int(&random, 1, 4000));
    }
    assert_between(levels_of(tape).peak, MINUS_THREE_DB, MINUS_ONE_DB);
    free(tape.stereo);
    mixer_free(mixer);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunes_are_long_even_and_centred_and_do_not_dip_at_the_loop),
        cmocka_unit_test(every_effect_is_heard_and_ends),
        cmocka_unit_test(frequent_effects_are_softer_than_a_coin),
        cmocka_unit_test(every_effect_at_once_over_music_does_not_clip),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
