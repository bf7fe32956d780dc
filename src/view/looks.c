#include "view/looks.h"

#include <math.h>

#include "sim/things.h"
#include "view/motion.h"
#include "view/terrain.h"

/* The farthest that a picture or its glow reaches past its thing. */
constexpr int SPRITE_MARGIN = 56;

/* One thing, at the moment that is being drawn. */
typedef struct {
    const Stage *stage;
    Canvas canvas;
    const Thing *thing;
    int id;
    bool present;
    WorldRect rect;
    WorldPoint middle, foot;
} Subject;

typedef struct Look {
    void (*draw)(const Subject *subject, const struct Look *look);
    Sprite sprite;
    int frame_ticks;
    bool drawn_when_gone;
} Look;

/* Neighbours are out of step, so that a row of coins ripples. */
static const Image *looping(const Subject *subject, Sprite sprite, int frame_ticks)
{
    return art_frame(subject->canvas.art, sprite,
                     (subject->stage->age - subject->thing->box.x / 4) / frame_ticks);
}

void looks_draw_badge(const Canvas *canvas, int channel, WorldPoint middle)
{
    canvas_centre(canvas, art_channel_frame(canvas->art, SPRITE_BADGE, channel, 0), middle,
                  (Style){});
}

static const Image *in_channel(const Subject *subject, Sprite sprite, int frame)
{
    return art_channel_frame(subject->canvas.art, sprite, subject->thing->channel, frame);
}

static void draw_coin(const Subject *subject, const Look *look)
{
    canvas_centre(&subject->canvas, looping(subject, look->sprite, look->frame_ticks),
                  subject->middle, (Style){});
}

static void draw_treasure(const Subject *subject, const Look *look)
{
    const WorldPoint at = {subject->middle.x,
                           subject->middle.y + round(1.5 * sin(subject->stage->age / 14.0))};
    const bool key = subject->thing->kind == THING_KEY;
    const int frame = subject->stage->age / look->frame_ticks;
    canvas_glow(&subject->canvas, at, 24, colour_with_alpha(key ? COLOUR_AMBER : COLOUR_AQUA, 70));
    canvas_centre(&subject->canvas,
                  key ? in_channel(subject, look->sprite, frame)
                      : art_frame(subject->canvas.art, look->sprite, frame),
                  at, (Style){});
    if (key)
        looks_draw_badge(&subject->canvas, subject->thing->channel,
                         (WorldPoint){at.x + 4, at.y - 8});
}

/* The sprite after the look's is the same fire, lit. */
static void draw_fire(const Subject *subject, const Look *look)
{
    const World *world = &subject->stage->world;
    const bool newest =
        subject->thing->kind == THING_GOAL ? world_won(world) : world->checkpoint == subject->id;
    const bool lit = newest || thing_bits_hold(subject->stage->effects.lanterns, subject->id);
    const Image *image = looping(subject, look->sprite + lit, look->frame_ticks);
    const double height = image_height(image);
    if (lit)
        canvas_glow(&subject->canvas,
                    (WorldPoint){subject->foot.x, subject->foot.y - 0.75 * height}, height,
                    colour_with_alpha(COLOUR_ORANGE, newest ? 110 : 50));
    canvas_stand(&subject->canvas, image, subject->foot, (Style){});
}

static void draw_sign(const Subject *subject, const Look *look)
{
    canvas_stand(&subject->canvas, art_frame(subject->canvas.art, look->sprite, 0), subject->foot,
                 (Style){});
}

static void draw_switch(const Subject *subject, const Look *look)
{
    const int channel = subject->thing->channel;
    const int thrown = subject->stage->world.opened.doors >> channel & 1;
    canvas_stand(&subject->canvas, in_channel(subject, look->sprite, thrown), subject->foot,
                 (Style){});
    looks_draw_badge(&subject->canvas, channel, (WorldPoint){subject->foot.x, subject->foot.y - 4});
}

static void draw_spring(const Subject *subject, const Look *look)
{
    const Effects *effects = &subject->stage->effects;
    const int left = effects->spring.thing == subject->id ? effects->spring.ticks_left : 0;
    static const int QUIVER[] = {0, 3, 1, 3, 2, 2};
    const int frame =
        QUIVER[(left * (COUNT_OF(QUIVER) - 1) + SPRING_QUIVER_TICKS - 1) / SPRING_QUIVER_TICKS];
    const Point way = direction_step(subject->thing->facing);
    const double out = (FULL_CELL - (way.x ? subject->rect.w : subject->rect.h)) / 2;
    canvas_centre(&subject->canvas, art_frame(subject->canvas.art, look->sprite, frame),
                  (WorldPoint){subject->middle.x + way.x * out, subject->middle.y + way.y * out},
                  (Style){.flip = flip_toward(TOWARD_UP, subject->thing->facing)});
}

/* Fills the thing's rectangle, shifted by `shift`, with a picture to each cell. */
static void draw_blocks(const Subject *subject, const Image *image, WorldPoint shift, Style style)
{
    const Canvas *canvas = &subject->canvas;
    const Box box = subject->thing->box;
    const Box seen = canvas_visible(canvas, FULL_CELL);
    const int size = subject->stage->level->cell;
    const int top = (int)(box.y + shift.y);
    scene_clip(canvas->scene,
               canvas_place(canvas, world_rect_from_box(box_grown(box, shift.x != 0, 0))));
    for (int y = int_max(seen.y - top, 0) / size * size; y < int_min(box.h, seen.y + seen.h - top);
         y += size)
        for (int x = int_max(seen.x - box.x, 0) / size * size;
             x < int_min(box.w, seen.x + seen.w - box.x); x += size)
            canvas_stretch(canvas, image,
                           (WorldRect){box.x + x + shift.x, box.y + y + shift.y, size, size},
                           style);
    scene_unclip(canvas->scene);
}

static void draw_gate(const Subject *subject, const Look *look)
{
    const int channel = subject->thing->channel;
    const bool door = subject->thing->kind == THING_DOOR;
    const double open =
        door ? (double)subject->stage->effects.door_ticks[channel] / DOOR_OPENING_TICKS : 0;
    draw_blocks(subject, in_channel(subject, look->sprite, 0),
                (WorldPoint){0, -subject->rect.h * open * open}, (Style){});
    if (open == 0)
        looks_draw_badge(&subject->canvas, channel,
                         door ? subject->middle
                              : (WorldPoint){subject->rect.x + 3, subject->rect.y + 3});
}

static void draw_crumble(const Subject *subject, const Look *look)
{
    constexpr int FAINT = 215;
    constexpr int RETURN_TICKS = 20;
    const int age = crumble_age(&subject->stage->world, subject->id);
    const Strip *strip = &subject->canvas.art->strips[look->sprite];
    if (subject->present) {
        const int frame = age < 0 ? 0 : 1 + age * (strip->count - 1) / CRUMBLE_TICKS;
        draw_blocks(subject, strip_frame(strip, frame),
                    (WorldPoint){age < 0 ? 0 : age / 2 % 3 - 1, 0}, (Style){});
    } else {
        const int nearly = int_max(age - (REGROW_TICKS - RETURN_TICKS), 0);
        draw_blocks(subject, strip_frame(strip, 0), (WorldPoint){0, 0},
                    (Style){.fade = (uint8_t)(FAINT - 4 * nearly)});
    }
}

static void draw_platform(const Subject *subject, const Look *look)
{
    const WorldRect deck = subject->rect;
    const int pieces = int_max((int)lround(deck.w / FULL_CELL), 1);
    const double width = deck.w / pieces;
    for (int i = 0; i < pieces; i++)
        canvas_stretch(
            &subject->canvas,
            art_frame(subject->canvas.art, look->sprite, row_piece(i > 0, i < pieces - 1)),
            (WorldRect){deck.x + i * width, deck.y, width, FULL_CELL}, (Style){});
}

/* The way that it goes next, so that it turns before it sets off. */
static Style facing_ahead(const Subject *subject)
{
    const Thing *thing = subject->thing;
    const int clock = subject->stage->world.clock;
    const Fixed now = thing_offset(thing, clock).x;
    Fixed next = thing_offset(thing, clock + 1).x;
    if (next == now)
        next = thing_offset(thing, clock + thing->route.wait + 2).x;
    return (Style){.flip =
                       next < now || (next == now && thing->facing == TOWARD_LEFT) ? FLIP_X : 0};
}

static void draw_walker(const Subject *subject, const Look *look)
{
    canvas_stand(&subject->canvas, looping(subject, look->sprite, look->frame_ticks), subject->foot,
                 facing_ahead(subject));
}

static void draw_flier(const Subject *subject, const Look *look)
{
    canvas_centre(&subject->canvas, looping(subject, look->sprite, look->frame_ticks),
                  subject->middle, facing_ahead(subject));
}

/* The spitter's strip. */
constexpr int IDLE_FRAMES = 2;
constexpr int SWELLING_FRAMES = 3;
constexpr int RECOIL_FRAME = 5;
constexpr int RECOIL_TICKS = 10;

static void draw_spitter(const Subject *subject, const Look *look)
{
    const Thing *thing = subject->thing;
    const int age = spitter_age(thing, subject->stage->world.clock);
    const int swelling = age - (thing->period - SHOT_WARNING);
    const int frame = swelling >= 0        ? IDLE_FRAMES + swelling * SWELLING_FRAMES / SHOT_WARNING
                      : age < RECOIL_TICKS ? RECOIL_FRAME
                                           : age / look->frame_ticks % IDLE_FRAMES;
    canvas_stand(&subject->canvas, art_frame(subject->canvas.art, look->sprite, frame),
                 subject->foot, facing_ahead(subject));
}

static const Look LOOKS[THING_KIND_COUNT] = {
    [THING_COIN] = {draw_coin, SPRITE_COIN, 6, false},
    [THING_GEM] = {draw_treasure, SPRITE_GEM, 8, false},
    [THING_KEY] = {draw_treasure, SPRITE_KEY, 10, false},
    [THING_CHECKPOINT] = {draw_fire, SPRITE_CHECKPOINT_OFF, 7, false},
    [THING_GOAL] = {draw_fire, SPRITE_BEACON_OFF, 5, false},
    [THING_SIGN] = {draw_sign, SPRITE_SIGN, 0, false},
    [THING_SPRING] = {draw_spring, SPRITE_SPRING, 0, false},
    [THING_SWITCH] = {draw_switch, SPRITE_SWITCH, 0, false},
    [THING_LOCK] = {draw_gate, SPRITE_LOCK, 0, false},
    [THING_DOOR] = {draw_gate, SPRITE_DOOR, 0, true},
    [THING_CRUMBLE] = {draw_crumble, SPRITE_CRUMBLE, 0, true},
    [THING_PLATFORM] = {draw_platform, SPRITE_PLATFORM, 0, false},
    [THING_BEETLE] = {draw_walker, SPRITE_BEETLE, 7, false},
    [THING_URCHIN] = {draw_walker, SPRITE_URCHIN, 8, false},
    [THING_MOTH] = {draw_flier, SPRITE_MOTH, 5, false},
    [THING_SPITTER] = {draw_spitter, SPRITE_SPITTER, 20, false},
};

static void draw_thing(const Stage *stage, const Canvas *canvas, int id, double clock)
{
    const Thing *thing = &stage->level->things[id];
    const Look *look = &LOOKS[thing->kind];
    const bool present = thing_is_present(&stage->world, stage->level, id);
    if (!look->draw || !(present || look->drawn_when_gone) ||
        scenery_art_shows_thing(stage->scenery, id))
        return;
    const WorldPoint offset = motion_of_thing(thing, clock);
    const WorldRect rect = {thing->box.x + offset.x, thing->box.y + offset.y, thing->box.w,
                            thing->box.h};
    const WorldPoint middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    Subject subject = {stage,   *canvas, thing,  id,
                       present, rect,    middle, {middle.x, rect.y + rect.h}};
    subject.canvas.followed = stage->world.player.riding == id;
    look->draw(&subject, look);
}

void looks_draw(const Stage *stage, const Canvas *canvas, double clock)
{
    ThingList seen;
    level_things_near(stage->level, canvas_visible(canvas, SPRITE_MARGIN), &seen);
    motion_draw_tracks(canvas, stage->level, &seen);
    /* What moves passes in front of what does not. */
    for (int moving = 0; moving <= 1; moving++)
        for (int i = 0; i < seen.count; i++)
            if ((stage->level->things[seen.ids[i]].route.points != nullptr) == moving)
                draw_thing(stage, canvas, seen.ids[i], clock);
    for (int i = 0; i < seen.count; i++)
        if (!world_is_gone(&stage->world, seen.ids[i]))
            motion_draw_shot(canvas, &stage->level->things[seen.ids[i]], clock);
}
