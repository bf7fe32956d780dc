/* A 64-bit hash of numbers. It depends on values only: not on padding, byte order or compiler.
 * Replays store these hashes, so the function is part of their format. */
#pragma once

#include <stdint.h>

typedef uint64_t Hash;

constexpr Hash HASH_START = 0x456d626572686f70;

static inline Hash hash_add(Hash hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

static inline Hash hash_text(Hash hash, const char *text)
{
    for (; *text; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return hash_add(hash, 0);
}
