#include "level/thing_index.h"

#include <stdlib.h>

constexpr int LEAST_SHIFT = 7;
constexpr int ENTRY_LIMIT = 1 << 20;

typedef struct {
    int left, top, right, bottom; /* All included. */
} Buckets;

/* Whatever lies outside the level falls in the buckets along its edge. */
static int bucket_of(const ThingIndex *index, int units, int count)
{
    return int_min(int_max(units, 0) >> index->shift, count - 1);
}

static Buckets buckets_under(const ThingIndex *index, Box box)
{
    return (Buckets){bucket_of(index, box.x, index->columns), bucket_of(index, box.y, index->rows),
                     bucket_of(index, box.x + box.w - 1, index->columns),
                     bucket_of(index, box.y + box.h - 1, index->rows)};
}

/* None, for a thing that the index leaves out. */
static Buckets buckets_for(const ThingIndex *index, const Thing *thing)
{
    const bool listed = index->scope == INDEX_ALL || thing_kind_is_solid(thing->kind);
    return listed ? buckets_under(index, thing->reach) : (Buckets){0, 0, -1, -1};
}

/* Buckets grow until the lists fit, so that huge areas cannot exhaust memory. */
static size_t choose_bucket_size(ThingIndex *index, const Thing things[], int count, Box bounds)
{
    for (index->shift = LEAST_SHIFT;; index->shift++) {
        index->columns = ((bounds.w - 1) >> index->shift) + 1;
        index->rows = ((bounds.h - 1) >> index->shift) + 1;
        size_t entries = 0;
        for (int id = 0; id < count; id++) {
            const Buckets b = buckets_for(index, &things[id]);
            entries += (size_t)(b.right - b.left + 1) * (size_t)(b.bottom - b.top + 1);
        }
        if (entries <= ENTRY_LIMIT)
            return entries;
    }
}

bool thing_index_build(ThingIndex *index, const Thing things[], int count, Box bounds,
                       IndexScope scope, Error *error)
{
    thing_index_free(index);
    index->scope = scope;
    const size_t entries = choose_bucket_size(index, things, count, bounds);
    const int buckets = index->columns * index->rows;
    index->starts = calloc((size_t)buckets + 1, sizeof *index->starts);
    index->ids = malloc((entries + 1) * sizeof *index->ids);
    if (!index->starts || !index->ids)
        return error_out_of_memory(error);

    /* A counting sort: find where each list ends, then fill it from there backward. */
    for (int id = 0; id < count; id++) {
        const Buckets b = buckets_for(index, &things[id]);
        for (int y = b.top; y <= b.bottom; y++)
            for (int x = b.left; x <= b.right; x++)
                index->starts[y * index->columns + x]++;
    }
    for (int bucket = 1; bucket <= buckets; bucket++)
        index->starts[bucket] += index->starts[bucket - 1];
    for (int id = count - 1; id >= 0; id--) {
        const Buckets b = buckets_for(index, &things[id]);
        for (int y = b.top; y <= b.bottom; y++)
            for (int x = b.left; x <= b.right; x++)
                index->ids[--index->starts[y * index->columns + x]] = (uint16_t)id;
    }
    return true;
}

void thing_index_free(ThingIndex *index)
{
    free(index->starts);
    free(index->ids);
    *index = (ThingIndex){};
}

/* Both lists are in order, and the result is. */
static void merge(ThingList *into, const ThingList *more)
{
    int kept = into->count;
    into->count += more->count;
    for (int left = more->count; left > 0;) {
        const int to = kept + left - 1;
        const bool kept_is_last = kept > 0 && into->ids[kept - 1] > more->ids[left - 1];
        into->ids[to] = kept_is_last ? into->ids[--kept] : more->ids[--left];
    }
}

void thing_index_find(const ThingIndex *index, const Thing things[], Box area, ThingList *found)
{
    found->count = 0;
    const Buckets b = buckets_under(index, area);
    for (int y = b.top; y <= b.bottom; y++) {
        for (int x = b.left; x <= b.right; x++) {
            const uint32_t *list = &index->starts[y * index->columns + x];
            ThingList here;
            here.count = 0;
            for (uint32_t i = list[0]; i < list[1]; i++) {
                const Box reach = things[index->ids[i]].reach;
                if (!box_overlaps(reach, area))
                    continue;
                /* Of the buckets that list a thing, only the first one visited reports it. */
                if ((x == b.left || x == bucket_of(index, reach.x, index->columns)) &&
                    (y == b.top || y == bucket_of(index, reach.y, index->rows)))
                    here.ids[here.count++] = index->ids[i];
            }
            merge(found, &here);
        }
    }
}
