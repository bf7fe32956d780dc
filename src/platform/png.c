#include "platform/png.h"

#include <SDL.h>
#include <string.h>

static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";

/* A chunk is a length, a type, that many bytes, and a checksum of the type and the bytes. */
constexpr int SIGNATURE_SIZE = sizeof SIGNATURE - 1;
constexpr int WORD = 4;
constexpr int TYPE_AT = WORD;
constexpr int DATA_AT = 2 * WORD;
constexpr int EMPTY_CHUNK = 3 * WORD;

static uint32_t word_at(const char *at)
{
    uint32_t word;
    memcpy(&word, at, WORD);
    return SDL_SwapBE32(word);
}

static bool chunk_is(const char *chunk, const char *type)
{
    return memcmp(chunk + TYPE_AT, type, WORD) == 0;
}

/* A capital first letter marks the chunks that no reader may skip. */
static bool chunk_affects_pixels(const char *chunk)
{
    return SDL_isupper(chunk[TYPE_AT]) || chunk_is(chunk, "tRNS");
}

bool png_has_signature(Bytes bytes)
{
    return bytes.size >= SIGNATURE_SIZE && memcmp(bytes.data, SIGNATURE, SIGNATURE_SIZE) == 0;
}

bool png_vet(Bytes *bytes, PngSize *size, Error *error)
{
    *size = (PngSize){0, 0};
    size_t from = SIGNATURE_SIZE, to = SIGNATURE_SIZE;
    for (bool ended = false; !ended;) {
        const char *chunk = bytes->data + from;
        const size_t left = bytes->size - from;
        if (left < EMPTY_CHUNK || word_at(chunk) > left - EMPTY_CHUNK)
            return error_set(error, "the picture is cut short");
        const size_t length = word_at(chunk);
        from += EMPTY_CHUNK + length;
        if (!chunk_affects_pixels(chunk))
            continue;
        if (SDL_crc32(0, chunk + TYPE_AT, WORD + length) != word_at(chunk + DATA_AT + length))
            return error_set(error, "the picture is damaged: a checksum is wrong");
        if (chunk_is(chunk, "IHDR") && to == SIGNATURE_SIZE && length >= sizeof *size)
            *size = (PngSize){word_at(chunk + DATA_AT), word_at(chunk + DATA_AT + WORD)};
        ended = chunk_is(chunk, "IEND");
        memmove(bytes->data + to, chunk, EMPTY_CHUNK + length);
        to += EMPTY_CHUNK + length;
    }
    bytes->size = to;
    return true;
}
