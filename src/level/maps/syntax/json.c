/* JSON, through cJSON. It spends some 80 bytes on each value and keeps no line numbers, so a first
 * pass counts values, notes where objects begin, and puts quotes in place of the brackets of the
 * arrays that hold a map's bulk. The text keeps its length and its lines. */
#include "level/maps/syntax/node.h"

#if HAVE_CJSON

#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

constexpr int ITEM_SIZE = 1024;

static const char NUMBERS[] = "0123456789,.+-eE \t\r\n";

typedef struct {
    Reading *reading;
    Place place;
    int *lines; /* Of each object, in the order in which they open. */
    int object_count, objects_taken;
    int depth;
} Json;

static bool is_tile_list(const char *key)
{
    static const char AUTO[] = "\"autoLayerTiles\"";
    static const char GRID[] = "\"gridTiles\"";
    return strncmp(key, AUTO, strlen(AUTO)) == 0 || strncmp(key, GRID, strlen(GRID)) == 0;
}

/* The bracket that closes a list of tiles, or the place at which it turns out not to be one. */
static char *tile_list_end(char *open)
{
    int depth = 0;
    for (char *c = open;; c++) {
        c += strcspn(c, "[]\\'");
        depth += *c == '[' ? 1 : -1;
        if (depth == 0 || depth > 2 || (*c != '[' && *c != ']'))
            return c;
    }
}

static void replace_all(char *text, size_t length, char from, char to)
{
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(text[i] == from ? to : text[i]);
}

/* Makes a string of the array at `open`, if it is bulk. */
static void quote_bulk(char *open, const char *key)
{
    char *close = is_tile_list(key) ? tile_list_end(open) : open + 1 + strspn(open + 1, NUMBERS);
    if (*close != ']' || open + 1 + strspn(open + 1, " \t\r\n") == close)
        return;
    replace_all(open, (size_t)(close - open), '"', '\'');
    *open = *close = '"';
}

/* The closing quote, or the last character of a file that has none. */
static char *string_end(Json *json, char *c)
{
    for (;; c++) {
        c += strcspn(c + 1, "\"\\\n");
        if (!c[1] || c[1] == '"')
            return c + (c[1] == '"');
        json->place.line += c[1] == '\n';
        c += c[1] == '\\' && c[2];
    }
}

static void note_object(Json *json)
{
    int *lines = reading_grow(json->reading, json->lines, json->object_count, sizeof *lines);
    if (lines) {
        json->lines = lines;
        lines[json->object_count++] = json->place.line;
    }
}

static bool prepare(Json *json, char *text)
{
    int values = json->reading->value_count;
    const char *key = "";
    for (char *c = text; *c && !json->reading->failed; c++) {
        if (*c == '[') {
            quote_bulk(c, key);
            key = "";
        }
        if (*c == '"') {
            key = c;
            c = string_end(json, c);
            continue;
        }
        if (*c == '{')
            note_object(json);
        const bool opens = *c == '{' || *c == '[';
        json->place.line += *c == '\n';
        json->depth += opens - (*c == '}' || *c == ']');
        values += opens || *c == ',';
        if (json->depth > NODE_DEPTH_LIMIT)
            reading_fail(json->reading, json->place, "nested deeper than the limit of %d",
                         NODE_DEPTH_LIMIT);
        if (values > NODE_LIMIT)
            reading_fail(json->reading, json->place, "more values than the limit of %d",
                         NODE_LIMIT);
    }
    return !json->reading->failed;
}

/* Adds the nodes for `value` at `tail`, and returns the new tail. */
static Node **convert(Json *json, const cJSON *value, const char *name, Place place, Node **tail)
{
    if (cJSON_IsNull(value) || json->reading->failed)
        return tail;
    if (cJSON_IsArray(value)) {
        for (const cJSON *item = value->child; item; item = item->next)
            tail = convert(json, item, name, place, tail);
        return tail;
    }
    char text[32] = "";
    if (cJSON_IsNumber(value) && value->valuedouble == value->valueint) /* Far quicker to print. */
        snprintf(text, sizeof text, "%d", value->valueint);
    else if (cJSON_IsNumber(value))
        snprintf(text, sizeof text, "%.15g", value->valuedouble);
    else if (cJSON_IsBool(value))
        snprintf(text, sizeof text, "%s", cJSON_IsTrue(value) ? "true" : "false");
    else if (cJSON_IsObject(value) && json->objects_taken < json->object_count)
        place.line = json->lines[json->objects_taken++];

    Node *node =
        node_create(json->reading, place, name, cJSON_IsString(value) ? value->valuestring : text);
    if (!node)
        return tail;
    node->listed = !value->string;
    Node **members = &node->child;
    for (const cJSON *member = value->child; member; member = member->next)
        members = convert(json, member, member->string, place, members);
    *tail = node;
    return &node->next;
}

static void refuse(Json *json, Place start, const char *text, const char *at)
{
    if (json->depth > 0) {
        reading_fail(json->reading, json->place, "bad JSON: the file ends too soon");
        return;
    }
    const char *line = text;
    for (; text < at; text++) {
        if (*text == '\n') {
            start.line++;
            line = text + 1;
        }
    }
    reading_fail(json->reading, start, "bad JSON at column %d", text_column(line, at));
}

static Node *parse(Reading *reading, Place place, char *text)
{
    Json json = {reading, place, nullptr, 0, 0, 0};
    Node *root = nullptr;
    if (prepare(&json, text)) {
        const char *end = text;
        cJSON *value = cJSON_ParseWithOpts(text, &end, true);
        if (value)
            convert(&json, value, "", place, &root);
        else
            refuse(&json, place, text, end);
        cJSON_Delete(value);
    }
    free(json.lines);
    return reading->failed ? nullptr : root;
}

Node *node_parse_json(Reading *reading, const char *path, Bytes bytes)
{
    Lines lines;
    if (lines_open(&lines, bytes.data, bytes.size, path, reading->error))
        return parse(reading, (Place){path, 1}, lines.rest);
    reading->failed = true;
    return nullptr;
}

static bool take_numbers(const cJSON *value, const Member *member)
{
    const bool listed = cJSON_IsArray(value);
    if (!listed && member->count > 1)
        return false;
    for (int i = 0; i < member->count; i++) {
        /* Not a number, for whatever is missing or is something else. */
        member->values[i] = cJSON_GetNumberValue(listed ? cJSON_GetArrayItem(value, i) : value);
        if (!(fabs(member->values[i]) <= NUMBER_LIMIT))
            return false;
    }
    return true;
}

static cJSON *parse_item(const char *start, size_t length)
{
    if (*start != '{' || !start[length - 1] || length >= ITEM_SIZE)
        return nullptr;
    char text[ITEM_SIZE];
    memcpy(text, start, length);
    replace_all(text, length, '\'', '"');
    return cJSON_ParseWithLength(text, length);
}

bool node_read_item(Reading *reading, Place place, const char **rest, const Member members[],
                    int count)
{
    const char *start = *rest + strspn(*rest, ", \t\r\n");
    if (!*start)
        return false;
    const size_t length = strcspn(start, "}") + 1;
    cJSON *item = parse_item(start, length);
    if (!item)
        return reading_fail(reading, place, "expected a tile, not '%.40s'", start);
    *rest = start + length;
    for (const Member *member = members; member < members + count; member++) {
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(item, member->name);
        if (value && !cJSON_IsNull(value) && !take_numbers(value, member))
            reading_fail(reading, place, "%s: expected %s up to %d", member->name,
                         member->count > 1 ? "numbers" : "a number", NUMBER_LIMIT);
    }
    cJSON_Delete(item);
    return !reading->failed;
}

#else

Node *node_parse_json(Reading *reading, const char *path, Bytes)
{
    reading_fail(reading, (Place){path, 0}, "this build cannot read JSON: rebuild with cJSON");
    return nullptr;
}

bool node_read_item(Reading *reading, Place place, const char **, const Member[], int)
{
    return node_parse_json(reading, place.path, (Bytes){});
}

#endif
