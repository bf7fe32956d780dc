/* One tree for XML and JSON. Elements, attributes and members are all named children, and every
 * value is text. Each item of a JSON array is a child with the array's name, except that an array
 * of numbers is one child whose text lists them with commas. A null is left out. */
#pragma once

#include <stdint.h>

#include "base/file.h"
#include "level/maps/syntax/reading.h"

/* In a map and the files that it names. Tiles do not count. */
constexpr int NODE_LIMIT = 2'000'000;
constexpr int NODE_DEPTH_LIMIT = 128;
constexpr int NUMBER_LIMIT = 100'000'000; /* Of a coordinate or a size, either side of zero. */

typedef struct Node {
    const char *name, *text;
    struct Node *child, *next;
    Place place;
    bool listed; /* It is an item of a JSON array. */
} Node;

/* Reads XML or JSON, whichever `bytes` holds, and may change them. Returns the root, or nullptr.
 * The root of a JSON file has the name "". */
Node *node_parse(Reading *reading, const char *path, Bytes bytes);
Node *node_parse_xml(Reading *reading, const char *path, Bytes bytes);
Node *node_parse_json(Reading *reading, const char *path, Bytes bytes);

/* Where to put a member's number, or the first `count` of its list. */
typedef struct {
    const char *name;
    double *values; /* Left as they are if there is no such member. */
    int count;
} Member;

/* LDtk's lists of tiles are most of a project, and most are for other levels, so they stay as the
 * text of one child. This reads the item at `*rest`, making no nodes, and steps past it. Returns
 * false after the last, or on failure. */
bool node_read_item(Reading *reading, Place place, const char **rest, const Member members[],
                    int count);

/* A node on its own, with copies of the name and text. */
Node *node_create(Reading *reading, Place place, const char *name, const char *text);

/* The first child with the name, or nullptr. Here and below, `node` may be nullptr. */
Node *node_child(const Node *node, const char *name);

/* The next sibling with the same name, or nullptr. */
Node *node_next(const Node *node);

/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name to declare. */
#define FOR_EACH_CHILD(item, node, name) \
    for (Node *item = node_child(node, name); item; item = node_next(item))
/* NOLINTEND(bugprone-macro-parentheses) */

int node_count(const Node *node, const char *name);

/* Each returns the value of a child, or `fallback` if there is no such child. A value of the wrong
 * kind fails the reading and gives `fallback` too. */
const char *node_text(const Node *node, const char *name, const char *fallback);
double node_real(Reading *reading, const Node *node, const char *name, double fallback);
int node_int(Reading *reading, const Node *node, const char *name, int fallback, int low, int high);
bool node_bool(Reading *reading, const Node *node, const char *name, bool fallback);

/* From "#RRGGBB" or "#AARRGGBB", with or without the sign. */
uint32_t node_colour(Reading *reading, const Node *node, const char *name, uint32_t fallback);

/* Fills `values` from a list of `count` numbers. Leaves them if there is no such child. */
void node_reals(Reading *reading, const Node *node, const char *name, double values[], int count);

/* A whole number from 1 to `high` that must be there. Gives 1 on failure. */
int node_size(Reading *reading, const Node *node, const char *name, int high);

/* Reads a number at `*text` and steps past it and the commas and blanks that follow. */
bool number_next(const char **text, double *value);
