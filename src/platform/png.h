/* A look through a PNG before it is decoded. SDL2_image does not notice that one is cut short, and
 * can then read its last bytes again for ever; libpng prints its complaints itself. */
#pragma once

#include <stdint.h>

#include "base/file.h"

typedef struct {
    uint32_t width, height;
} PngSize;

bool png_has_signature(Bytes bytes);

/* Fails unless the file is whole and its checksums are right. Removes, in place, the chunks that
 * do not affect the pixels, such as a colour profile that libpng would warn of. */
[[nodiscard]] bool png_vet(Bytes *bytes, PngSize *size, Error *error);
