#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

bool lines_open(Lines *lines, char *text, size_t size, const char *name, Error *error)
{
    const size_t length = strlen(text);
    const size_t mark = strlen(BYTE_ORDER_MARK);
    *lines = (Lines){strncmp(text, BYTE_ORDER_MARK, mark) ? text : text + mark, 0};
    if (length == size)
        return true;

    const char *line = text;
    int number = 1;
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        number++;
    return error_set(error, "%s:%d:%d: a zero byte: the file is UTF-16 or binary; save it as UTF-8",
                     name, number, text_column(line, text + length));
}

char *lines_next(Lines *lines)
{
    char *line = lines->rest;
    if (!*line)
        return nullptr;
    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    *end = '\0';
    return line;
}

char *text_next_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    if (!*word)
        return nullptr;
    char *from = word;
    char *to = word;
    for (bool quoted = false; *from && (quoted || !isblank((unsigned char)*from)); from++) {
        if (*from == '"')
            quoted = !quoted;
        else
            *to++ = *from;
    }
    *rest = from + (*from != '\0');
    *to = '\0';
    return word;
}

char *text_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && isblank((unsigned char)text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

static int folded(char c)
{
    return c == '_' || c == ' ' ? '-' : tolower((unsigned char)c);
}

bool text_same(const char *a, const char *b)
{
    for (; folded(*a) == folded(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool text_copy(char *to, size_t size, const char *text, Error *error)
{
    const size_t length = strlen(text);
    if (length >= size)
        return error_set(error, "longer than the limit of %zu bytes", size - 1);
    memcpy(to, text, length + 1);
    return true;
}

int text_column(const char *line, const char *at)
{
    int column = 1;
    for (; line < at; line++)
        column += !continues_character(*line);
    return column;
}

unsigned text_next_character(const char **text)
{
    constexpr int REPLACEMENT = 0xFFFD;
    const unsigned lead = (unsigned char)*(*text)++;
    if (lead < 0xC0)
        return lead < 0x80 ? lead : REPLACEMENT;
    int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    unsigned character = lead & (0x3FU >> more);
    for (; more > 0 && continues_character(**text); more--)
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    return more ? REPLACEMENT : character;
}

/* Reads a number and the blanks after it. Returns where they end, or nullptr. */
static const char *read_number(const char *text, double low, double high, double *value)
{
    char *end;
    const double number = strtod(text, &end);
    if (end == text || !(number >= low && number <= high))
        return nullptr;
    *value = number;
    return end + strspn(end, BLANKS);
}

bool parse_real(const char *text, double low, double high, double *value, Error *error)
{
    const char *end = read_number(text, low, high, value);
    return (end && !*end) ||
           error_set(error, "expected a number from %g to %g, not '%.40s'", low, high, text);
}

bool parse_int(const char *text, int low, int high, int *value, Error *error)
{
    double number = 0;
    if (!parse_real(text, low, high, &number, error) || number != floor(number))
        return error_set(error, "expected a whole number from %d to %d, not '%.40s'", low, high,
                         text);
    *value = (int)number;
    return true;
}

bool parse_bool(const char *text, bool *value, Error *error)
{
    static const char *const NAMES[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int index = 0;
    if (!parse_choice(text, NAMES, COUNT_OF(NAMES), &index, error))
        return error_set(error, "expected yes or no, not '%.40s'", text);
    *value = index % 2;
    return true;
}

bool parse_pair(const char *text, double limit, WorldPoint *value, Error *error)
{
    /* Split first, or strtod would read "0x4" as hexadecimal. */
    const size_t split = strcspn(text, ",xX");
    char first[32];
    snprintf(first, sizeof first, "%.*s", (int)(split < sizeof first ? split : 0), text);
    return (text[split] && parse_real(first, -limit, limit, &value->x, error) &&
            parse_real(text + split + 1, -limit, limit, &value->y, error)) ||
           error_set(error, "expected two numbers up to %.0f, such as 3,4, not '%.40s'", limit,
                     text);
}

bool parse_choice(const char *text, const char *const names[], int count, int *index, Error *error)
{
    for (int i = 0; i < count; i++) {
        if (text_same(text, names[i])) {
            *index = i;
            return true;
        }
    }
    char list[sizeof error->text / 2] = "";
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", names[i]);
    }
    return error_set(error, "'%.40s' is not one of: %s", text, list);
}
