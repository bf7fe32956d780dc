#include "solver/heap.h"

#include <string.h>

constexpr int FIRST_CAPACITY = 1024;

static uint64_t order(HeapEntry entry)
{
    return (uint64_t)entry.priority << 32 | entry.item;
}

void heap_free(Heap *heap, Allowance *allowance)
{
    allowance_give_back(allowance, heap->entries, heap->capacity * sizeof *heap->entries);
    *heap = (Heap){};
}

static bool grow(Heap *heap, Allowance *allowance)
{
    Heap grown = {.count = heap->count, .capacity = FIRST_CAPACITY + 2 * heap->capacity};
    grown.entries = allowance_take(allowance, grown.capacity * sizeof *grown.entries);
    if (!grown.entries)
        return false;
    if (heap->count)
        memcpy(grown.entries, heap->entries, heap->count * sizeof *heap->entries);
    heap_free(heap, allowance);
    *heap = grown;
    return true;
}

bool heap_push(Heap *heap, Allowance *allowance, HeapEntry entry)
{
    if (heap->count == heap->capacity && !grow(heap, allowance))
        return false;
    size_t at = heap->count++;
    for (; at > 0 && order(entry) < order(heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
    return true;
}

/* Puts `entry` at `at`, or as far below as it belongs. */
static void sink(Heap *heap, size_t at, HeapEntry entry)
{
    HeapEntry *entries = heap->entries;
    for (size_t child = 2 * at + 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && order(entries[child + 1]) < order(entries[child]);
        if (order(entry) <= order(entries[child]))
            break;
        entries[at] = entries[child];
    }
    entries[at] = entry;
}

HeapEntry heap_pop(Heap *heap)
{
    const HeapEntry first = heap->entries[0];
    heap->count--;
    sink(heap, 0, heap->entries[heap->count]);
    return first;
}

void heap_reorder(Heap *heap)
{
    for (size_t at = heap->count / 2; at-- > 0;)
        sink(heap, at, heap->entries[at]);
}
