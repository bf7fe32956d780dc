#include "base/random.h"
#include "recording.h"
#include "support/scratch.h"

#define BAND SOUND_HEADER "layer a 1 sustain=1 release=0.02\n"
#define TUNE BAND "tune title bar=0.5 steps=4\n"

static const char EXAMPLE[] = SOUND_HEADER "layer a 1,0.5 decay=0.5 slide=3 vibrato=1 echo=0.5\n"
                                           "layer a noise ratio=2 vary=1\n"
                                           "effect jump a 0.02 A4 - C#5+E5! .\n"
                                           "tune title bar=0.5 steps=48\n"
                                           "chords c | Am7 - | D/F# |\n"
                                           "notes n | 1 8? Bb3 - |\n"
                                           "| . 3+4 |\n"
                                           "play c a=n a=n:-12\n";

static Recording play_and_free(Mixer *mixer, double seconds)
{
    Recording tape = {};
    mixer_play_tune(mixer, TUNE_TITLE);
    mixer_play(mixer, SOUND_JUMP);
    record(&tape, mixer, frames_in(seconds));
    mixer_free(mixer);
    return tape;
}

TEST(notes_chord_members_and_transpositions_sound_at_their_pitches)
{
    const Recording tape =
        play_and_free(mixer_of(TUNE "chords c | Am | - | D/F# | G7 |\n"
                                    "notes n | C4 Db4 | - . | 3 8 | 4 |\n notes m | 1 |\n chords d "
                                    "| Am |\n play c a=n\n play d a=m:24\n"),
                      2.5);
    const double expected[] = {261.63, 277.18, 277.18, 0, 220, 739.99, 293.66, 293.66, 440, 440};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_between(hertz_of(excerpt(tape, i * 0.25 + 0.05, 0.18)), expected[i] - 0.3,
                       expected[i] + 0.3);
    free(tape.stereo);
}

TEST(chords_are_voiced_close_above_their_bass)
{
    static const struct {
        const char *name;
        uint8_t pitches[ONSET_PITCH_LIMIT];
    } CHORDS[] = {
        {"C", {48, 55, 55, 60, 64}},    {"Bm", {47, 54, 59, 62, 66}},
        {"D/F#", {42, 50, 57, 62, 66}}, {"Bbmaj7", {46, 53, 57, 62, 65}},
        {"Asus", {45, 52, 57, 62, 64}}, {"Em7", {40, 47, 55, 59, 62}},
    };
    for (int i = 0; i < COUNT_OF(CHORDS); i++) {
        Onset step;
        Error error;
        assert_true(notation_parse_chord(&step, CHORDS[i].name, &error));
        assert_memory_equal(step.pitches, CHORDS[i].pitches, ONSET_PITCH_LIMIT);
    }
}

TEST(a_file_as_people_type_it_sounds_the_same)
{
    const Recording clean =
        play_and_free(mixer_of(TUNE "chords c | A |\nnotes n | C#4 E4 |\nplay c a=n\n"), 0.5);
    const Recording typed =
        play_and_free(mixer_of("\xEF\xBB\xBF# mine\r\n\r\n Emberhop-Sound\t1 # ok\r\nLAYER A 1.0 "
                               "Release=.02 sustain=1\r\n"
                               "tune Title steps=4 bar=0.5\r\nchords c a\r\nnotes N\r\n# "
                               "first\r\n\t|c#4\te4||# end\r\nplay C a=n"),
                      0.5);
    assert_memory_equal(clean.stereo, typed.stereo,
                        (size_t)clean.frames * MIXER_CHANNELS * sizeof *clean.stereo);
    free(clean.stereo);
    free(typed.stereo);
}

static void assert_refused(const char *text, const char *message)
{
    Error error;
    assert_null(try_text(text, &error));
    assert_contains(error.text, message);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"", "test.txt:1: the file is empty"},
        {"layer a 1", "test.txt:1: expected 'emberhop-sound 1' first"},
        {"emberhop-sound 2", ":1: this game reads version 1, not '2'"},
        {BAND "sing", ":3: 'sing' is not one of: layer,"},
        {BAND "layer b", ":3: the line ends before the wave"},
        {BAND "layer b saw", ":3: a wave is 'noise' or harmonics"},
        {BAND "layer b 1 attack=0", ":3: attack: expected a number from 0.003"},
        {BAND "layer b 1 level=nan", ":3: level: expected a number"},
        {BAND "layer b 1 level = 1", ":3: expected KEY=NUMBER without spaces"},
        {BAND "layer b 1 colour=1", ":3: 'colour' is not one of: level,"},
        {BAND "layer abcdefghijklmnopqrstuvwx 1", ":3: expected a name of 1 to 23 bytes"},
        {BAND "effect sneeze a 1 A4", ":3: 'sneeze' is not one of: jump,"},
        {BAND "effect jump b 1 A4", ":3: no instrument 'b'"},
        {BAND "effect jump a 1", ":3: the line ends before the notes"},
        {BAND "effect jump a 1 3", ":3: an effect has no chords"},
        {BAND "effect jump a 1 H4", ":3: expected a note from C1 to B8"},
        {BAND "effect jump a 1 A4!!", ":3: expected a note"},
        {BAND "effect jump a 1 A4+", ":3: expected a note"},
        {BAND "notes n | A4 |", ":3: a 'tune' line must come before"},
        {BAND "tune none", ":3: 'none' is not one of: title,"},
        {BAND "tune title steps=2.5", ":3: steps: expected a whole number"},
        {TUNE "tune title", ":4: the tune 'title' is defined twice"},
        {TUNE "| A4 |", ":4: bars must follow"},
        {TUNE "notes | A4 |", ":4: expected a name"},
        {TUNE "notes n | A4 |\n| A4 B4 C5 |", ":5: bar 2: 3 words cannot share 4 steps"},
        {TUNE "notes n | 1 1 1 1 1 1 1 1 |", ":4: bar 1: 8 words cannot share 4 steps"},
        {TUNE "chords c | - |", ":4: bar 1: '-' has nothing before it"},
        {TUNE "chords c | Adim |", ":4: bar 1: expected a chord"},
        {TUNE "chords c | A/ |", ":4: bar 1: expected a chord"},
        {TUNE "notes n\nnotes n", ":5: the pattern 'n' is defined twice"},
        {TUNE "play c", ":4: this tune has no pattern 'c'"},
        {TUNE "chords c\nplay c", ":5: 'c' holds no chords"},
        {TUNE "chords c A\nplay c a=c", ":5: 'c' holds no notes"},
        {TUNE "chords c A\nplay c a", ":5: expected INSTRUMENT=NOTES"},
        {TUNE "chords c A\nnotes n 1\nplay c a=n:99", ":6: expected a whole number from -36"},
        {TUNE "chords c A\nnotes n 1 | 2\nplay c a=n", ":6: a track has more bars"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], CASES[i][1]);
}

TEST(each_limit_is_reached_and_one_more_is_refused)
{
    /* A numbered `item` is followed by its count so far and then by `after`. */
    static const struct {
        const char *start, *item, *after;
        int limit;
        const char *message;
    } LIMITS[] = {
        {SOUND_HEADER, "layer i", " 1\n", INSTRUMENT_LIMIT, "more than 96 instruments"},
        {SOUND_HEADER, "layer a 1\n", nullptr, LAYER_LIMIT, "more than 3 layers"},
        {BAND "layer b 1", ",1", nullptr, 11, "more than 12 harmonics"},
        {BAND, "effect jump a 1 A4\n", nullptr, TRACK_LIMIT, "more than 12 tracks"},
        {BAND "effect jump a 1 A4", "+B4", nullptr, 4, "more than 5 notes"},
        {BAND "effect jump a 0.01", " .", nullptr, STEP_LIMIT, "more than 32768 steps"},
        {BAND "effect jump a 2", " .", nullptr, 300, "more than 600 seconds"},
        {TUNE, "notes n", "\n", PATTERN_LIMIT, "more than 64 patterns"},
        {TUNE "chords c A\n", "play c\n", nullptr, SECTION_LIMIT, "more than 32 'play' lines"},
    };
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        char *text;
        size_t size;
        FILE *file = open_memstream(&text, &size);
        fputs(LIMITS[i].start, file);
        for (int count = 1; count <= LIMITS[i].limit + 1; count++) {
            fputs(LIMITS[i].item, file);
            if (LIMITS[i].after)
                fprintf(file, "%d%s", count, LIMITS[i].after);
            fflush(file);
            if (count == LIMITS[i].limit)
                mixer_free(mixer_of(text));
        }
        fclose(file);
        assert_refused(text, LIMITS[i].message);
        free(text);
    }
}

TEST(a_missing_file_is_named)
{
    const Path folder = scratch_open();
    Error error;
    assert_null(mixer_load(folder.text, &error));
    assert_contains(error.text, "/audio/instruments.txt: No such file");
    scratch_close(&folder);
}

TEST(damaged_text_is_refused_or_plays_without_clipping)
{
    static const char BYTES[] = "0123456789 \n|#-+=:.,/!?\"Ab\xFF";
    Random random = {4};
    int played = 0;
    for (int round = 0; round < 400; round++) {
        char text[sizeof EXAMPLE];
        memcpy(text, EXAMPLE, sizeof text);
        text[random_int(&random, 0, COUNT_OF(text) - 2)] =
            BYTES[random_int(&random, 0, COUNT_OF(BYTES) - 1)];
        Error error;
        Mixer *mixer = mixer_parse(text, sizeof text - 1, "test.txt", &error);
        if (!mixer) {
            assert_contains(error.text, "test.txt:");
            continue;
        }
        const Recording tape = play_and_free(mixer, 0.6);
        assert_between(levels_of(tape).peak, 0, 29205);
        free(tape.stereo);
        played++;
    }
    assert_between(played, 10, 200);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_chord_members_and_transpositions_sound_at_their_pitches),
        cmocka_unit_test(chords_are_voiced_close_above_their_bass),
        cmocka_unit_test(a_file_as_people_type_it_sounds_the_same),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(each_limit_is_reached_and_one_more_is_refused),
        cmocka_unit_test(a_missing_file_is_named),
        cmocka_unit_test(damaged_text_is_refused_or_plays_without_clipping),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
