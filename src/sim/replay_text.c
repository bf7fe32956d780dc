/* A replay as text: a first line with the version, then "key: value" lines. `keys` and `checks`
 * repeat; `end` comes last, so that a file that was cut short is known for one. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "sim/replay.h"

constexpr int HASH_DIGITS = 16;
constexpr int KEYS_LINE_WIDTH = 80;

/* The clues come first, under their own numbers. */
typedef enum {
    FIELD_LEVEL_HASH = CLUE_COUNT,
    FIELD_COYOTE,
    FIELD_BUFFER,
    FIELD_INVINCIBLE,
    FIELD_KEYS,
    FIELD_CHECKS,
    FIELD_END,
    FIELD_COUNT
} ReplayField;

static const char *const FIELD_NAMES[FIELD_COUNT] = {
    "shipped-level", "level",  "level-was-at", "map-level", "treat",  "level-hash",
    "coyote",        "buffer", "invincible",   "keys",      "checks", "end"};

typedef struct {
    Replay *replay;
    int check_count;
    bool seen[FIELD_COUNT];
} Reader;

/* Paths can hold anything, so what a line cannot is written as %XX. */
static void print_clue(FILE *file, const char *text)
{
    for (const char *c = text; *c; c++) {
        const bool outer_space = *c == ' ' && (c == text || !c[1]);
        if ((unsigned char)*c < ' ' || *c == '%' || outer_space)
            fprintf(file, "%%%02X", (unsigned)*c);
        else
            fputc(*c, file);
    }
}

static char *unescape(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++, to++) {
        *to = *from;
        if (*from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to = (char)strtol((char[]){from[1], from[2], '\0'}, nullptr, 16);
            from += 2;
        }
    }
    *to = '\0';
    return text;
}

static void print_replay(FILE *file, const Replay *replay)
{
    fprintf(file, "%s%d", REPLAY_SIGNATURE, REPLAY_VERSION);
    for (Clue clue = 0; clue < CLUE_COUNT; clue++) {
        if (replay->clues[clue]) {
            fprintf(file, "\n%s: ", FIELD_NAMES[clue]);
            print_clue(file, replay->clues[clue]);
        }
    }
    fprintf(file, "\nlevel-hash: %016" PRIx64 "\ncoyote: %d\nbuffer: %d\ninvincible: %s",
            replay->level_hash, replay->rules.coyote_ticks, replay->rules.buffer_ticks,
            replay->rules.invincible ? "yes" : "no");
    for (int i = 0, width = KEYS_LINE_WIDTH; i < replay->script.count; i++) {
        width = width < KEYS_LINE_WIDTH ? width + fprintf(file, " ") : fprintf(file, "\nkeys: ");
        width += script_print_hold(&replay->script, i, file);
    }
    for (int tick = 0, ticks = replay_ticks(replay); tick < ticks; tick += TICKS_PER_SECOND)
        fprintf(file, "\nchecks: %.*s", int_min(ticks - tick, TICKS_PER_SECOND),
                replay->checks + tick);
    fprintf(file, "\nend: %016" PRIx64 "\n", replay->end_hash);
}

bool replay_format(const Replay *replay, Bytes *text, Error *error)
{
    *text = (Bytes){};
    FILE *file = open_memstream(&text->data, &text->size);
    if (!file)
        return error_out_of_memory(error);
    print_replay(file, replay);
    const bool printed = !ferror(file);
    if (fclose(file) == 0 && printed)
        return true;
    bytes_free(text);
    return error_out_of_memory(error);
}

static bool parse_hash(const char *text, Hash *hash, Error *error)
{
    if (strspn(text, "0123456789abcdefABCDEF") != HASH_DIGITS || text[HASH_DIGITS])
        return error_set(error, "expected %d hexadecimal digits, not '%.40s'", HASH_DIGITS, text);
    *hash = strtoull(text, nullptr, 16);
    return true;
}

static bool parse_checks(Reader *reader, const char *text, Error *error)
{
    if (text[strspn(text, REPLAY_CHECK_CHARACTERS)])
        return error_set(error, "the checksums are damaged");
    for (; *text; text++) {
        if (reader->check_count == SCRIPT_TICK_LIMIT)
            return error_set(error, "longer than the limit of %d hours", SCRIPT_HOUR_LIMIT);
        char *checks = array_grow(reader->replay->checks, reader->check_count, sizeof *checks);
        if (!checks)
            return error_out_of_memory(error);
        reader->replay->checks = checks;
        checks[reader->check_count++] = *text;
    }
    return true;
}

static bool parse_field(Reader *reader, int field, char *value, Error *error)
{
    Replay *replay = reader->replay;
    switch (field) {
    case FIELD_LEVEL_HASH:
        return parse_hash(value, &replay->level_hash, error);
    case FIELD_COYOTE:
        return parse_int(value, 0, GRACE_TICK_LIMIT, &replay->rules.coyote_ticks, error);
    case FIELD_BUFFER:
        return parse_int(value, 0, GRACE_TICK_LIMIT, &replay->rules.buffer_ticks, error);
    case FIELD_INVINCIBLE:
        return parse_bool(value, &replay->rules.invincible, error);
    case FIELD_KEYS:
        return script_parse(&replay->script, value, error);
    case FIELD_CHECKS:
        return parse_checks(reader, value, error);
    case FIELD_END:
        return parse_hash(value, &replay->end_hash, error);
    default:
        return replay_set_clue(replay, (Clue)field, unescape(value), error);
    }
}

static bool parse_line(Reader *reader, char *line, Error *error)
{
    if (!*line || *line == ';')
        return true;
    char *colon = strchr(line, ':');
    if (!colon)
        return error_set(error, "expected 'key: value', not '%.40s'", line);
    *colon = '\0';
    int field;
    if (!parse_choice(text_trim(line), FIELD_NAMES, FIELD_COUNT, &field, error))
        return false;
    if (reader->seen[field] && field != FIELD_KEYS && field != FIELD_CHECKS)
        return error_set(error, "'%s' is given twice", FIELD_NAMES[field]);
    reader->seen[field] = true;
    return parse_field(reader, field, text_trim(colon + 1), error);
}

static bool parse_signature(char *line, Error *error)
{
    const size_t length = strlen(REPLAY_SIGNATURE);
    int version;
    if (!line || strncmp(line, REPLAY_SIGNATURE, length) != 0 ||
        !parse_int(line + length, 1, INT32_MAX, &version, error))
        return error_set(error, "not a replay: it does not begin with '%s%d'", REPLAY_SIGNATURE,
                         REPLAY_VERSION);
    return version == REPLAY_VERSION ||
           error_set(error, "a replay of version %d needs a newer game; this one reads version %d",
                     version, REPLAY_VERSION);
}

static bool check_whole(const Reader *reader, Error *error)
{
    if (!reader->seen[FIELD_END])
        return error_set(error, "the replay is cut short: it has no 'end' line");
    if (!reader->seen[FIELD_LEVEL_HASH])
        return error_set(error, "the replay has no 'level-hash' line");
    const int ticks = replay_ticks(reader->replay);
    return reader->check_count == ticks ||
           error_set(error, "the replay has %d ticks of keys but %d checksums", ticks,
                     reader->check_count);
}

bool replay_parse(Replay *replay, Bytes text, const char *name, Error *error)
{
    *replay = (Replay){.rules = STANDARD_RULES};
    Lines lines;
    if (!lines_open(&lines, text.data, text.size, name, error))
        return false;
    Reader reader = {.replay = replay};
    bool good = parse_signature(lines_next(&lines), error);
    for (char *line; good && (line = lines_next(&lines));)
        good = parse_line(&reader, text_trim(line), error);
    if (good && check_whole(&reader, error))
        return true;
    replay_free(replay);
    return error_prefix(error, "%s:%d", name, int_max(1, lines.number));
}
