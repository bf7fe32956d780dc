#include "solver/allowance.h"

#include <stdlib.h>

void *allowance_take(Allowance *allowance, size_t size)
{
    void *memory = size <= allowance->left ? calloc(size, 1) : nullptr;
    if (memory)
        allowance->left -= size;
    return memory;
}

void allowance_give_back(Allowance *allowance, void *memory, size_t size)
{
    if (memory)
        allowance->left += size;
    free(memory);
}
