/* Which finds become things, and where the player starts. */
#include <stdlib.h>

#include "base/text.h"
#include "level/maps/meaning/meaning.h"

static int count_finds(const Meaning *meaning, const char *role)
{
    int count = 0;
    for (int i = 0; i < meaning->find_count; i++)
        count += role_is(meaning->finds[i].verdict.role, role);
    return count;
}

/* Enemies wear the game's sprites, whose shapes tell which can be stomped. */
static bool keeps_its_art(ThingKind kind)
{
    return kind != THING_BEETLE && kind != THING_URCHIN && kind != THING_MOTH &&
           kind != THING_SPITTER && kind != THING_CHASE && kind != THING_SCROLL;
}

static void place(Meaning *meaning, const Find *find, const char *kind)
{
    const Level *level = meaning->level;
    const int id = level->thing_count;
    if (!find_place(meaning, find, kind))
        return;
    const Thing *thing = level->thing_count > id ? &level->things[id] : nullptr;
    const bool own_art = thing && keeps_its_art(thing->kind) && !meaning->theme_art;
    looks_bind(meaning, find, own_art ? SPRITE_IS_THING : SPRITE_REPLACED, id);

    /* The search for a start must know what else can be stood on. */
    if (thing && (thing_kind_is_solid(thing->kind) || thing->kind == THING_PLATFORM)) {
        const Cell from = level_cell_at(level, (Point){thing->box.x, thing->box.y});
        const Cell to = level_cell_at(
            level, (Point){thing->box.x + thing->box.w - 1, thing->box.y + thing->box.h - 1});
        raster_paint_rect(&meaning->raster,
                          (WorldRect){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1},
                          thing->kind == THING_PLATFORM ? TILE_LEDGE : TILE_GROUND);
    }
}

/* One that is drawn sunk into the floor must still be within the player's reach. */
static void place_standing(Meaning *meaning, const Find *find, const char *kind)
{
    Find raised = *find;
    const Point wanted = level_standing_in(find->area);
    Point corner = wanted;
    if (start_make_room(meaning, &corner)) {
        raised.area = box_moved(find->area, corner.x - wanted.x, corner.y - wanted.y);
    } else if (text_same(kind, "checkpoint")) {
        map_warn(meaning->map, find->object ? find->object->place : find->layer->place,
                 "a checkpoint has no room for the player; it is left out");
        return;
    }
    place(meaning, &raised, kind);
}

/* A start's own label beats its layer's, and "player" beats "spawn". */
static const Find *best_start(const Meaning *meaning, int *count)
{
    const Find *best = nullptr;
    int best_score = -1;
    for (const Find *find = meaning->finds; find && find < meaning->finds + meaning->find_count;
         find++) {
        const Verdict verdict = find->verdict;
        const int score = 8 * verdict_is_final(verdict) + 4 * (verdict.evidence != BY_IMAGE) +
                          2 * !find->inherited + role_is(verdict.role, "start");
        *count += verdict.role.use == USE_START;
        if (verdict.role.use == USE_START && score > best_score) {
            best = find;
            best_score = score;
        }
    }
    return best;
}

static bool place_start(Meaning *meaning)
{
    Map *map = meaning->map;
    Level *level = meaning->level;
    int count = 0;
    const Find *mark = best_start(meaning, &count);
    const Point wanted = mark ? level_standing_in(mark->area) : (Point){0, 0};
    const char *how = count > 1 ? "the first and surest of several marks" : "as marked";
    level->start = wanted;
    if (!mark || !start_make_room(meaning, &level->start) ||
        !start_is_safe(meaning, level->start)) {
        how = mark ? "the safe ground nearest to the mark" : "safe ground, since none is marked";
        if (!start_search(meaning, mark ? &wanted : nullptr, &level->start))
            return reading_out_of_memory(map->reading);
    }
    if (mark)
        looks_bind(meaning, mark, SPRITE_REPLACED, NO_THING);
    const Cell cell = level_cell_at(
        level, (Point){level->start.x + PLAYER_WIDTH / 2, level->start.y + PLAYER_HEIGHT - 1});
    map_note(map, "start at cell %d,%d: %s", cell.x, cell.y, how);
    if (mark && mark->sprite_count && mark->area.h > 3 * PLAYER_HEIGHT)
        map_note(map,
                 "the map's hero is far taller than ours; the map property cells-per-tile = %.2g "
                 "would fit the map to our jumps",
                 meaning->cells_per_tile * PLAYER_HEIGHT / mark->area.h);
    return true;
}

/* In most games a door is the way out. */
static void make_door_the_goal(Meaning *meaning)
{
    constexpr int LEAST_DISTANCE = 3 * FULL_CELL;
    const Point start = meaning->level->start;
    const Find *farthest = nullptr;
    int most = LEAST_DISTANCE;
    for (int i = 0; i < meaning->find_count; i++) {
        const Find *find = &meaning->finds[i];
        const Point at = level_standing_in(find->area);
        const int distance = abs(at.x - start.x) + abs(at.y - start.y) / 2;
        if (role_is(find->verdict.role, "door") && distance > most) {
            most = distance;
            farthest = find;
        }
    }
    if (!farthest)
        return;
    Find foot = *farthest; /* Of a door that is made of several tiles. */
    for (int i = 0; i < meaning->find_count; i++) {
        const Find *find = &meaning->finds[i];
        if (role_is(find->verdict.role, "door") && find->area.y > foot.area.y &&
            box_overlaps(find->area, box_moved(foot.area, 0, 1)))
            foot = *find;
    }
    map_note(meaning->map, "no goal is marked, so the door farthest from the start is the goal");
    place_standing(meaning, &foot, "goal");
}

/* A popular set of art calls its finishing flag a checkpoint. */
static void make_lone_checkpoint_the_goal(Meaning *meaning)
{
    if (meaning->theme_art || count_finds(meaning, "checkpoint") != 1 ||
        count_finds(meaning, "goal") || count_finds(meaning, "door"))
        return;
    for (int i = 0; i < meaning->find_count; i++) {
        Verdict *verdict = &meaning->finds[i].verdict;
        if (role_is(verdict->role, "checkpoint") && !verdict_is_final(*verdict)) {
            verdict->role = role_named("goal");
            map_note(meaning->map, "no goal is marked, so the only checkpoint is the goal");
        }
    }
}

/* Other games' things are only scenery without what makes ours work. */
typedef enum {
    IN_USE,
    MUTE_SIGN,
    SHUT_DOOR,
    SHUT_LOCK,
    BURIED_COIN,
    MERE_PICTURE,
    IDLE_COUNT
} Idle;

static const char *const IDLE_NOTES[IDLE_COUNT] = {
    [MUTE_SIGN] = "signs without a text",
    [SHUT_DOOR] = "doors, since there is no switch",
    [SHUT_LOCK] = "locks, since there is no key",
    [BURIED_COIN] = "coins inside the ground",
    [MERE_PICTURE] = "pictures that are only named like a camera mark, a chase or a scroll"};

typedef struct {
    bool switches, keys;
} Openers;

static bool is_buried(const Level *level, Box area)
{
    const CellRange cells = level_cells_under(level, area);
    FOR_EACH_CELL (cell, cells)
        if (level_tile(level, cell) != TILE_GROUND)
            return false;
    return box_overlaps(area, level_bounds(level));
}

static Idle idleness(const Level *level, const Find *find, Openers openers)
{
    const Role role = find->verdict.role;
    if (camera_plan_has_mark(role.name) || role_is(role, "scroll") || role_is(role, "chase")) {
        const bool pictured = find->tile || find->sprite_count;
        return pictured && !verdict_is_final(find->verdict) ? MERE_PICTURE : IN_USE;
    }
    if (role_is(role, "sign") && !find_property(find, "text"))
        return MUTE_SIGN;
    if (role_is(role, "coin") && is_buried(level, find->area))
        return BURIED_COIN;
    if (role_is(role, "door") && !openers.switches)
        return SHUT_DOOR;
    return role_is(role, "lock") && !openers.keys ? SHUT_LOCK : IN_USE;
}

bool things_place(Meaning *meaning)
{
    Map *map = meaning->map;
    const Openers openers = {count_finds(meaning, "switch") > 0, count_finds(meaning, "key") > 0};
    int counts[IDLE_COUNT] = {};
    make_lone_checkpoint_the_goal(meaning);
    /* What needs room for the player comes after all that can take room away. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < meaning->find_count && !map->reading->failed; i++) {
            const Find *find = &meaning->finds[i];
            const Role role = find->verdict.role;
            const bool stands = role_is(role, "goal") || role_is(role, "checkpoint");
            if (role.use != USE_THING || stands != pass)
                continue;
            const Idle idle = idleness(meaning->level, find, openers);
            counts[idle]++;
            if (idle == IN_USE)
                (stands ? place_standing : place)(meaning, find, role.name);
        }
    }
    for (Idle idle = IN_USE + 1; idle < IDLE_COUNT; idle++)
        if (counts[idle])
            map_note(map, "%d left as decor: %s", counts[idle], IDLE_NOTES[idle]);
    if (place_start(meaning) && !openers.switches && !count_finds(meaning, "goal"))
        make_door_the_goal(meaning);
    return !map->reading->failed;
}
