#include "sim/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* In the order of Button's bits, then the name for none. */
static const char *const BUTTON_NAMES[BUTTON_COUNT + 1] = {"left", "right", "up",  "down",
                                                           "jump", "dig",   "idle"};
static const char SEPARATORS[] = " \t\r\n,";

constexpr int HOLD_TEXT_LIMIT = 63;

void script_free(Script *script)
{
    free(script->holds);
    *script = (Script){};
}

static int hold_start(const Script *script, int index)
{
    return index > 0 ? script->holds[index - 1].end : 0;
}

int script_ticks(const Script *script)
{
    return hold_start(script, script->count);
}

Input script_input(const Script *script, int tick)
{
    int low = 0;
    for (int high = script->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (script->holds[middle].end <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low < script->count ? script->holds[low].input : 0;
}

bool script_append(Script *script, Input input, int ticks, Error *error)
{
    const int start = script_ticks(script);
    if (ticks > SCRIPT_TICK_LIMIT - start)
        return error_set(error, "the input is longer than the limit of %d hours",
                         SCRIPT_HOUR_LIMIT);
    if (ticks == 0)
        return true;
    if (script->count == 0 || script->holds[script->count - 1].input != input) {
        Hold *holds = array_grow(script->holds, script->count, sizeof *holds);
        if (!holds)
            return error_out_of_memory(error);
        script->holds = holds;
        script->count++;
    }
    script->holds[script->count - 1] = (Hold){input, start + ticks};
    return true;
}

void script_truncate(Script *script, int ticks)
{
    while (script->count > 0 && hold_start(script, script->count - 1) >= ticks)
        script->count--;
    if (script->count > 0 && script_ticks(script) > ticks)
        script->holds[script->count - 1].end = ticks;
}

static bool parse_buttons(char *names, Input *input, Error *error)
{
    for (char *name = names, *plus; name; name = plus ? plus + 1 : nullptr) {
        plus = strchr(name, '+');
        if (plus)
            *plus = '\0';
        int button;
        if (!parse_choice(name, BUTTON_NAMES, COUNT_OF(BUTTON_NAMES), &button, error))
            return false;
        if (button < BUTTON_COUNT)
            *input |= (Input)(1U << button);
    }
    return true;
}

static bool parse_hold(Script *script, const char *text, size_t length, Error *error)
{
    char hold[HOLD_TEXT_LIMIT + 1] = "";
    if (length <= HOLD_TEXT_LIMIT)
        memcpy(hold, text, length);
    char *colon = strchr(hold, ':');
    if (!colon)
        return error_set(error, "expected buttons and a count of ticks, such as right+jump:12");
    *colon = '\0';
    Input input = 0;
    int ticks;
    return parse_buttons(hold, &input, error) &&
           parse_int(colon + 1, 0, SCRIPT_TICK_LIMIT, &ticks, error) &&
           script_append(script, input, ticks, error);
}

bool script_parse(Script *script, const char *text, Error *error)
{
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        const size_t length = strcspn(text, SEPARATORS);
        if (!parse_hold(script, text, length, error))
            return error_prefix(error, "in '%.*s'",
                                length < HOLD_TEXT_LIMIT ? (int)length : HOLD_TEXT_LIMIT, text);
        text += length;
    }
    return true;
}

int script_print_hold(const Script *script, int index, FILE *file)
{
    const Hold hold = script->holds[index];
    int length = 0;
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (hold.input >> button & 1)
            length += fprintf(file, "%s%s", length ? "+" : "", BUTTON_NAMES[button]);
    return length + fprintf(file, "%s:%d", hold.input ? "" : BUTTON_NAMES[BUTTON_COUNT],
                            hold.end - hold_start(script, index));
}
