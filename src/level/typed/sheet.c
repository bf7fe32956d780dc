#include "level/typed/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* Room for the tallest grid under the longest header. */
constexpr int LINE_LIMIT = 2 * LEVEL_SIDE_LIMIT;

static const char *first_mark(const Line *line)
{
    return line->text + strspn(line->text, " \t");
}

static bool is_blank(const Line *line)
{
    return !*first_mark(line);
}

static bool is_rule(const Line *line)
{
    const char *mark = first_mark(line);
    const size_t dashes = strspn(mark, "-");
    return dashes >= 3 && !mark[dashes + strspn(mark + dashes, " \t")];
}

static bool has_content(const Line *line)
{
    return !is_blank(line) && !is_rule(line);
}

static bool is_entry(const Line *line)
{
    return isalpha((unsigned char)*first_mark(line)) && strchr(line->text, ':');
}

/* Text copied from a web page has no-break spaces. Between quotes they are meant. */
static void plain_spaces(char *text)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    if (!strstr(text, NO_BREAK_SPACE))
        return;
    char *to = text;
    bool quoted = false;
    for (const char *from = text; *from; from++) {
        quoted ^= *from == '"';
        const bool replaced = !quoted && strncmp(from, NO_BREAK_SPACE, 2) == 0;
        from += replaced;
        *to++ = (char)(replaced ? ' ' : *from);
    }
    *to = '\0';
}

static bool collect_lines(Sheet *sheet, Lines *lines, int *count, Error *error)
{
    for (char *text; (text = lines_next(lines));) {
        plain_spaces(text);
        Line line = {text, (int)strlen(text), lines->number};
        if (line.number > LINE_LIMIT) {
            error_set(error, "past the limit of 131,072 lines, and 65,536 cells on a side");
            return sheet_blame(sheet, &line, 0, error);
        }
        while (line.length > 0 && text[line.length - 1] == ' ')
            text[--line.length] = '\0';
        if (*first_mark(&line) == ';' || (is_blank(&line) && *count == 0))
            continue;
        Line *grown = array_grow(sheet->lines, *count, sizeof line);
        if (!grown)
            return error_out_of_memory(error);
        sheet->lines = grown;
        sheet->lines[(*count)++] = line;
    }
    return true;
}

/* The header ends at the last rule or, without one, after the entries that open the file. */
static int count_header(const Line lines[], int count)
{
    for (int i = count - 1; i >= 0; i--)
        if (is_rule(&lines[i]))
            return i + 1;
    int header = 0;
    for (int i = 0; i < count; i++) {
        if (is_entry(&lines[i]))
            header = i + 1;
        else if (!is_blank(&lines[i]) && i > 0) /* The first line may be a title. */
            break;
    }
    return header;
}

bool sheet_cut(Sheet *sheet, LevelFile *file, Error *error)
{
    *sheet = (Sheet){.path = file->path};
    Lines lines;
    int count = 0;
    if (!lines_open(&lines, file->bytes.data, file->bytes.size, file->path, error) ||
        !collect_lines(sheet, &lines, &count, error))
        return false;

    while (count > 0 && !has_content(&sheet->lines[count - 1]))
        count--;
    int first = count > 0 ? count_header(sheet->lines, count) : 0;
    for (int i = 0; i < first; i++)
        if (has_content(&sheet->lines[i]))
            sheet->lines[sheet->header_count++] = sheet->lines[i];
    while (first < count && is_blank(&sheet->lines[first]))
        first++;
    if (first == count)
        return error_set(error, "%s:%d:1: no grid: a level needs rows of glyphs with a start, 'P'",
                         file->path, int_max(lines.number, 1));
    sheet->rows = sheet->lines + first;
    sheet->row_count = count - first;
    return true;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->lines);
}

bool sheet_blame(const Sheet *sheet, const Line *line, int offset, Error *error)
{
    return error_prefix(error, "%s:%d:%d", sheet->path, line->number,
                        text_column(line->text, line->text + offset));
}

static char *find_glyph(const Sheet *sheet, Cell cell)
{
    const bool typed = cell.y >= 0 && cell.y < sheet->row_count && cell.x >= 0 &&
                       cell.x < sheet->rows[cell.y].length;
    return typed ? &sheet->rows[cell.y].text[cell.x] : nullptr;
}

char sheet_glyph(const Sheet *sheet, Cell cell)
{
    const char *glyph = find_glyph(sheet, cell);
    return (char)(glyph ? toupper((unsigned char)*glyph) : '.');
}

void sheet_erase(Sheet *sheet, Cell cell)
{
    char *glyph = find_glyph(sheet, cell);
    if (glyph)
        *glyph = '.';
}
