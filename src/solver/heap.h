/* A priority queue of numbers. The least priority comes first, and then the least item. */
#pragma once

#include <stdint.h>

#include "solver/allowance.h"

typedef struct {
    uint32_t priority, item;
} HeapEntry;

/* Starts zeroed. */
typedef struct {
    HeapEntry *entries;
    size_t count, capacity;
} Heap;

void heap_free(Heap *heap, Allowance *allowance);

/* Returns false when out of memory. */
bool heap_push(Heap *heap, Allowance *allowance, HeapEntry entry);

/* The heap is not empty. */
HeapEntry heap_pop(Heap *heap);

/* Restores the order after priorities have been changed in place. */
void heap_reorder(Heap *heap);
