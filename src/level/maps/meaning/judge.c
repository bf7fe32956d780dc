#include "level/maps/meaning/judge.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

Verdict verdict_make(const char *role, Evidence evidence, const char *clue)
{
    return (Verdict){role_named(role), evidence, clue};
}

static Verdict verdict_from(Role role, Evidence evidence, const char *clue)
{
    return role.use == USE_UNKNOWN ? NO_VERDICT : (Verdict){role, evidence, clue};
}

const char *evidence_name(Evidence evidence)
{
    static const char *const NAMES[] = {
        "nothing",      "a guess",         "the image", "the collision shape of",
        "its parallax", "the name",        "the class", "the property",
        "the role",     "the treatment of"};
    return NAMES[evidence];
}

bool judge_prepare(Judge *judge, Map *map)
{
    *judge = (Judge){.map = map};
    return names_prepare(&judge->names, map->reading);
}

bool judge_add_treatments(Judge *judge, const char *list, const char *source)
{
    Map *map = judge->map;
    const Place file = {map->place.path, 0};
    char *rest = reading_copy(map->reading, list, strlen(list));
    for (char *item; rest && (item = strtok_r(rest, ",", &rest));) {
        char *sign = strrchr(item, '=');
        if (!sign)
            return reading_fail(map->reading, file, "%s: expected NAME=ROLE, not '%.40s'", source,
                                item);
        if (judge->treatment_count == TREATMENT_LIMIT)
            return reading_fail(map->reading, file, "%s: more names than the limit of %d", source,
                                TREATMENT_LIMIT);
        *sign = '\0';
        const char *role = text_trim(sign + 1);
        Treatment *treatment = &judge->treatments[judge->treatment_count++];
        *treatment = (Treatment){text_trim(item), role_named(role), false};
        if (treatment->role.use == USE_UNKNOWN)
            treatment->role = names_match(&judge->names, role);
        if (treatment->role.use == USE_UNKNOWN)
            return reading_fail(map->reading, file,
                                "%s: '%.40s' is not a role, such as decor, ground, ledge, slope, "
                                "ladder, spikes, coin, start or goal",
                                source, role);
    }
    return !map->reading->failed;
}

static bool is_false(const char *value)
{
    bool truth = true;
    Error unused;
    return text_same(value, "none") || text_same(value, "0.0") ||
           (parse_bool(value, &truth, &unused) && !truth);
}

static bool bears(const Labels *labels, const char *name)
{
    if (!*name)
        return false;
    for (int i = 0; i < labels->property_count; i++) {
        const Property *property = &labels->properties[i];
        if (text_same(name, property->value) ||
            (text_same(name, property->key) && !is_false(property->value)))
            return true;
    }
    return text_same(name, labels->name) || text_same(name, labels->class);
}

/* One of the game's own kinds, or else what its words suggest. */
static Role role_of_class(const Judge *judge, const char *class)
{
    const Role exact = *class ? role_named(class) : (Role){.name = ""};
    return exact.use != USE_UNKNOWN || !*class ? exact : names_search(&judge->names, class);
}

static Verdict overruled(Judge *judge, const Labels *labels)
{
    for (const Labels *link = labels; link; link = link->parent) {
        for (int i = 0; i < judge->treatment_count; i++) {
            Treatment *treatment = &judge->treatments[i];
            if (bears(link, treatment->name)) {
                treatment->used = true;
                return (Verdict){treatment->role, BY_TREAT, treatment->name};
            }
        }
    }
    const Property *role = labels_find(labels, "role");
    return role ? verdict_from(role_of_class(judge, role->value), BY_ROLE, role->value)
                : NO_VERDICT;
}

static Verdict judge_property(const Judge *judge, const Property *property)
{
    static const char *const CLASS_KEYS[] = {"type",     "kind",      "class",    "tag",
                                             "tiletype", "tile-type", "bodytype", "body-type"};
    const char *value = property->value;
    for (int i = 0; i < COUNT_OF(CLASS_KEYS); i++)
        if (text_same(property->key, CLASS_KEYS[i]))
            return verdict_from(role_of_class(judge, value), BY_CLASS, value);

    Role role = names_match(&judge->names, property->key);
    if (role.use == USE_UNKNOWN || property->refers)
        return NO_VERDICT;
    const bool ground = role_is_plain_ground(role);
    if (is_false(value))
        return ground ? verdict_make("decor", BY_PROPERTY, property->key) : NO_VERDICT;
    /* "spawn=3" and "background=sky.png" say something else. */
    if (role.use != USE_TERRAIN && *value && !text_same(value, "true") && !text_same(value, "yes"))
        return NO_VERDICT;
    const Role detail = ground ? names_search(&judge->names, value) : role;
    return (Verdict){detail.use == USE_TERRAIN ? detail : role, BY_PROPERTY, property->key};
}

/* "Not solid" cancels ground and nothing else: a ladder is not solid either. */
static Verdict stronger(Verdict a, Verdict b)
{
    if (a.role.use == USE_UNKNOWN || b.role.use == USE_UNKNOWN)
        return a.role.use == USE_UNKNOWN ? b : a;
    if (a.role.use == USE_THING && a.evidence == BY_CLASS)
        return a;
    if (a.role.use == USE_DECOR || b.role.use == USE_DECOR) {
        const Verdict other = a.role.use == USE_DECOR ? b : a;
        const Verdict decor = a.role.use == USE_DECOR ? a : b;
        return role_is_plain_ground(other.role) ? decor : other;
    }
    if (a.role.use == USE_START && a.evidence == BY_CLASS)
        return a;
    return b.role.rank < a.role.rank ? b : a;
}

static Verdict judge_marks(const Judge *judge, const Labels *labels)
{
    Verdict verdict = verdict_from(role_of_class(judge, labels->class), BY_CLASS, labels->class);
    for (int i = 0; i < labels->property_count; i++)
        verdict = stronger(verdict, judge_property(judge, &labels->properties[i]));
    return verdict;
}

static Verdict judge_chain(Judge *judge, const Labels *labels)
{
    Verdict verdict = overruled(judge, labels);
    for (; labels && !verdict.evidence; labels = labels->parent)
        verdict = judge_marks(judge, labels);
    return verdict;
}

static Verdict judge_name(const Judge *judge, const char *name)
{
    return verdict_from(role_of_class(judge, name), BY_NAME, name);
}

Verdict judge_layer(Judge *judge, const MapLayer *layer)
{
    Verdict verdict = overruled(judge, &layer->labels);
    const WorldPoint parallax = map_art(judge->map, layer)->parallax;
    if (!verdict.evidence && (parallax.x != 1 || parallax.y != 1))
        return verdict_make(parallax.x > 1 ? "front" : "decor", BY_PARALLAX, "");
    for (const Labels *link = &layer->labels; link && !verdict_is_final(verdict);
         link = link->parent) {
        const Verdict marks = judge_marks(judge, link);
        const Verdict name = judge_name(judge, link->name);
        /* "Ladders" with collides=true are ladders. */
        const bool refines = name.role.use == USE_TERRAIN && marks.role.paint == TILE_GROUND &&
                             name.role.paint != TILE_GROUND && name.role.paint != PAINT_PLATFORM;
        const Verdict here = marks.evidence && !refines ? marks : name;
        /* "Walls" in the group "Background" are not solid. */
        if (!verdict.evidence || (here.role.use == USE_DECOR && verdict.evidence == BY_NAME &&
                                  role_is(verdict.role, "ground")))
            verdict = here;
    }
    return verdict;
}

/* A file's name is weak evidence, and good only for what is unmistakable. */
static Verdict judge_image(const Judge *judge, const MapTile *tile)
{
    const char *set = tile->labels.parent ? tile->labels.parent->name : "";
    const char *clue = *tile->image_name ? tile->image_name : set;
    const Role role =
        *tile->image_name ? names_search(&judge->names, clue) : names_match(&judge->names, clue);
    static const char *const TRUSTED[] = {"spikes", "ladder", "coin", "spring", "start", "solid"};
    for (int i = 0; i < COUNT_OF(TRUSTED); i++)
        if (role_is(role, TRUSTED[i]))
            return (Verdict){role, BY_IMAGE, clue};
    return NO_VERDICT;
}

/* Shapes for sensors, shadows and path-finding are nothing to collide with. */
static void drop_idle_shapes(Judge *judge, MapTile *tile)
{
    int kept = 0;
    for (int i = 0; i < tile->shape_count; i++)
        if (!role_is_decor(judge_object(judge, &tile->shapes[i], NO_VERDICT).role))
            tile->shapes[kept++] = tile->shapes[i];
    tile->shape_count = kept;
}

Verdict judge_tile(Judge *judge, MapTile *tile)
{
    drop_idle_shapes(judge, tile);
    Verdict verdict = judge_chain(judge, &tile->labels);
    for (int i = 0; i < tile->shape_count && !verdict.evidence; i++) {
        const Verdict shape = judge_object(judge, &tile->shapes[i], NO_VERDICT);
        if (shape.role.use == USE_TERRAIN)
            verdict = shape;
    }
    if (!verdict.evidence)
        verdict = judge_image(judge, tile);
    if (!verdict.evidence && tile->shape_count)
        verdict = verdict_make("ground", BY_SHAPE, tile->labels.name);
    return verdict;
}

Verdict judge_object(Judge *judge, const MapObject *object, Verdict tile)
{
    const Verdict marks = judge_chain(judge, &object->labels);
    const Verdict name = judge_name(judge, object->labels.name);
    if (verdict_is_final(marks))
        return marks;
    if (verdict_is_final(tile))
        return tile;
    /* "Spawn" and "trigger" leave open what for, and "solid" is true of most things. */
    const bool vague = role_is(marks.role, "spawn") ||
                       (role_is(marks.role, "trigger") && !role_is_solid(name.role)) ||
                       (marks.evidence == BY_PROPERTY && role_is(marks.role, "solid"));
    if (marks.evidence && !(vague && (name.evidence || tile.evidence >= BY_CLASS)))
        return marks;
    return tile.evidence >= BY_CLASS || !name.evidence ? tile : name;
}

Verdict verdict_in_layer(Verdict own, Verdict layer)
{
    const bool plain_ground = role_is_plain_ground(layer.role);
    if (verdict_is_final(own) && own.evidence >= layer.evidence)
        return own;
    if (!own.evidence || layer.evidence == BY_PARALLAX ||
        (verdict_is_final(layer) && !plain_ground))
        return layer;
    const bool own_ground = role_is_plain_ground(own.role);
    const bool own_decor = role_is_decor(own.role);
    if (!layer.evidence)
        return own;
    if (role_is_decor(layer.role))
        return role_is_solid(own.role) || own.evidence == BY_IMAGE ? layer : own;
    if (plain_ground)
        return own_decor && (own.evidence == BY_NAME || verdict_is_final(layer)) ? layer : own;
    if (role_is_solid(layer.role))
        return own_ground && (own.evidence == BY_SHAPE || layer.role.paint != PAINT_PLATFORM)
                   ? layer
                   : own;
    return own_ground || own_decor || own.evidence == BY_IMAGE ? layer : own;
}
