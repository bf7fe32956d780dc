/* XML, through expat, which never opens a file or a connection by itself. */
#include "level/maps/syntax/node.h"

#if HAVE_EXPAT

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "level/level.h"

/* expat copies what it is fed, so a large file goes in pieces. */
constexpr int PIECE_SIZE = 1 << 24;

typedef struct {
    Node *node;  /* nullptr for a cell. */
    Node **tail; /* Where its next child goes. */
    bool has_cells;
} Open;

typedef struct {
    Reading *reading;
    const char *path;
    XML_Parser parser;
    Open open[NODE_DEPTH_LIMIT + 1];
    int depth;
    char *text; /* Since the last tag. */
    size_t length, room;
} Xml;

static Place here(const Xml *xml)
{
    return (Place){xml->path, (int)XML_GetCurrentLineNumber(xml->parser)};
}

static void add_text(void *data, const char *text, int length)
{
    Xml *xml = data;
    const size_t needed = xml->length + (size_t)length;
    if (needed >= xml->room) {
        char *larger = realloc(xml->text, 2 * needed + 1);
        if (!larger) {
            reading_out_of_memory(xml->reading);
            return;
        }
        xml->text = larger;
        xml->room = 2 * needed + 1;
    }
    memcpy(xml->text + xml->length, text, (size_t)length);
    xml->length = needed;
}

static Node *add_child(Xml *xml, Place place, const char *name, const char *text)
{
    Node *node = node_create(xml->reading, place, name, text);
    if (node) {
        *xml->open[xml->depth].tail = node;
        xml->open[xml->depth].tail = &node->next;
    }
    return node;
}

static bool is_cell(const Node *parent, const char *name)
{
    return parent && strcmp(name, "tile") == 0 &&
           (strcmp(parent->name, "data") == 0 || strcmp(parent->name, "chunk") == 0);
}

/* Tiled's oldest encoding has an element for each cell. As CSV they take no nodes. */
static void add_cell(Xml *xml, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0)
            gid = attributes[1];
    add_text(xml, gid, (int)strlen(gid));
    add_text(xml, ",", 1);
}

/* Millions of such elements take seconds to parse, so the size that they claim is checked first. */
static void begin_cells(Xml *xml)
{
    Open *holder = &xml->open[xml->depth];
    const Node *sized = strcmp(holder->node->name, "data") == 0 ? holder[-1].node : holder->node;
    holder->has_cells = true;
    if (node_real(xml->reading, sized, "width", 0) * node_real(xml->reading, sized, "height", 0) >
        LEVEL_CELL_LIMIT)
        reading_fail(xml->reading, here(xml), "more cells than the limit of %d", LEVEL_CELL_LIMIT);
}

static void start_element(void *data, const char *name, const char **attributes)
{
    Xml *xml = data;
    if (xml->depth == NODE_DEPTH_LIMIT)
        reading_fail(xml->reading, here(xml), "nested deeper than the limit of %d", xml->depth);
    if (xml->reading->failed) {
        XML_StopParser(xml->parser, XML_FALSE);
        return;
    }
    const Open parent = xml->open[xml->depth];
    Node *node = nullptr;
    if (is_cell(parent.node, name)) {
        if (!parent.has_cells)
            begin_cells(xml);
        add_cell(xml, attributes);
    } else if (parent.tail) {
        xml->length = 0;
        node = add_child(xml, here(xml), name, "");
    }
    xml->open[++xml->depth] = (Open){node, node ? &node->child : nullptr, false};
    for (; node && *attributes; attributes += 2)
        add_child(xml, node->place, attributes[0], attributes[1]);
}

static void end_element(void *data, const char *)
{
    Xml *xml = data;
    Node *node = xml->reading->failed ? nullptr : xml->open[xml->depth--].node;
    if (node && xml->length) {
        node->text = reading_copy(xml->reading, xml->text, xml->length);
        xml->length = 0;
    }
}

/* Old maps name a DTD, which is ignored. One that is written out could declare entities. */
static void start_doctype(void *data, const char *, const char *, const char *, int written_out)
{
    Xml *xml = data;
    if (written_out) {
        reading_fail(xml->reading, here(xml), "a DOCTYPE may not declare entities or other rules");
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static void feed(Xml *xml, Bytes bytes)
{
    for (size_t at = 0; at < bytes.size && !xml->reading->failed; at += PIECE_SIZE) {
        const bool last = bytes.size - at <= PIECE_SIZE;
        const int size = last ? (int)(bytes.size - at) : PIECE_SIZE;
        if (XML_Parse(xml->parser, bytes.data + at, size, last) == XML_STATUS_OK)
            continue;
        const enum XML_Error code = XML_GetErrorCode(xml->parser);
        const bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        reading_fail(xml->reading, here(xml), "bad XML at column %d: %s",
                     (int)XML_GetCurrentColumnNumber(xml->parser) + 1,
                     cut ? "the file ends too soon" : XML_ErrorString(code));
    }
}

Node *node_parse_xml(Reading *reading, const char *path, Bytes bytes)
{
    Node *root = nullptr;
    Xml xml = {reading, path, XML_ParserCreate(nullptr), .open = {{.tail = &root}}};
    if (!xml.parser) {
        reading_out_of_memory(reading);
        return nullptr;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, start_doctype);
    feed(&xml, bytes);
    XML_ParserFree(xml.parser);
    free(xml.text);
    return reading->failed ? nullptr : root;
}

#else

Node *node_parse_xml(Reading *reading, const char *path, Bytes)
{
    reading_fail(reading, (Place){path, 0}, "this build cannot read XML: rebuild with expat");
    return nullptr;
}

#endif
