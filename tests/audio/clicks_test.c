/* The game's own tunes and effects, with their noise taken out so that a click would show. */
#include <sys/stat.h>

#include "recording.h"
#include "support/scratch.h"

static void copy_without_noise(const Path *folder, const char *stem)
{
    char name[64];
    snprintf(name, sizeof name, "audio/%s.txt", stem);
    Path path;
    Bytes bytes;
    Error error;
    assert_true(path_join(&path, "assets", name, &error));
    assert_true(file_read(&bytes, path.text, 1, &error));
    for (char *at; (at = strstr(bytes.data, "noise"));)
        memset(at, '0', strlen("noise"));
    scratch_write(folder, name, bytes.data);
    bytes_free(&bytes);
}

static Mixer *mixer_without_noise()
{
    const Path folder = scratch_open();
    Path audio;
    Error error;
    assert_true(path_join(&audio, folder.text, "audio", &error));
    assert_int_equal(mkdir(audio.text, 0700), 0);
    copy_without_noise(&folder, "instruments");
    copy_without_noise(&folder, "effects");
    for (Tune tune = TUNE_NONE + 1; tune < TUNE_COUNT; tune++)
        copy_without_noise(&folder, TUNE_NAMES[tune]);
    Mixer *mixer = mixer_in(folder.text);
    scratch_close(&folder);
    return mixer;
}

/* Each recording opens with the fade of the tune before. */
TEST(no_tune_clicks_from_its_start_to_past_its_loop)
{
    Mixer *mixer = mixer_without_noise();
    for (Tune tune = TUNE_NONE + 1; tune < TUNE_COUNT; tune++) {
        Recording tape = {};
        mixer_play_tune(mixer, tune);
        record(&tape, mixer, loop_frames(tune) + frames_in(2));
        assert_between(largest_click(tape), 0, CLICK_LIMIT);
        free(tape.stereo);
    }
    mixer_free(mixer);
}

TEST(no_effect_clicks)
{
    Mixer *mixer = mixer_without_noise();
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Recording tape = {};
        record(&tape, mixer, BLOCK_FRAMES);
        mixer_play(mixer, sound);
        record_until_silent(&tape, mixer, 4);
        assert_between(largest_click(tape), 0, CLICK_LIMIT);
        free(tape.stereo);
    }
    mixer_free(mixer);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_tune_clicks_from_its_start_to_past_its_loop),
        cmocka_unit_test(no_effect_clicks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
