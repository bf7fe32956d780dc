#include "level/maps/meaning/names.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "level/camera_plan.h"

const NameRow NAME_ROWS[] = {
    {"decor", USE_DECOR, 0,
     "background bg backdrop decor decoration decorative deco detail shadow shading parallax "
     "scenery passable camera path route patrol waypoint constraint enemywall enemyblock "
     "enemycollision enemybound",
     "none air empty back behind sky cloud water prop light navigation "
     "occluder"},
    {"checkpoint", USE_THING, 0, "checkpoint savepoint respawn", ""},
    {"moth", USE_THING, 0, "", "fly bat bee"},
    {"spitter", USE_THING, 0, "", "turret cannon"},
    {"beetle", USE_THING, 0, "enemy enemies monster", "mob slime blob goomba koopa turtle zombie"},
    {"spring", USE_THING, 0, "trampoline springboard jumppad bouncepad", "bouncer"},
    {"sign", USE_THING, 0, "sign signpost", ""},
    {"crumble", USE_THING, 0, "crumble crumbling fallingplatform", ""},
    {"spikes", USE_TERRAIN, TILE_SPIKES,
     "spike hazard lava acid kill killing death deadly lethal danger dangerous damage hurt trap "
     "thorn donttouch",
     "saw sawblade"},
    {"ladder", USE_TERRAIN, TILE_LADDER, "ladder climb climbable", "rope vine"},
    {"ledge", USE_TERRAIN, TILE_LEDGE,
     "oneway jumpthrough jumpthru passthrough dropthrough semisolid ledge", ""},
    {"slope-up", USE_TERRAIN, TILE_SLOPE_UP, "", "slopeup"},
    {"slope-down", USE_TERRAIN, TILE_SLOPE_DOWN, "", "slopedown"},
    {"slope", USE_TERRAIN, PAINT_RAMP, "slope ramp lslope rslope", ""},
    {"earth", USE_TERRAIN, TILE_EARTH, "diggable breakable destructible", "earth"},
    {"wind-right", USE_TERRAIN, TILE_WIND_RIGHT, "windright", ""},
    {"wind-down", USE_TERRAIN, TILE_WIND_DOWN, "winddown", ""},
    {"wind-left", USE_TERRAIN, TILE_WIND_LEFT, "windleft", ""},
    {"wind-up", USE_TERRAIN, TILE_WIND_UP, "windup", ""},
    {"coin", USE_THING, 0, "coin collectible collectable pickup diamond gem fruit cherry cherries",
     "star ring apple item gold silver treasure"},
    {"goal", USE_THING, 0,
     "goal exit finish levelend endlevel endflag nextlevel levelentity victory",
     "end flag flagpole win portal metrigger"},
    {"door", USE_THING, 0, "door", ""},
    {"key", USE_THING, 0, "key", ""},
    {"trigger", USE_DECOR, 0, "trigger sensor", "area"},
    {"platform", USE_TERRAIN, PAINT_PLATFORM, "platform", "bridge"},
    {"solid", USE_TERRAIN, TILE_GROUND,
     "solid collision collide collider collidable blocked blocking obstacle impassable",
     "static staticbody"},
    {"ground", USE_TERRAIN, TILE_GROUND, "ground wall terrain floor block brick dirt",
     "land pipe crate coinblock coinbrick"},
    {"start", USE_START, 0, "player hero start playerstart playerspawn", "entrance"},
    {"spawn", USE_START, 0, "", "spawn spawnpoint"},
    {"front", USE_FRONT, 0, "foreground fg front overlay", "above"},
};
const int NAME_ROW_COUNT = COUNT_OF(NAME_ROWS);

constexpr int LETTER_LIMIT = 64;
constexpr int RUN_LIMIT = 3;
constexpr int PREFIX_COUNT = 3;

static const char *const VERBS[PREFIX_COUNT] = {"is", "can", "has"};
static const char *const DENIALS[PREFIX_COUNT] = {"no", "non", "not"};
static const char *const ENDINGS[] = {"s",   "es",    "layer",  "tile",    "tiles",
                                      "map", "zone",  "area",   "point",   "entity",
                                      "box", "boxes", "object", "objects", "slayer"};

/* A name's letters in lower case, and where each of its words begins. */
typedef struct {
    char letters[LETTER_LIMIT];
    int starts[LETTER_LIMIT + 1]; /* One more than there are words: the last is the end. */
    int count;
} Words;

static Words split(const char *text)
{
    Words words = {.count = 0};
    int length = 0;
    for (int i = 0; i < LETTER_LIMIT && text[i]; i++) {
        const int c = (unsigned char)text[i];
        const int before = i ? (unsigned char)text[i - 1] : ' ';
        if (!isalpha(c))
            continue;
        if (!isalpha(before) ||
            (isupper(c) && (islower(before) || islower((unsigned char)text[i + 1]))))
            words.starts[words.count++] = length;
        words.letters[length++] = (char)tolower(c);
    }
    words.starts[words.count] = length;
    return words;
}

static Hash hash_letters(const char *letters, size_t length)
{
    Hash hash = HASH_START;
    for (size_t i = 0; i < length; i++)
        hash = hash_add(hash, letters[i]);
    return hash;
}

static Role role_of_row(int row)
{
    return (Role){NAME_ROWS[row].role, NAME_ROWS[row].use, NAME_ROWS[row].paint, row};
}

static void index_words(Lookup *lookup, Reading *reading, const char *words, Role *role)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        lookup_put(lookup, reading, hash_letters(words, length), role);
        words += length + (words[length] == ' ');
    }
}

bool names_prepare(Names *names, Reading *reading)
{
    *names = (Names){};
    Role *roles = reading_allocate(reading, COUNT_OF(NAME_ROWS), sizeof *roles);
    for (int row = 0; roles && row < NAME_ROW_COUNT; row++) {
        roles[row] = role_of_row(row);
        index_words(&names->words, reading, NAME_ROWS[row].words, &roles[row]);
        index_words(&names->alone, reading, NAME_ROWS[row].words, &roles[row]);
        index_words(&names->alone, reading, NAME_ROWS[row].alone, &roles[row]);
    }
    return !reading->failed;
}

Role role_named(const char *name)
{
    for (int row = 0; row < NAME_ROW_COUNT; row++)
        if (text_same(name, NAME_ROWS[row].role))
            return role_of_row(row);
    ThingKind thing;
    if (thing_kind_find(name, &thing))
        return (Role){thing_kind_name(thing), USE_THING, 0, 0};
    for (MarkKind mark = 0; mark < MARK_KIND_COUNT; mark++)
        if (text_same(name, mark_kind_name(mark)))
            return (Role){mark_kind_name(mark), USE_THING, 0, 0};
    return (Role){.name = ""};
}

bool role_is(Role role, const char *name)
{
    return role.use != USE_UNKNOWN && text_same(role.name, name);
}

static const Role *find_letters(const Lookup *lookup, const char *letters, size_t length)
{
    const Role *role = lookup_get(lookup, hash_letters(letters, length));
    for (int i = 0; !role && i < COUNT_OF(ENDINGS); i++) {
        const size_t ending = strlen(ENDINGS[i]);
        if (ending < length && memcmp(letters + length - ending, ENDINGS[i], ending) == 0)
            role = lookup_get(lookup, hash_letters(letters, length - ending));
    }
    return role;
}

/* What follows one of `prefixes`. */
static const Role *find_after(const Lookup *lookup, const char *const prefixes[PREFIX_COUNT],
                              const char *letters, size_t length)
{
    const Role *role = nullptr;
    for (int i = 0; !role && i < PREFIX_COUNT; i++) {
        const size_t skipped = strlen(prefixes[i]);
        if (skipped < length && memcmp(letters, prefixes[i], skipped) == 0)
            role = find_letters(lookup, letters + skipped, length - skipped);
    }
    return role;
}

/* Looks up the words from `first` up to `end`, run together. */
static const Role *find(const Lookup *lookup, const Words *words, int first, int end)
{
    const char *letters = words->letters + words->starts[first];
    const size_t length = (size_t)(words->starts[end] - words->starts[first]);
    const Role *role = find_letters(lookup, letters, length);
    if (role)
        return role;
    const Role *denied = find_after(lookup, DENIALS, letters, length);
    return denied && role_is_solid(*denied) ? find_letters(lookup, "decor", strlen("decor"))
                                            : nullptr;
}

Role names_match(const Names *names, const char *text)
{
    const Words words = split(text);
    const Role *role = find(&names->alone, &words, 0, words.count);
    if (!role)
        role = find_after(&names->alone, VERBS, words.letters, (size_t)words.starts[words.count]);
    return role ? *role : (Role){.name = ""};
}

Role names_search(const Names *names, const char *text)
{
    const Words words = split(text);
    const Role *best = find(&names->alone, &words, 0, words.count);
    if (best)
        return *best;
    for (int first = 0; first < words.count; first++) {
        for (int end = first + 1; end <= int_min(first + RUN_LIMIT, words.count); end++) {
            const Role *role = find(&names->words, &words, first, end);
            if (role && (!best || role->rank < best->rank))
                best = role;
        }
    }
    return best ? *best : (Role){.name = ""};
}
