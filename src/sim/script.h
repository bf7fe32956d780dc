/* An input for each of a run of ticks. As text: "right:120 right+jump:12 idle:30". */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/geometry.h"
#include "sim/input.h"

constexpr int SCRIPT_HOUR_LIMIT = 24;
constexpr int SCRIPT_TICK_LIMIT = SCRIPT_HOUR_LIMIT * 3600 * TICKS_PER_SECOND;

typedef struct {
    Input input;
    int end; /* The count of ticks up to the end of this hold. */
} Hold;

/* Starts zeroed. */
typedef struct {
    Hold *holds;
    int count;
} Script;

void script_free(Script *script);

int script_ticks(const Script *script);

/* The input for a world that has run `tick` ticks. Nothing is held past the end. */
Input script_input(const Script *script, int tick);

[[nodiscard]] bool script_append(Script *script, Input input, int ticks, Error *error);

/* Keeps the first `ticks` ticks. */
void script_truncate(Script *script, int ticks);

/* Appends the holds in `text`, which blanks or commas part. Free the script even if it fails. */
[[nodiscard]] bool script_parse(Script *script, const char *text, Error *error);

/* Writes one hold as script_parse reads it. Returns the count of characters. */
int script_print_hold(const Script *script, int index, FILE *file);
