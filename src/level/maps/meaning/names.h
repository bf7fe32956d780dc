/* The one table of names: which words, in the labels that makers write, mean what in play. */
#pragma once

#include "level/maps/syntax/lookup.h"
#include "level/tile.h"

typedef enum {
    USE_UNKNOWN,
    USE_DECOR,
    USE_FRONT, /* Decor that is drawn over the player. */
    USE_TERRAIN,
    USE_START,
    USE_THING /* Or a camera mark. Its kind is the role's name. */
} Use;

/* What terrain is painted with: a Tile, or one of these until all its neighbours are known. */
typedef enum {
    PAINT_RAMP = TILE_COUNT, /* A slope if it is at the edge of a step, and else ground. */
    PAINT_PLATFORM,          /* A ledge if it is thin and there is other ground, and else ground. */
    PAINT_DANGER,            /* Spikes, unless it is a zone that only overlaps some ground. */
    PAINT_COUNT
} Paint;

typedef struct {
    const char *name;
    Use use;
    int paint;
    int rank; /* Where labels disagree, the lower wins. */
} Role;

typedef struct {
    const char *role;
    Use use;
    int paint;
    const char *words; /* Each counts anywhere in a name: "ladder" in "LadderTop_02". */
    const char *alone; /* Each counts only as the whole name. */
} NameRow;

/* In order of rank. docs/editors.md lists the same, and a test holds it to that. */
extern const NameRow NAME_ROWS[];
extern const int NAME_ROW_COUNT;

typedef struct {
    Lookup words, alone;
} Names;

bool names_prepare(Names *names, Reading *reading);

/* The role called exactly this, as --treat spells it; unknown if there is none. */
Role role_named(const char *name);

/* What the words of `text` suggest. Letter case, separators, digits, plurals and endings such as
 * "layer" make no difference, and whatever is said not to be solid is decor. */
Role names_search(const Names *names, const char *text);

/* The same, where `text` as a whole must be one of the words, perhaps after "is" or "can". */
Role names_match(const Names *names, const char *text);

/* Whether the player stands on it, as opposed to passing through. */
static inline bool paint_is_solid(int paint)
{
    return (paint >= TILE_GROUND && paint <= TILE_LEDGE) || paint == PAINT_RAMP ||
           paint == PAINT_PLATFORM;
}

static inline bool role_is_solid(Role role)
{
    return role.use == USE_TERRAIN && paint_is_solid(role.paint);
}

static inline bool role_is_plain_ground(Role role)
{
    return role.use == USE_TERRAIN && role.paint == TILE_GROUND;
}

static inline bool role_is_decor(Role role)
{
    return role.use == USE_DECOR || role.use == USE_FRONT;
}

bool role_is(Role role, const char *name);
