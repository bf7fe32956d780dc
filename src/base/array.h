/* Arrays that grow. */
#pragma once

#include <stddef.h>

/* Returns `items` with room for one more than `count`, moved if need be, or nullptr with `items`
 * untouched. The capacity is implied by the count, so an array is a pointer and an int. */
[[nodiscard]] void *array_grow(void *items, int count, size_t item_size);
