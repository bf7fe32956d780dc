#include "base/array.h"

#include <stdlib.h>

void *array_grow(void *items, int count, size_t item_size)
{
    const bool full = (count & (count - 1)) == 0; /* Capacities are powers of two. */
    return full ? realloc(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}
