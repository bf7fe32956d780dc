#include <ctype.h>
#include <string.h>

#include "audio/block.h"
#include "audio/knobs.h"
#include "audio/score.h"
#include "base/text.h"

constexpr int TRANSPOSE_LIMIT = 36;
constexpr int SECTION_SECONDS_LIMIT = 600;

static const char FORMAT[] = "emberhop-sound";
static const char VERSION[] = "1";
constexpr double SHORTEST_STEP = 0.01;
constexpr double LONGEST_STEP = 2;

static const Knob SONG_KNOBS[] = {
    {"bar", offsetof(Song, bar), 0.5, 10},
    {"steps", offsetof(Song, steps), 1, BAR_STEP_LIMIT},
    {"level", offsetof(Song, level), 0.1, 4},
    {"echo", offsetof(Song, echo), 0.05, 0.7},
    {"feedback", offsetof(Song, feedback), 0, 0.8},
};

typedef struct {
    Score *score;
    Error *error;
    Song *song; /* The latest "tune", to which the patterns belong. */
    int pattern_count;
    const char *pattern_names[PATTERN_LIMIT];
    Pattern patterns[PATTERN_LIMIT];
    Pattern *open; /* What a line that starts with "|" continues. */
} Reader;

static Instrument *find_instrument(Score *score, const char *name, Error *error)
{
    for (int i = 0; i < score->instrument_count; i++)
        if (text_same(score->instruments[i].name, name))
            return &score->instruments[i];
    error_set(error, "no instrument '%.40s' is defined before this line", name);
    return nullptr;
}

static const Pattern *find_pattern(const Reader *reader, const char *name)
{
    for (int i = 0; i < reader->pattern_count; i++)
        if (text_same(reader->pattern_names[i], name))
            return &reader->patterns[i];
    error_set(reader->error, "this tune has no pattern '%.40s' before this line", name);
    return nullptr;
}

static const char *expect_name(char **rest, Error *error)
{
    const char *name = word_expect(rest, "the name", error);
    if (name && (!*name || strlen(name) >= NAME_SIZE || strpbrk(name, "|=:"))) {
        error_set(error, "expected a name of 1 to %d bytes without | = or :, not '%.40s'",
                  NAME_SIZE - 1, name);
        return nullptr;
    }
    return name;
}

static bool expect_choice(char **rest, const char *const names[], int count, int *index,
                          Error *error)
{
    const char *name = word_expect(rest, "the name", error);
    return name && parse_choice(name, names, count, index, error);
}

static bool add_track(Section *section, ScoreTrack track, Error *error)
{
    if (section->track_count == TRACK_LIMIT)
        return error_set(error, "more than %d tracks at once", TRACK_LIMIT);
    section->tracks[section->track_count++] = track;
    section->blocks = int_max(section->blocks, track.length * track.step_blocks);
    return true;
}

static bool check_length(const Section *section, Error *error)
{
    return section->blocks <= blocks_from_seconds(SECTION_SECONDS_LIMIT) ||
           error_set(error, "this lasts more than %d seconds", SECTION_SECONDS_LIMIT);
}

/* layer INSTRUMENT WAVE KEY=NUMBER... */
static bool read_layer(Reader *reader, char *rest)
{
    Score *score = reader->score;
    const char *name = expect_name(&rest, reader->error);
    if (!name)
        return false;
    Instrument *instrument = find_instrument(score, name, reader->error);
    if (!instrument) {
        if (score->instrument_count == INSTRUMENT_LIMIT)
            return error_set(reader->error, "more than %d instruments", INSTRUMENT_LIMIT);
        instrument = &score->instruments[score->instrument_count++];
        memcpy(instrument->name, name, strlen(name) + 1);
    }
    if (instrument->layer_count == LAYER_LIMIT)
        return error_set(reader->error, "'%s' has more than %d layers", name, LAYER_LIMIT);
    return timbre_parse(&instrument->layers[instrument->layer_count++], rest, reader->error);
}

/* effect NAME INSTRUMENT SECONDS WORD... */
static bool read_effect(Reader *reader, char *rest)
{
    Score *score = reader->score;
    Error *error = reader->error;
    int sound;
    if (!expect_choice(&rest, SOUND_NAMES, SOUND_COUNT, &sound, error))
        return false;
    const char *name = word_expect(&rest, "the instrument", error);
    const Instrument *instrument = name ? find_instrument(score, name, error) : nullptr;
    const char *step = instrument ? word_expect(&rest, "the seconds of a step", error) : nullptr;
    double seconds;
    if (!step || !parse_real(step, SHORTEST_STEP, LONGEST_STEP, &seconds, error))
        return false;

    Pattern pattern = pattern_begin(&score->pool, false);
    for (const char *word; (word = text_next_word(&rest));)
        if (!pattern_add_word(&pattern, &score->pool, word, 1, error))
            return false;
    if (pattern.length == 0)
        return error_set(error, "the line ends before the notes");
    if (pattern.follows_chords)
        return error_set(error, "an effect has no chords: name its notes, such as D4");
    const ScoreTrack track = {instrument, pattern.steps, pattern.length,
                              blocks_from_seconds((float)seconds), 0};
    return add_track(&score->effects[sound], track, error) &&
           check_length(&score->effects[sound], error);
}

/* tune NAME KEY=NUMBER... */
static bool read_tune(Reader *reader, char *rest)
{
    constexpr int FIRST = TUNE_NONE + 1;
    int index;
    if (!expect_choice(&rest, TUNE_NAMES + FIRST, TUNE_COUNT - FIRST, &index, reader->error))
        return false;
    Song *song = &reader->score->songs[FIRST + index];
    if (song->bar > 0)
        return error_set(reader->error, "the tune '%s' is defined twice",
                         TUNE_NAMES[FIRST + index]);
    *song = (Song){.bar = 2, .steps = 8, .level = 1, .echo = 0.3F, .feedback = 0.4F};
    reader->song = song;
    reader->pattern_count = 0;
    return knobs_parse(song, SONG_KNOBS, COUNT_OF(SONG_KNOBS), rest, reader->error) &&
           (song->steps == floorf(song->steps) ||
            error_set(reader->error, "steps: expected a whole number"));
}

static bool in_tune(const Reader *reader)
{
    return reader->song || error_set(reader->error, "a 'tune' line must come before this one");
}

/* | WORD... | WORD... */
static bool read_bars(Reader *reader, char *rest)
{
    if (!reader->open)
        return error_set(reader->error, "bars must follow a 'notes' or 'chords' line");
    return pattern_add_bars(reader->open, &reader->score->pool, rest, (int)reader->song->steps,
                            reader->error);
}

static bool read_pattern(Reader *reader, char *rest, bool is_chords)
{
    const char *name = in_tune(reader) ? expect_name(&rest, reader->error) : nullptr;
    if (!name)
        return false;
    if (find_pattern(reader, name))
        return error_set(reader->error, "the pattern '%s' is defined twice", name);
    if (reader->pattern_count == PATTERN_LIMIT)
        return error_set(reader->error, "more than %d patterns in a tune", PATTERN_LIMIT);
    reader->pattern_names[reader->pattern_count] = name;
    reader->open = &reader->patterns[reader->pattern_count++];
    *reader->open = pattern_begin(&reader->score->pool, is_chords);
    return read_bars(reader, rest);
}

/* notes NAME BARS */
static bool read_notes(Reader *reader, char *rest)
{
    return read_pattern(reader, rest, false);
}

/* chords NAME BARS */
static bool read_chords(Reader *reader, char *rest)
{
    return read_pattern(reader, rest, true);
}

static const Pattern *expect_pattern(const Reader *reader, const char *name, bool is_chords)
{
    const Pattern *pattern = find_pattern(reader, name);
    if (pattern && (pattern->is_chords != is_chords || pattern->length == 0)) {
        error_set(reader->error, "'%s' holds no %s", name, is_chords ? "chords" : "notes");
        return nullptr;
    }
    return pattern;
}

/* INSTRUMENT=NOTES or INSTRUMENT=NOTES:SEMITONES */
static bool read_track(Reader *reader, Section *section, char *word, int step_blocks)
{
    Error *error = reader->error;
    char *name = word_split(word, '=');
    if (!name)
        return error_set(error, "expected INSTRUMENT=NOTES, not '%.40s'", word);
    const char *semitones = word_split(name, ':');
    const Instrument *instrument = find_instrument(reader->score, word, error);
    const Pattern *pattern = instrument ? expect_pattern(reader, name, false) : nullptr;
    if (!pattern)
        return false;
    ScoreTrack track = {instrument, pattern->steps, pattern->length, step_blocks, 0};
    if (semitones &&
        !parse_int(semitones, -TRANSPOSE_LIMIT, TRANSPOSE_LIMIT, &track.transpose, error))
        return false;
    return add_track(section, track, error);
}

/* play CHORDS TRACK... */
static bool read_play(Reader *reader, char *rest)
{
    const char *name = in_tune(reader) ? expect_name(&rest, reader->error) : nullptr;
    const Pattern *chords = name ? expect_pattern(reader, name, true) : nullptr;
    if (!chords)
        return false;
    Song *song = reader->song;
    if (song->section_count == SECTION_LIMIT)
        return error_set(reader->error, "more than %d 'play' lines in a tune", SECTION_LIMIT);

    const int step_blocks = blocks_from_seconds(song->bar / song->steps);
    Section *section = &song->sections[song->section_count++];
    *section = (Section){.blocks = chords->length * step_blocks, .chords = chords->steps};
    if (!check_length(section, reader->error))
        return false;
    for (char *word; (word = text_next_word(&rest));)
        if (!read_track(reader, section, word, step_blocks))
            return false;
    return section->blocks == chords->length * step_blocks ||
           error_set(reader->error, "a track has more bars than the chords '%s'", name);
}

static bool read_statement(Reader *reader, char *line)
{
    static const char *const KEYWORDS[] = {"layer", "effect", "tune", "notes", "chords", "play"};
    static bool (*const READERS[])(Reader *, char *) = {read_layer, read_effect, read_tune,
                                                        read_notes, read_chords, read_play};
    if (*line == '|')
        return read_bars(reader, line);
    reader->open = nullptr;
    int index;
    return expect_choice(&line, KEYWORDS, COUNT_OF(KEYWORDS), &index, reader->error) &&
           READERS[index](reader, line);
}

static bool read_version(char *line, Error *error)
{
    const char *format = text_next_word(&line);
    if (!text_same(format, FORMAT))
        return error_set(error, "expected '%s %s' first", FORMAT, VERSION);
    const char *version = text_trim(line);
    return !strcmp(version, VERSION) ||
           error_set(error, "this game reads version %s, not '%.40s'", VERSION, version);
}

/* A "#" within a word is a sharp. */
static char *without_comment(char *line)
{
    for (char *at = line; (at = strchr(at, '#')); at++) {
        if (at == line || isblank((unsigned char)at[-1]) || at[-1] == '|') {
            *at = '\0';
            break;
        }
    }
    return text_trim(line);
}

bool score_parse(Score *score, char *text, size_t size, const char *name, Error *error)
{
    Lines lines;
    if (!lines_open(&lines, text, size, name, error))
        return false;
    Reader reader = {.score = score, .error = error};
    bool begun = false;
    for (char *line; (line = lines_next(&lines));) {
        line = without_comment(line);
        if (!*line)
            continue;
        if (!(begun ? read_statement(&reader, line) : read_version(line, error)))
            return error_prefix(error, "%s:%d", name, lines.number);
        begun = true;
    }
    return begun || error_set(error, "%s:1: the file is empty", name);
}
