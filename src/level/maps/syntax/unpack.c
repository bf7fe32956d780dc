#include "level/maps/syntax/unpack.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#if HAVE_ZLIB
#include <zlib.h>
#endif
#if HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

typedef struct {
    unsigned char *data;
    size_t size;
} Buffer;

static bool too_many(size_t count, Error *error)
{
    return error_set(error, "the data holds more than the %zu tiles that its size allows", count);
}

static bool is_whole(size_t found, size_t count, Error *error)
{
    return found == count || error_set(error, "the data holds %zu of %zu tiles", found, count);
}

bool unpack_csv(const char *text, uint32_t cells[], size_t count, Error *error)
{
    for (size_t found = 0;; found++) {
        while (*text == ',' || isspace((unsigned char)*text))
            text++;
        if (!*text)
            return is_whole(found, count, error);
        if (found == count)
            return too_many(count, error);

        /* Some exporters write a flipped tile as a negative 32-bit number. */
        const bool negative = *text == '-';
        const char *digit = text + negative;
        uint64_t value = 0;
        for (; *digit >= '0' && *digit <= '9' && value <= UINT32_MAX; digit++)
            value = value * 10 + (uint64_t)(*digit - '0');
        if (digit == text + negative || value > UINT32_MAX)
            return error_set(error, "tile %zu: expected a 32-bit number, not '%.*s'", found + 1,
                             (int)strcspn(text, ",\r\n") % 40, text);
        cells[found] = (uint32_t)(negative ? 0 - value : value);
        text = digit;
    }
}

static int base64_value(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    if (c >= '0' && c <= '9')
        return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

static bool decode(const char *text, Buffer *out, Error *error)
{
    unsigned bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        const int value = base64_value(*text);
        if (value < 0 && (*text == '=' || isspace((unsigned char)*text)))
            continue;
        if (value < 0)
            return error_set(error, "the data is not base64: it has '%.12s'", text);
        bits = bits << 6 | (unsigned)value;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            out->data[out->size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return true;
}

static bool fills(size_t size, Buffer out, Error *error)
{
    const size_t count = out.size / sizeof(uint32_t);
    return size > out.size ? too_many(count, error)
                           : is_whole(size / sizeof(uint32_t), count, error);
}

static bool expand_zlib([[maybe_unused]] Buffer in, [[maybe_unused]] Buffer out, Error *error)
{
#if HAVE_ZLIB
    constexpr int ZLIB_OR_GZIP = MAX_WBITS + 32;
    z_stream stream = {.next_in = in.data,
                       .avail_in = (uInt)in.size,
                       .next_out = out.data,
                       .avail_out = (uInt)out.size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return error_out_of_memory(error);
    const int result = inflate(&stream, Z_FINISH);
    const char *cause = stream.msg ? stream.msg : "it ends too soon";
    const bool overflows = result == Z_BUF_ERROR && stream.avail_in > 0;
    inflateEnd(&stream);
    if (result != Z_STREAM_END && !overflows)
        return error_set(error, "the compressed data is damaged: %s", cause);
    return fills(stream.total_out + overflows, out, error);
#else
    return error_set(error, "this build cannot unpack zlib or gzip: rebuild with zlib");
#endif
}

static bool expand_zstd([[maybe_unused]] Buffer in, [[maybe_unused]] Buffer out, Error *error)
{
#if HAVE_ZSTD
    const size_t size = ZSTD_decompress(out.data, out.size, in.data, in.size);
    if (ZSTD_isError(size) && ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        return error_set(error, "the compressed data is damaged: %s", ZSTD_getErrorName(size));
    return fills(ZSTD_isError(size) ? SIZE_MAX : size, out, error);
#else
    return error_set(error, "this build cannot unpack zstd: rebuild with libzstd");
#endif
}

static bool expand(const char *compression, Buffer in, Buffer out, Error *error)
{
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        return expand_zlib(in, out, error);
    if (strcmp(compression, "zstd") == 0)
        return expand_zstd(in, out, error);
    if (*compression)
        return error_set(error, "the compression '%.40s' is not zlib, gzip or zstd", compression);
    if (!fills(in.size, out, error))
        return false;
    memcpy(out.data, in.data, out.size);
    return true;
}

bool unpack_base64(const char *text, const char *compression, uint32_t cells[], size_t count,
                   Error *error)
{
    Buffer in = {malloc(strlen(text) / 4 * 3 + 3), 0};
    if (!in.data)
        return error_out_of_memory(error);
    const Buffer out = {(unsigned char *)cells, count * sizeof *cells};
    const bool unpacked = decode(text, &in, error) && expand(compression, in, out, error);
    free(in.data);
    for (size_t i = 0; unpacked && i < count; i++) {
        const unsigned char *b = out.data + i * sizeof *cells;
        cells[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
    return unpacked;
}
