#include "level/typed/header.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"
#include "level/typed/place.h"

constexpr int ENTRY_LIMIT = 2000;
constexpr int SETTING_LIMIT = 100;
constexpr int HEADER_LINE_LIMIT = 10000;

/* A copy of a line, cut at its colon. */
typedef struct {
    char text[ENTRY_LIMIT + 1];
    char *key, *value; /* `value` is nullptr if there is no colon. */
} Entry;

/* A semicolon after a blank, outside quotes, starts a comment. */
static void cut_comment(char *value)
{
    bool quoted = false;
    for (char *c = value; *c; c++) {
        quoted ^= *c == '"';
        if (!quoted && isblank((unsigned char)c[0]) && c[1] == ';')
            c[1] = '\0';
    }
}

static bool entry_cut(Entry *entry, const Sheet *sheet, const Line *line, Error *error)
{
    if (line->length > ENTRY_LIMIT) {
        error_set(error, "a header line is longer than the limit of %d bytes", ENTRY_LIMIT);
        sheet_blame(sheet, line, 0, error);
        return false;
    }
    memcpy(entry->text, line->text, (size_t)line->length + 1);
    char *colon = strchr(entry->text, ':');
    entry->value = nullptr;
    if (colon) {
        *colon = '\0';
        cut_comment(colon + 1);
        entry->value = text_trim(colon + 1);
    }
    entry->key = text_trim(entry->text);
    return true;
}

static bool is_placement(const Entry *entry)
{
    return entry->value && level_can_place(entry->key) && !level_has_setting(entry->key);
}

static bool is_key(const char *word)
{
    return level_has_setting(word) || level_can_place(word);
}

/* Dots or lone letters, and no word. Such a line is above a rule because a ledge was typed with
 * dashes, and to take it for a title would drop the top of the level unseen. */
static bool looks_like_row(const char *text)
{
    int marks = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c > SCHAR_MAX || isdigit(*c) || (isalpha(*c) && isalpha(c[1]) && *c != c[1]))
            return false;
        marks += *c == '.' || isalpha(*c);
    }
    return marks > 1;
}

/* "Coin rush" and "Level 1: Dusk" are titles; "cell 8" and "nmae: Dusk" are slips to report. */
static bool is_title(const Entry *entry)
{
    const char *key = entry->key;
    const bool lower_case = islower((unsigned char)key[0]);
    if (entry->value)
        return !is_key(key) && (text_same(key, "title") || (!lower_case && strchr(key, ' ')));
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(key, " \t="), key);
    return !lower_case || !is_key(word);
}

/* Two values for one key are ambiguous. */
static bool check_unrepeated(const Sheet *sheet, const Line *const earlier[], int count,
                             const Entry *entry, Error *error)
{
    for (int i = 0; i < count; i++) {
        Entry other;
        if (entry_cut(&other, sheet, earlier[i], error) && other.value &&
            text_same(other.key, entry->key) && !text_same(other.value, entry->value))
            return error_set(error, "'%s' is already set on line %d", entry->key,
                             earlier[i]->number);
    }
    return true;
}

bool header_read_settings(Level *level, const Sheet *sheet, Error *error)
{
    if (sheet->header_count > HEADER_LINE_LIMIT) {
        error_set(error, "the header is longer than the limit of %d lines", HEADER_LINE_LIMIT);
        return sheet_blame(sheet, &sheet->lines[HEADER_LINE_LIMIT], 0, error);
    }
    const Line *settings[SETTING_LIMIT];
    int count = 0;
    bool in_title = true;
    for (int i = 0; i < sheet->header_count; i++) {
        const Line *line = &sheet->lines[i];
        Entry entry;
        if (!entry_cut(&entry, sheet, line, error))
            return false;
        const bool is_row = !entry.value && looks_like_row(entry.key);
        in_title = in_title && !is_row && is_title(&entry);
        if (in_title || is_placement(&entry))
            continue;

        const char *fault = entry.key;
        if (is_row) {
            error_set(
                error,
                "a row of the grid stands above the '---' that ends the header; a ledge is '='");
        } else if (!entry.value) {
            error_set(error, "expected 'key: value', or '---' before the grid");
        } else if (count == SETTING_LIMIT) {
            error_set(error, "more than the limit of %d settings", SETTING_LIMIT);
        } else if (check_unrepeated(sheet, settings, count, &entry, error)) {
            settings[count++] = line;
            if (level_set(level, entry.key, entry.value, error))
                continue;
            fault = level_has_setting(entry.key) ? entry.value : entry.key;
        }
        return sheet_blame(sheet, line, (int)(fault - entry.text), error);
    }
    return true;
}

bool header_read_placements(Level *level, const Sheet *sheet, Error *error)
{
    const int glyph_things = level->thing_count;
    for (int i = 0; i < sheet->header_count; i++) {
        const Line *line = &sheet->lines[i];
        Entry entry;
        if (!entry_cut(&entry, sheet, line, error))
            return false;
        if (is_placement(&entry) && !place_read(level, glyph_things, entry.key, entry.value, error))
            return sheet_blame(sheet, line, (int)(entry.value - entry.text), error);
    }
    return true;
}
