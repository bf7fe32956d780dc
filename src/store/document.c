#include "store/document.h"

#include <limits.h>

#include "base/text.h"

static const char GAME[] = "emberhop";
static const char LAST_LINE[] = "end";

bool document_number(char **rest, int high, int *number, Error *error)
{
    const char *word = text_next_word(rest);
    return parse_int(word ? word : "", 0, high, number, error);
}

static bool take_word(char **rest, const char *wanted)
{
    const char *word = text_next_word(rest);
    return word && text_same(word, wanted);
}

static bool read_heading(const DocumentFormat *format, char *line, Error *error)
{
    int version = 0;
    if (!line || !take_word(&line, GAME) || !take_word(&line, format->kind) ||
        !document_number(&line, INT_MAX, &version, error) || version == 0)
        return error_set(error, "damaged: expected '%s %s %d'", GAME, format->kind,
                         format->version);
    return version <= format->version ||
           error_set(error, "written by a newer Emberhop (version %d)", version);
}

static bool read_body(const DocumentFormat *format, void *value, Lines *lines, Error *error)
{
    bool ended = false;
    for (char *line; (line = lines_next(lines));) {
        const char *keyword = text_next_word(&line);
        if (!keyword)
            continue;
        if (ended)
            return error_set(error, "damaged: a line follows '%s'", LAST_LINE);
        ended = text_same(keyword, LAST_LINE);
        if (!ended && !format->read_line(value, keyword, text_trim(line), error))
            return error_prefix(error, "damaged");
    }
    return ended || error_set(error, "damaged: it is cut short");
}

bool document_parse(const DocumentFormat *format, void *value, Bytes text, const char *name,
                    Error *error)
{
    Lines lines;
    if (!lines_open(&lines, text.data, text.size, name, error))
        return false;
    return (read_heading(format, lines_next(&lines), error) &&
            read_body(format, value, &lines, error)) ||
           error_prefix(error, "%s:%d", name, int_max(lines.number, 1));
}

bool document_format(const DocumentFormat *format, const void *value, Bytes *text, Error *error)
{
    FILE *file = open_memstream(&text->data, &text->size);
    if (!file)
        return error_out_of_memory(error);
    fprintf(file, "%s %s %d\n", GAME, format->kind, format->version);
    format->print_lines(value, file);
    fprintf(file, "%s\n", LAST_LINE);
    const bool printed = !ferror(file);
    return (fclose(file) == 0 && printed) || error_out_of_memory(error);
}
