#include "view/scenery/index.h"

#include <math.h>
#include <stdlib.h>

/* Class n is 2^n on a side. */
constexpr int FIRST_CLASS = 4;
constexpr int LAST_CLASS = 30;
constexpr int BAND_LIMIT = 1 << 28;

static int band_of(double y, int size_class)
{
    return (int)real_clamp(floor(ldexp(y, -size_class)), -BAND_LIMIT, BAND_LIMIT);
}

void rect_index_add(RectIndex *index, int id, WorldRect rect)
{
    int size_class = FIRST_CLASS;
    while (size_class < LAST_CLASS && fmax(rect.w, rect.h) > 1 << size_class)
        size_class++;
    index->size_classes |= 1U << size_class;
    index->entries[index->count++] =
        (IndexEntry){size_class, band_of(rect.y, size_class), id, (float)rect.x};
}

static int compare_entries(const void *a, const void *b)
{
    const IndexEntry *first = a;
    const IndexEntry *second = b;
    if (first->size_class != second->size_class)
        return first->size_class - second->size_class;
    if (first->band != second->band)
        return first->band - second->band;
    return (first->left > second->left) - (first->left < second->left);
}

void rect_index_sort(RectIndex *index)
{
    qsort(index->entries, (size_t)index->count, sizeof *index->entries, compare_entries);
}

static int first_from(const RectIndex *index, IndexEntry key)
{
    int low = 0;
    for (int high = index->count; low < high;) {
        const int middle = (low + high) / 2;
        if (compare_entries(&index->entries[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int compare_ids(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int rect_index_find(const RectIndex *index, WorldRect area, int ids[])
{
    int count = 0;
    for (int size_class = FIRST_CLASS; size_class <= LAST_CLASS; size_class++) {
        if (!(index->size_classes >> size_class & 1))
            continue;
        const int last_band = band_of(area.y + area.h, size_class);
        IndexEntry key = {size_class, band_of(area.y, size_class) - 1, 0,
                          (float)(area.x - (1 << size_class))};
        for (int at = first_from(index, key); at < index->count;) {
            const IndexEntry *entry = &index->entries[at];
            if (entry->size_class != size_class || entry->band > last_band)
                break;
            if (entry->left >= key.left && entry->left <= area.x + area.w) {
                ids[count++] = entry->id;
                at++;
            } else {
                key.band = entry->band + (entry->left >= key.left);
                at = first_from(index, key);
            }
        }
    }
    qsort(ids, (size_t)count, sizeof *ids, compare_ids);
    return count;
}
