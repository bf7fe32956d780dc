#include "view/effects.h"

#include <stdlib.h>
#include <string.h>

#include "sim/things.h"
#include "sim/tuning.h"

/* Sprite, count, life, spread, drift, scatter, gravity. */
constexpr Burst PUFF = {SPRITE_DUST, 3, 16, {3, 0}, {0, -0.25}, {0.6, 0.15}, 0};
constexpr Burst THUD = {SPRITE_DUST, 6, 20, {5, 0}, {0, -0.2}, {1.5, 0.15}, 0};
constexpr Burst SCUFF = {SPRITE_DUST, 1, 14, {1, 0}, {0, -0.25}, {0.2, 0.1}, 0};
constexpr Burst CINDER = {SPRITE_SPARK, 1, 16, {3, 2}, {0, -0.3}, {0.2, 0.1}, -0.02};
constexpr Burst TWINKLE = {SPRITE_SPARK, 5, 20, {2, 2}, {0, -0.4}, {1.2, 1.2}, 0};
constexpr Burst SHOWER = {SPRITE_SPARK, 16, 36, {3, 3}, {0, -0.8}, {2.6, 2.6}, 0.03};
constexpr Burst FOUNTAIN = {SPRITE_SPARK, 40, 70, {6, 4}, {0, -4.5}, {3.5, 2.5}, 0.05};
constexpr Burst RING = {.sprite = SPRITE_RING, .count = 1, .life = 18};
constexpr Burst CRUMBS = {SPRITE_CRUMB, 9, 24, {6, 6}, {0, -1}, {1.4, 1}, 0.22};
constexpr Burst RUBBLE = {SPRITE_RUBBLE, 7, 28, {6, 6}, {0, 0}, {0.9, 0.6}, 0.22};
constexpr Burst GRIT = {SPRITE_RUBBLE, 2, 18, {6, 4}, {0, 0.4}, {0.3, 0.2}, 0.15};
constexpr Burst SMOKE = {SPRITE_SMOKE, 2, 22, {4, 3}, {0, -0.3}, {0.5, 0.2}, 0};
constexpr Burst FLATTENED = {SPRITE_BEETLE_FLAT, 1, 30, {0, 0}, {0, -1.5}, {0.5, 0}, 0.25};

static const struct {
    Sound sound;
    const Burst *bursts[2];
} REACTIONS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {SOUND_JUMP, {&PUFF}},
    [EVENT_WALL_JUMP] = {SOUND_WALL_JUMP, {&PUFF}},
    [EVENT_LAND] = {SOUND_LAND, {&THUD}},
    [EVENT_BUMP] = {SOUND_BUMP, {nullptr}},
    [EVENT_DROP] = {SOUND_DROP, {&SCUFF}},
    [EVENT_DIG] = {SOUND_DIG, {&CRUMBS, &PUFF}},
    [EVENT_SPRING] = {SOUND_SPRING, {&THUD}},
    [EVENT_COIN] = {SOUND_COIN, {&TWINKLE}},
    [EVENT_GEM] = {SOUND_GEM, {&SHOWER, &RING}},
    [EVENT_KEY] = {SOUND_KEY, {&TWINKLE, &RING}},
    [EVENT_UNLOCK] = {SOUND_UNLOCK, {&SMOKE, &SHOWER}},
    [EVENT_SWITCH] = {SOUND_SWITCH, {&TWINKLE, &RING}},
    [EVENT_CRACK] = {SOUND_CRACK, {&GRIT}},
    [EVENT_CRUMBLE] = {SOUND_CRUMBLE, {&RUBBLE}},
    [EVENT_STOMP] = {SOUND_STOMP, {&SMOKE}},
    [EVENT_CHECKPOINT] = {SOUND_CHECKPOINT, {&SHOWER}},
    [EVENT_CHASE] = {SOUND_CHASE, {nullptr}},
    [EVENT_DIE] = {SOUND_DIE, {&SHOWER, &RING}},
    [EVENT_RESPAWN] = {SOUND_RESPAWN, {&TWINKLE, &PUFF}},
    [EVENT_WIN] = {SOUND_WIN, {&FOUNTAIN, &RING}},
};

constexpr int FLAME_HEIGHT = 22;
constexpr int SIGN_REACH = 14;
constexpr int SIGN_NOTICE_TICKS = 30;
constexpr int SIGN_BYTE_TICKS = 3;
constexpr int STEP_TICKS = 16;
constexpr int SCRAPE_TICKS = 6;
constexpr int CINDER_TICKS = 14;

static void play(Effects *effects, Sound sound)
{
    effects->sounds |= (Sounds)1 << sound;
}

static void react(Effects *effects, const Event *event, const Level *level)
{
    /* Stepping off a ladder or down a step is no landing. */
    if (event->kind == EVENT_LAND && event->speed <= APEX_SPEED * 2)
        return;
    WorldPoint at = {event->at.x, event->at.y};
    if (event->kind == EVENT_CHECKPOINT || event->kind == EVENT_WIN)
        at.y -= FLAME_HEIGHT;
    play(effects, REACTIONS[event->kind].sound);
    for (int i = 0; i < COUNT_OF(REACTIONS->bursts) && REACTIONS[event->kind].bursts[i]; i++)
        particles_add(&effects->particles, REACTIONS[event->kind].bursts[i], at);

    if (event->kind == EVENT_STOMP && level->things[event->thing].kind == THING_BEETLE)
        particles_add(&effects->particles, &FLATTENED,
                      (WorldPoint){at.x, at.y - PLAYER_HEIGHT / 2.0});
    if (event->kind == EVENT_SPRING) {
        effects->spring.thing = event->thing;
        effects->spring.ticks_left = SPRING_QUIVER_TICKS;
    }
    if (event->kind == EVENT_CHECKPOINT)
        thing_bits_add(effects->lanterns, event->thing);
    if (event->kind == EVENT_COIN)
        effects->coin_ticks = COIN_HOP_TICKS;
    if (event->kind == EVENT_GEM || event->kind == EVENT_WIN)
        effects->flash_ticks = FLASH_TICKS;
}

/* What goes on for as long as the player runs, slides or climbs. */
static void accompany_player(Effects *effects, const World *world)
{
    const Player *player = &world->player;
    const Box box = player_box(player);
    const WorldPoint foot = {box_centre(box).x, box.y + box.h};
    const bool skids = player->velocity.x * input_x(player->held) < 0;
    const bool runs = abs(player->velocity.x) >= RUN_SPEED && world->tick % STEP_TICKS == 0;
    if (player->state == PLAYER_ON_GROUND && (runs || skids))
        particles_add(&effects->particles, &SCUFF, (WorldPoint){foot.x, foot.y - 1});
    if (player->state == PLAYER_ON_GROUND && runs)
        play(effects, SOUND_STEP);
    if (player->state == PLAYER_ON_WALL && world->tick % SCRAPE_TICKS == 0) {
        play(effects, SOUND_SLIDE);
        particles_add(&effects->particles, &SCUFF,
                      (WorldPoint){foot.x + player->wall * PLAYER_WIDTH / 2.0, box.y + 2});
    }
    if (player->state == PLAYER_ON_LADDER && player->velocity.y &&
        world->tick % (2 * SCRAPE_TICKS) == 0)
        play(effects, SOUND_CLIMB);
    if (player_in_play(player) && (player->velocity.x || player->velocity.y) &&
        world->tick % CINDER_TICKS == 0)
        particles_add(&effects->particles, &CINDER,
                      (WorldPoint){foot.x - player->facing * 4, box.y});
}

/* A door is open as soon as its switch is thrown, but waits to be seen before it slides away. */
static void slide_doors(Effects *effects, const World *world, unsigned channels_in_view)
{
    for (int channel = 1; channel <= CHANNEL_LIMIT; channel++) {
        int *ticks = &effects->door_ticks[channel];
        if (!(world->opened.doors >> channel & 1))
            *ticks = 0;
        else if (*ticks > 0 || channels_in_view >> channel & 1)
            *ticks = int_min(*ticks + 1, DOOR_OPENING_TICKS);
    }
}

static void watch_things(Effects *effects, const World *world, const Level *level, Box view)
{
    const Box well_in_view = box_grown(view, -view.w / 5, -view.h / 6);
    const Box beside_player = box_grown(player_box(&world->player), SIGN_REACH, SIGN_REACH);
    unsigned doors = 0;
    int sign = NO_THING;
    ThingList seen;
    level_things_near(level, box_union(view, beside_player), &seen);
    for (int i = 0; i < seen.count; i++) {
        const int id = seen.ids[i];
        const Thing *thing = &level->things[id];
        const bool beside = box_overlaps(thing->box, beside_player);
        if (thing->kind == THING_DOOR && (beside || box_overlaps(thing->box, well_in_view)))
            doors |= 1U << thing->channel;
        if (thing->kind == THING_SIGN && thing->text && beside)
            sign = id;
        if (thing->kind == THING_SPITTER && !world_is_gone(world, id) && !world_won(world) &&
            box_overlaps(thing->box, view) && spitter_age(thing, world->clock) == 0)
            play(effects, SOUND_SHOOT);
    }
    slide_doors(effects, world, doors);

    if (sign == NO_THING)
        return;
    if (sign != effects->sign || effects->sign_ticks == 0)
        play(effects, SOUND_SIGN);
    effects->sign = sign;
    /* It lingers long enough to be read on the run. */
    effects->sign_ticks =
        SIGN_NOTICE_TICKS + SIGN_BYTE_TICKS * (int)strlen(level->things[sign].text);
}

static void count_down(int *ticks)
{
    *ticks = int_max(*ticks - 1, 0);
}

void effects_step(Effects *effects, const World *world, const Level *level, Box view)
{
    effects->sounds = 0;
    count_down(&effects->spring.ticks_left);
    count_down(&effects->flash_ticks);
    count_down(&effects->coin_ticks);
    count_down(&effects->sign_ticks);
    count_down(&effects->alarm_ticks);
    if (world->front.thing != NO_THING)
        effects->alarm_ticks = ALARM_LINGER_TICKS;
    particles_step(&effects->particles);
    for (int i = 0; i < world->events.count; i++)
        react(effects, &world->events.list[i], level);
    accompany_player(effects, world);
    watch_things(effects, world, level, view);
}
