/* What one layer, tile or object is for, going by its labels. */
#pragma once

#include "level/maps/map.h"
#include "level/maps/meaning/names.h"

/* From the weakest evidence to the strongest. */
typedef enum {
    BY_NOTHING,
    BY_GUESS,
    BY_IMAGE,
    BY_SHAPE,
    BY_PARALLAX,
    BY_NAME,
    BY_CLASS,
    BY_PROPERTY,
    BY_ROLE, /* The property "role". From here on nothing else counts. */
    BY_TREAT
} Evidence;

typedef struct {
    Role role;
    Evidence evidence;
    const char *clue; /* The label that decided it. */
} Verdict;

#define NO_VERDICT ((Verdict){{.name = ""}, BY_NOTHING, ""})

constexpr int TREATMENT_LIMIT = 64;

typedef struct {
    const char *name;
    Role role;
    bool used;
} Treatment;

typedef struct {
    Map *map;
    Names names;
    Treatment treatments[TREATMENT_LIMIT];
    int treatment_count;
} Judge;

bool judge_prepare(Judge *judge, Map *map);

/* Takes "NAME=ROLE,...". Earlier treatments win. `source` names the list in errors. */
bool judge_add_treatments(Judge *judge, const char *list, const char *source);

Verdict judge_layer(Judge *judge, const MapLayer *layer);

/* Takes from the tile the shapes that are marked as decor. */
Verdict judge_tile(Judge *judge, MapTile *tile);

/* `tile` is the verdict on its tile, or NO_VERDICT. */
Verdict judge_object(Judge *judge, const MapObject *object, Verdict tile);

/* What a tile or an object with the verdict `own` is in a layer with the verdict `layer`. */
Verdict verdict_in_layer(Verdict own, Verdict layer);

Verdict verdict_make(const char *role, Evidence evidence, const char *clue);

/* "the class", "--treat", ... */
const char *evidence_name(Evidence evidence);

static inline bool verdict_is_final(Verdict verdict)
{
    return verdict.evidence >= BY_ROLE;
}
