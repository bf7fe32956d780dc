/* cmocka, after the headers that it needs. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

/* Begins a test that needs no fixture. */
#define TEST(name) static void name([[maybe_unused]] void **state)

/* Fails the test unless `file` is open. */
static inline FILE *must_open(FILE *file)
{
    assert_non_null(file);
    if (!file)
        unreachable(); /* cmocka does not declare that a failed assertion never returns. */
    return file;
}

#define assert_between(value, low, high)                                                      \
    do {                                                                                      \
        const double seen = (double)(value);                                                  \
        if (!(seen >= (double)(low) && seen <= (double)(high)))                               \
            fail_msg("%s is %g, not in %g..%g", #value, seen, (double)(low), (double)(high)); \
    } while (0)

#define assert_contains(text, part)                          \
    do {                                                     \
        if (!strstr((text), (part)))                         \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part)); \
    } while (0)
