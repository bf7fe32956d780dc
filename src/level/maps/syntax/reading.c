#include "level/maps/syntax/reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

constexpr int BLOCK_SIZE = 1 << 14;
constexpr int LABEL_SIZE = 256;

struct Block {
    Block *next;
    size_t used, size;
    alignas(double) char data[];
};

bool place_prefix(Error *error, Place place)
{
    return place.line ? error_prefix(error, "%s:%d", place.path, place.line)
                      : error_prefix(error, "%s", place.path);
}

void reading_free(Reading *reading)
{
    while (reading->blocks) {
        Block *next = reading->blocks->next;
        free(reading->blocks);
        reading->blocks = next;
    }
}

bool reading_fail(Reading *reading, Place place, const char *format, ...)
{
    if (reading->failed)
        return false;
    reading->failed = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->error->text, sizeof reading->error->text, format, arguments);
    va_end(arguments);
    return place_prefix(reading->error, place);
}

bool reading_out_of_memory(Reading *reading)
{
    if (!reading->failed)
        error_out_of_memory(reading->error);
    reading->failed = true;
    return false;
}

void *reading_allocate(Reading *reading, size_t count, size_t size)
{
    const size_t wanted = (count * size + alignof(double) - 1) / alignof(double) * alignof(double);
    Block *block = reading->blocks;
    if (!block || block->size - block->used < wanted) {
        const size_t room = wanted > BLOCK_SIZE ? wanted : BLOCK_SIZE;
        block = malloc(sizeof *block + room);
        if (!block) {
            reading_out_of_memory(reading);
            return nullptr;
        }
        *block = (Block){.next = reading->blocks, .size = room};
        reading->blocks = block;
    }
    block->used += wanted;
    return memset(block->data + block->used - wanted, 0, wanted);
}

char *reading_copy(Reading *reading, const char *text, size_t length)
{
    char *copy = reading_allocate(reading, length + 1, 1);
    return copy ? memcpy(copy, text, length) : nullptr;
}

const char *reading_print(Reading *reading, const char *format, ...)
{
    char label[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label, sizeof label, format, arguments);
    va_end(arguments);
    const char *copy = reading_copy(reading, label, strlen(label));
    return copy ? copy : "";
}

void *reading_grow(Reading *reading, void *items, int count, size_t item_size)
{
    void *grown = array_grow(items, count, item_size);
    if (!grown)
        reading_out_of_memory(reading);
    return grown;
}
