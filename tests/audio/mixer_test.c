#include "audio/bus.h"
#include "recording.h"

/* Pure tones with the sharpest edges that the format allows, so that any click stands out. */
#define LAYERS                                                                   \
    SOUND_HEADER "layer tone 1 level=0.25 attack=0.003 sustain=1 release=0.02\n" \
                 "layer long 1 level=0.05 sustain=1 release=10\n"                \
                 "layer room 1 level=0.2 decay=0.1 echo=1\n"                     \
                 "layer huge 1 level=1 attack=0.05 sustain=1\n"

#define TOWER(chords)                                    \
    "tune tower bar=0.5 steps=4 echo=0.2 feedback=0.1\n" \
    "chords c " chords "\n notes n | C3 E3 . G3 |\n play c tone=n room=n:12\n"

static const char TONES[] = LAYERS TOWER(
    "| C |") "effect jump tone 0.1 A4 -\n"
             "effect coin long 0.01 A2+E3 C3+G3 D3+B3\n"
             "effect gem room 0.1 A4\n"
             "effect die huge 0.2 A2+E3!\n"
             "tune title bar=8 steps=1\n chords c | C |\n notes n | A3 |\n play c tone=n\n"
             "tune caves bar=8 steps=1\n chords c | C |\n notes n | A4 |\n play c tone=n\n";

typedef struct {
    Mixer *mixer;
    Recording tape;
} Studio;

static Studio studio_open(Tune tune)
{
    const Studio studio = {mixer_of(TONES), {}};
    mixer_play_tune(studio.mixer, tune);
    return studio;
}

static void wait_for(Studio *studio, double seconds)
{
    record(&studio->tape, studio->mixer, frames_in(seconds));
}

/* No test may leave a click on its tape. The corners of a ramp grow with the level, so a very loud
 * tape is judged against its peak: 48 dB below it. */
static void studio_close(Studio *studio)
{
    assert_between(largest_click(studio->tape), 0,
                   int_max(CLICK_LIMIT, levels_of(studio->tape).peak / 250));
    free(studio->tape.stereo);
    mixer_free(studio->mixer);
}

static void assert_same(Recording a, Recording b)
{
    assert_int_equal(a.frames, b.frames);
    assert_memory_equal(a.stereo, b.stereo, (size_t)a.frames * MIXER_CHANNELS * sizeof *a.stereo);
}

TEST(the_click_meter_measures_a_jump)
{
    int16_t stereo[2 * 40] = {};
    for (int i = 41; i < COUNT_OF(stereo); i += 2)
        stereo[i] = 60;
    assert_between(largest_click((Recording){stereo, 40}), 60, 60);
}

TEST(an_effect_plays_once_at_its_pitch_and_level_then_all_is_silent)
{
    Studio studio = studio_open(TUNE_NONE);
    assert_true(mixer_is_silent(studio.mixer));
    mixer_play(studio.mixer, SOUND_JUMP);
    mixer_play(studio.mixer, SOUND_JUMP);
    assert_false(mixer_is_silent(studio.mixer));
    wait_for(&studio, 0.5);
    assert_between(hertz_of(excerpt(studio.tape, 0.01, 0.18)), 439.8, 440.2);
    assert_between(levels_of(studio.tape).peak, 8185, 8192);
    assert_int_equal(levels_of(excerpt(studio.tape, 0.23, 0.25)).peak, 0);
    assert_true(mixer_is_silent(studio.mixer));
    studio_close(&studio);
}

TEST(silence_waits_for_the_echo)
{
    Studio studio = studio_open(TUNE_NONE);
    mixer_play(studio.mixer, SOUND_GEM);
    record_until_silent(&studio.tape, studio.mixer, 2);
    assert_between(levels_of(excerpt(studio.tape, 0.22, 0.1)).peak, 300, 3000);
    studio_close(&studio);
}

TEST(what_a_text_leaves_undefined_is_silent)
{
    Studio studio = studio_open(TUNE_ENDING);
    mixer_play(studio.mixer, SOUND_WIN);
    assert_true(mixer_is_silent(studio.mixer));
    wait_for(&studio, 0.1);
    assert_int_equal(levels_of(studio.tape).peak, 0);
    studio_close(&studio);
}

TEST(neither_the_size_of_renders_nor_asking_for_the_same_tune_changes_a_sample)
{
    Studio whole = studio_open(TUNE_TOWER);
    Studio pieces = studio_open(TUNE_TOWER);
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        record(&pieces.tape, pieces.mixer, random_int(&random, 1, 300));
        mixer_play_tune(pieces.mixer, TUNE_TOWER);
    }
    record(&whole.tape, whole.mixer, pieces.tape.frames);
    assert_same(whole.tape, pieces.tape);
    studio_close(&whole);
    studio_close(&pieces);
}

TEST(a_new_tune_starts_when_the_old_has_faded)
{
    Studio studio = studio_open(TUNE_TITLE);
    wait_for(&studio, 0.2);
    mixer_play_tune(studio.mixer, TUNE_CAVES);
    wait_for(&studio, 1);
    assert_between(hertz_of(excerpt(studio.tape, 0.3, 0.3)), 219.8, 220.2);
    assert_between(levels_of(excerpt(studio.tape, 0.45, 0.1)).peak, 3900, 4300);
    assert_between(hertz_of(excerpt(studio.tape, 0.75, 0.4)), 439.8, 440.2);
    mixer_play_tune(studio.mixer, TUNE_NONE);
    record_until_silent(&studio.tape, studio.mixer, 0.6);
    studio_close(&studio);
}

TEST(half_volume_is_a_quarter_of_the_level_and_zero_is_silence)
{
    Studio studio = studio_open(TUNE_TITLE);
    wait_for(&studio, 0.1);
    mixer_set_volumes(studio.mixer, 50, 0);
    mixer_play(studio.mixer, SOUND_JUMP);
    wait_for(&studio, 0.2);
    assert_between(levels_of(excerpt(studio.tape, 0.15, 0.14)).peak, 2040, 2048);
    mixer_set_volumes(studio.mixer, -5, 0);
    record_until_silent(&studio.tape, studio.mixer, 0.1);
    mixer_set_volumes(studio.mixer, 1000, 0);
    wait_for(&studio, 0.2);
    assert_between(levels_of(excerpt(studio.tape, 0.45, 0.1)).peak, 8185, 8192);
    studio_close(&studio);
}

TEST(a_mixer_muted_from_the_start_makes_no_sound)
{
    Studio studio = studio_open(TUNE_TITLE);
    mixer_play(studio.mixer, SOUND_JUMP);
    mixer_set_volumes(studio.mixer, 0, 0);
    wait_for(&studio, 0.1);
    assert_int_equal(levels_of(studio.tape).peak, 0);
    assert_true(mixer_is_silent(studio.mixer));
    studio_close(&studio);
}

TEST(no_order_of_tune_and_volume_changes_clicks)
{
    static const Tune TUNES[] = {TUNE_NONE, TUNE_TITLE, TUNE_CAVES, TUNE_TOWER};
    Studio studio = studio_open(TUNE_NONE);
    Random random = {2};
    for (int i = 0; i < 150; i++) {
        if (random_int(&random, 0, 1))
            mixer_play_tune(studio.mixer, TUNES[random_int(&random, 0, COUNT_OF(TUNES) - 1)]);
        else
            mixer_set_volumes(studio.mixer, random_int(&random, -40, 140),
                              random_int(&random, -40, 140));
        mixer_play(studio.mixer, SOUND_GEM);
        wait_for(&studio, random_real(&random, 0.001, 0.3));
    }
    studio_close(&studio);
}

TEST(a_new_effect_is_heard_when_every_voice_is_taken)
{
    Studio studio = studio_open(TUNE_NONE);
    for (int i = 0; i < VOICE_LIMIT; i++) {
        mixer_play(studio.mixer, SOUND_COIN);
        wait_for(&studio, 0.037);
    }
    const double start = (double)studio.tape.frames / MIXER_RATE;
    mixer_play(studio.mixer, SOUND_DIE);
    wait_for(&studio, 0.21);
    assert_between(levels_of(excerpt(studio.tape, start + 0.1, 0.1)).decibels, -8, 0);
    studio_close(&studio);
}

TEST(an_overload_is_turned_down_rather_than_clipped)
{
    Studio studio = studio_open(TUNE_TITLE);
    mixer_play(studio.mixer, SOUND_DIE);
    wait_for(&studio, 1.2);
    assert_between(levels_of(studio.tape).peak, 28000, 29200);
    assert_between(levels_of(excerpt(studio.tape, 1, 0.1)).peak, 8185, 8192);
    studio_close(&studio);
}

TEST(notes_and_echoes_carry_over_the_loop)
{
    Studio looped = studio_open(TUNE_TOWER);
    Studio written_out = {mixer_of(LAYERS TOWER("| C | C | C | C |")), {}};
    mixer_play_tune(written_out.mixer, TUNE_TOWER);
    wait_for(&looped, 1.9);
    wait_for(&written_out, 1.9);
    assert_same(looped.tape, written_out.tape);
    studio_close(&looped);
    studio_close(&written_out);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_click_meter_measures_a_jump),
        cmocka_unit_test(an_effect_plays_once_at_its_pitch_and_level_then_all_is_silent),
        cmocka_unit_test(silence_waits_for_the_echo),
        cmocka_unit_test(what_a_text_leaves_undefined_is_silent),
        cmocka_unit_test(neither_the_size_of_renders_nor_asking_for_the_same_tune_changes_a_sample),
        cmocka_unit_test(a_new_tune_starts_when_the_old_has_faded),
        cmocka_unit_test(half_volume_is_a_quarter_of_the_level_and_zero_is_silence),
        cmocka_unit_test(a_mixer_muted_from_the_start_makes_no_sound),
        cmocka_unit_test(no_order_of_tune_and_volume_changes_clicks),
        cmocka_unit_test(a_new_effect_is_heard_when_every_voice_is_taken),
        cmocka_unit_test(an_overload_is_turned_down_rather_than_clipped),
        cmocka_unit_test(notes_and_echoes_carry_over_the_loop),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
