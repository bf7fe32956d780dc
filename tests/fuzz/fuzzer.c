/* libFuzzer's entry point. The variable FUZZ_TARGET names the parser. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Art *art; /* libFuzzer has no other place to keep it between inputs. */
    Error error;
    if (!art)
        art = art_load("assets", &error);
    const char *target = getenv("FUZZ_TARGET");
    if (!art || !target) {
        fprintf(stderr, "%s\n", art ? "FUZZ_TARGET is not set" : error.text);
        _Exit(EXIT_FAILURE);
    }
    fuzz_feed(target, art, data, size, &error);
    return 0;
}
