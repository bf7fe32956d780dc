#include "level/maps/syntax/node.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

Node *node_parse(Reading *reading, const char *path, Bytes bytes)
{
    /* Past blanks and a byte-order mark of any width. */
    size_t at = 0;
    while (at < bytes.size && strchr(" \t\r\n\xEF\xBB\xBF\xFE\xFF", bytes.data[at]))
        at++;
    if (bytes.data[at] == '<')
        return node_parse_xml(reading, path, bytes);
    if (bytes.data[at] == '{')
        return node_parse_json(reading, path, bytes);
    reading_fail(reading, (Place){path, 1}, "the file is %s",
                 at == bytes.size ? "empty" : "neither XML nor a JSON object");
    return nullptr;
}

Node *node_create(Reading *reading, Place place, const char *name, const char *text)
{
    if (++reading->value_count > NODE_LIMIT) {
        reading_fail(reading, place, "more values than the limit of %d", NODE_LIMIT);
        return nullptr;
    }
    Node *node = reading_allocate(reading, 1, sizeof *node);
    if (!node)
        return nullptr;
    node->place = place;
    node->name = reading_copy(reading, name, strlen(name));
    node->text = *text ? reading_copy(reading, text, strlen(text)) : "";
    return node->name && node->text ? node : nullptr;
}

static Node *first_named(Node *node, const char *name)
{
    while (node && (node->name[0] != name[0] || strcmp(node->name, name) != 0))
        node = node->next;
    return node;
}

Node *node_child(const Node *node, const char *name)
{
    return node ? first_named(node->child, name) : nullptr;
}

Node *node_next(const Node *node)
{
    return first_named(node->next, node->name);
}

int node_count(const Node *node, const char *name)
{
    int count = 0;
    FOR_EACH_CHILD (child, node, name)
        count++;
    return count;
}

const char *node_text(const Node *node, const char *name, const char *fallback)
{
    const Node *child = node_child(node, name);
    return child ? child->text : fallback;
}

static void refuse(Reading *reading, const Node *child, const Error *cause)
{
    reading_fail(reading, child->place, "%s: %s", child->name, cause->text);
}

double node_real(Reading *reading, const Node *node, const char *name, double fallback)
{
    const Node *child = node_child(node, name);
    Error cause;
    if (child && !parse_real(child->text, -NUMBER_LIMIT, NUMBER_LIMIT, &fallback, &cause))
        refuse(reading, child, &cause);
    return fallback;
}

int node_int(Reading *reading, const Node *node, const char *name, int fallback, int low, int high)
{
    const Node *child = node_child(node, name);
    Error cause;
    if (child && !parse_int(child->text, low, high, &fallback, &cause))
        refuse(reading, child, &cause);
    return fallback;
}

bool node_bool(Reading *reading, const Node *node, const char *name, bool fallback)
{
    const Node *child = node_child(node, name);
    Error cause;
    if (child && !parse_bool(child->text, &fallback, &cause))
        refuse(reading, child, &cause);
    return fallback;
}

uint32_t node_colour(Reading *reading, const Node *node, const char *name, uint32_t fallback)
{
    const Node *child = node_child(node, name);
    if (!child || !*child->text)
        return fallback;
    const char *digits = child->text + (child->text[0] == '#');
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[length] && (length == 6 || length == 8))
        return (uint32_t)strtoul(digits, nullptr, 16) | (length == 6 ? UINT32_C(0xff000000) : 0);
    reading_fail(reading, child->place, "%s: expected a colour such as #ff8800, not '%.40s'", name,
                 child->text);
    return fallback;
}

bool number_next(const char **text, double *value)
{
    char *end;
    const double number = strtod(*text, &end);
    if (end == *text || !(fabs(number) <= NUMBER_LIMIT))
        return false;
    *value = number;
    *text = end + strspn(end, ", \t\r\n");
    return true;
}

void node_reals(Reading *reading, const Node *node, const char *name, double values[], int count)
{
    const Node *child = node_child(node, name);
    if (!child)
        return;
    const char *rest = child->text;
    for (int i = 0; i < count; i++)
        if (!number_next(&rest, &values[i]))
            reading_fail(reading, child->place, "%s: expected %d numbers up to %d", name, count,
                         NUMBER_LIMIT);
}

int node_size(Reading *reading, const Node *node, const char *name, int high)
{
    if (!node_child(node, name))
        reading_fail(reading, node->place, "%s is missing", name);
    else if (strtod(node_text(node, name, ""), nullptr) > high)
        reading_fail(reading, node->place, "%s is past the limit of %d", name, high);
    return node_int(reading, node, name, 1, 1, high);
}
