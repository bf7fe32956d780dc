/* Memory under a cap. All that grows with the search or the level is taken from one allowance. */
#pragma once

#include <stddef.h>

typedef struct {
    size_t left; /* Bytes. */
} Allowance;

/* Zeroed memory, or nullptr if the allowance or the machine has too little. */
void *allowance_take(Allowance *allowance, size_t size);

/* `size` is as it was taken. Accepts nullptr. */
void allowance_give_back(Allowance *allowance, void *memory, size_t size);
