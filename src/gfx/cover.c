#include "gfx/cover.h"

#include <stdlib.h>
#include <string.h>

constexpr int WORD_BITS = 64;
constexpr int LEAST_GAP = 4; /* Fewer hidden rows than this are not worth going round. */

void cover_free(Cover *cover)
{
    free(cover->words);
}

static size_t column_at(const Cover *cover, int x)
{
    return (unsigned)(x + cover->overhang) / COLUMN_WIDTH;
}

bool cover_begin(Cover *cover, const Frame *frame)
{
    cover->width = frame->width;
    cover->overhang = (int)((uintptr_t)frame->pixels / sizeof(Colour) % COLUMN_WIDTH);
    cover->column_words = (size_t)frame->height / WORD_BITS + 1;
    const size_t count = (column_at(cover, frame->width - 1) + 1) * cover->column_words;
    if (count > cover->capacity) {
        uint64_t *words = realloc(cover->words, count * sizeof *words);
        if (!words)
            return false;
        cover->words = words;
        cover->capacity = count;
    }
    memset(cover->words, 0, count * sizeof(uint64_t));
    return true;
}

void cover_hide(Cover *cover, ScreenRect wall)
{
    const int right = wall.x + wall.w;
    const size_t first = wall.x == 0 ? 0 : column_at(cover, wall.x - 1) + 1;
    const size_t end =
        right == cover->width ? column_at(cover, right - 1) + 1 : column_at(cover, right);
    const size_t stride = cover->column_words;
    const unsigned bottom = (unsigned)(wall.y + wall.h);
    for (unsigned y = (unsigned)wall.y, next; first < end && y < bottom; y = next) {
        next = (y | (WORD_BITS - 1)) + 1;
        const uint64_t bits =
            UINT64_MAX << y % WORD_BITS & UINT64_MAX >> (next > bottom ? next - bottom : 0);
        for (size_t column = first; column < end; column++)
            cover->words[column * stride + y / WORD_BITS] |= bits;
    }
}

/* The first of `rows` that is `hidden`, or that is not; failing that, their bottom. */
static inline int first_row(const uint64_t *column, Rows rows, bool hidden)
{
    for (unsigned y = (unsigned)rows.top; (int)y < rows.bottom; y = (y | (WORD_BITS - 1)) + 1) {
        const uint64_t word = column[y / WORD_BITS];
        const uint64_t found = (hidden ? word : ~word) >> y % WORD_BITS;
        if (found)
            return int_min((int)y + __builtin_ctzll(found), rows.bottom);
    }
    return rows.bottom;
}

Rows cover_first_open(const Cover *cover, int x, Rows rows)
{
    const uint64_t *column = cover->words + column_at(cover, x) * cover->column_words;
    const int top = first_row(column, rows, false);
    Rows open = {top, top};
    for (int y = top; y < rows.bottom && y - open.bottom < LEAST_GAP;) {
        open.bottom = first_row(column, (Rows){y, rows.bottom}, true);
        y = first_row(column, (Rows){open.bottom, rows.bottom}, false);
    }
    return open;
}
