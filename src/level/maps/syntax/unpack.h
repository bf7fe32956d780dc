/* The ways in which editors write a grid of numbers. Each function fills exactly `count` cells or
 * fails, and never unpacks more than those hold. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

[[nodiscard]] bool unpack_csv(const char *text, uint32_t cells[], size_t count, Error *error);

/* Little-endian numbers. `compression` is "", "zlib", "gzip" or "zstd". */
[[nodiscard]] bool unpack_base64(const char *text, const char *compression, uint32_t cells[],
                                 size_t count, Error *error);
